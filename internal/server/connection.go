package server

import (
	"runtime/debug"
	"time"

	"hangmand/internal/hub"
	"hangmand/internal/limit"
	"hangmand/internal/socket"
	"hangmand/internal/wire"
)

// After a rate_limited answer, the next message waits this long to be read.
const (
	pausePerRefusal = 5 * time.Millisecond
	pausePerByte    = 100 * time.Nanosecond
)

// connection joins a socket to its limits and its session, and is the hub's
// Peer. It reads the next command only when the last is answered, so a flood
// waits in the sender's own buffers.
type connection struct {
	*socket.Socket
	server    *Server
	pass      *limit.Pass
	session   *hub.Session
	loitering *time.Timer // runs while the connection is in no room
	resend    int64       // the id of a chat line that was answered unavailable
	overLimit bool        // the latest command was answered rate_limited
}

// MayCreateRoom implements hub.Peer.
func (c *connection) MayCreateRoom() *wire.Error { return c.pass.NewRoom() }

// Account implements hub.Peer.
func (c *connection) Account() hub.Account { return c.pass.Storage() }

// serve waits for one message and handles it.
func (c *connection) serve() {
	defer c.carryOn()
	c.watchLoitering()
	if message, ok := c.Read(); ok && !c.Closing() {
		c.handle(message)
	}
}

// carryOn leaves the next message to a new goroutine. This one's stack has grown
// to run a command, and would keep that size for as long as the player thinks.
func (c *connection) carryOn() {
	if p := recover(); p != nil {
		c.server.cfg.Metrics.Panics.Inc()
		c.server.cfg.Log.Error("a connection panicked", "cause", p, "stack", string(debug.Stack()))
		c.Close(wire.CloseInternal)
	}
	if c.Closing() {
		c.end()
	} else {
		go c.serve()
	}
}

func (c *connection) end() {
	if c.loitering != nil {
		c.loitering.Stop()
	}
	c.session.Close()
	c.pass.Release()
	c.Wait()
	c.server.untrack(c.Socket)
}

// watchLoitering closes a connection that stays outside every room.
func (c *connection) watchLoitering() {
	deadline := c.server.cfg.Deadlines.Entry
	switch inRoom := c.session.InRoom(); {
	case inRoom && c.loitering != nil:
		c.loitering.Stop()
		c.loitering = nil
	case !inRoom && c.loitering == nil && deadline > 0:
		c.loitering = time.AfterFunc(deadline, func() { c.Expel(socket.Loiters) })
	}
}

func (c *connection) handle(message []byte) {
	cmd, refusal := wire.DecodeCommand(message)
	if limited := c.charge(cmd, len(message)); limited != nil {
		refusal = limited
	}
	if refusal != nil {
		c.Reply(hub.Reply{To: cmd.Type, ID: cmd.ID, Refusal: refusal})
	} else {
		c.run(cmd)
	}
	if c.overLimit {
		c.restrain(len(message))
	}
}

func (c *connection) run(cmd wire.Command) {
	c.resend = 0
	if refusal := c.session.Handle(cmd); refusal == nil || refusal.Code != wire.Unavailable {
		return
	}
	// The failure is ours, so the client loses neither time nor a chat line by it.
	if cmd.Type == wire.Chat {
		c.resend = cmd.ID
	}
	if c.loitering != nil {
		c.loitering.Reset(c.server.cfg.Deadlines.Entry)
	}
}

// Reply implements hub.Peer. Every answer to a command is counted and sent here.
func (c *connection) Reply(reply hub.Reply) {
	outcome := "ok"
	if reply.Refusal != nil {
		reply.Refusal = c.pass.Refused(reply.To, reply.Refusal)
		outcome = string(reply.Refusal.Code)
	}
	c.overLimit = outcome == string(wire.RateLimited)
	c.server.cfg.Metrics.Commands.WithLabelValues(outcome).Inc()
	c.Send(reply.Encode())
}

// restrain slows a client that is over a limit, and closes one that keeps on.
// Refusing at full speed would let a flood have a whole core.
func (c *connection) restrain(size int) {
	if c.pass.Flooding() {
		c.Expel(socket.Floods)
		return
	}
	time.Sleep(pausePerRefusal + time.Duration(size)*pausePerByte)
}

// charge counts a message against the limits. A chat line that we asked to have
// sent again is one more command, but not one more line.
func (c *connection) charge(cmd wire.Command, size int) *wire.Error {
	kind := cmd.Type
	if kind == wire.Chat && cmd.ID == c.resend {
		kind = ""
	}
	return c.pass.Command(kind, size)
}
