package server

import (
	"runtime/debug"
	"time"

	"hangmand/internal/hub"
	"hangmand/internal/limit"
	"hangmand/internal/wire"
)

// After a rate_limited answer, the next message waits this long to be read.
const (
	pausePerRefusal = 5 * time.Millisecond
	pausePerByte    = 100 * time.Nanosecond
)

// The time to decode a message larger than this is charged to the sender's budget.
const smallMessage = 1 << 10

// connection joins a socket to its limits and its session, and is the hub's
// Peer. It reads the next command only when the last is answered, so a client
// that floods fills its own buffers, and not the server's memory.
type connection struct {
	*socket
	*limit.Allowance
	server       *Server
	session      *hub.Session
	loitering    *time.Timer // runs while the connection is in no room
	resend       int64       // the id of a command that was answered unavailable
	onlyToResume bool        // it came in over a cap on connections, and may stay only while it has a seat
	overLimit    bool        // the latest command was answered rate_limited
}

func (s *Server) newConnection(sock *socket, allowance *limit.Allowance) *connection {
	c := &connection{socket: sock, Allowance: allowance, server: s}
	c.session = s.cfg.Hub.Connect(c)
	return c
}

// MayCreateRoom implements hub.Peer.
func (c *connection) MayCreateRoom() *wire.Error { return c.NewRoom() }

// Account implements hub.Peer.
func (c *connection) Account() hub.Account { return c.Storage() }

// serve is a connection's read loop.
func (c *connection) serve() {
	defer c.end()
	defer c.recoverPanic()
	for !c.closing() {
		c.watchLoitering()
		if message, ok := c.read(); ok {
			c.handle(message)
		}
	}
}

func (c *connection) end() {
	if c.loitering != nil {
		c.loitering.Stop()
	}
	c.session.Close()
	c.finish()
	c.Release()
	c.server.untrack(c.socket)
}

// watchLoitering closes a connection that stays outside every room.
func (c *connection) watchLoitering() {
	deadline := c.server.cfg.Deadlines.Entry
	switch inRoom := c.session.InRoom(); {
	case inRoom && c.loitering != nil:
		c.loitering.Stop()
		c.loitering = nil
	case !inRoom && c.loitering == nil && deadline > 0:
		c.loitering = time.AfterFunc(deadline, func() { c.expel(loiters) })
	}
}

// recoverPanic makes a bug cost one connection, and not the node.
func (c *connection) recoverPanic() {
	if p := recover(); p != nil {
		c.server.cfg.Metrics.Panics.Inc()
		c.server.cfg.Log.Error("a connection panicked", "cause", p, "stack", string(debug.Stack()))
		c.Close(wire.CloseInternal)
	}
}

// handle answers one message.
func (c *connection) handle(message []byte) {
	defer c.recoverPanic()
	start := time.Now()
	cmd, refusal := wire.DecodeCommand(message)
	reading := time.Since(start)
	if limited := c.charge(cmd, len(message)); limited != nil {
		refusal = limited
	}
	if len(message) > smallMessage {
		c.Spend(reading)
	}
	if refusal != nil {
		c.Reply(hub.Reply{To: cmd.Type, ID: cmd.ID, Refusal: refusal})
	} else {
		c.run(cmd)
	}
	if c.overLimit {
		c.restrain(len(message))
	}
	if c.onlyToResume && !c.session.InRoom() {
		c.expel(overCap)
	}
}

func (c *connection) run(cmd wire.Command) {
	if cmd.Type == wire.Resume {
		time.Sleep(c.ResumeDelay())
	}
	c.resend = 0
	if refusal := c.session.Handle(cmd); refusal == nil || refusal.Code != wire.Unavailable {
		return
	}
	// The store failed, which is not the client's fault: it may send the command again
	// without being charged twice, and gets more time to enter a room.
	c.resend = cmd.ID
	if c.loitering != nil {
		c.loitering.Reset(c.server.cfg.Deadlines.Entry)
	}
}

// Reply implements hub.Peer. Every answer to a command is counted and sent here.
func (c *connection) Reply(reply hub.Reply) {
	outcome := "ok"
	if reply.Refusal != nil {
		reply.Refusal = c.Refused(reply.To, reply.Refusal)
		outcome = string(reply.Refusal.Code)
	}
	c.overLimit = outcome == string(wire.RateLimited)
	c.server.cfg.Metrics.Commands.WithLabelValues(outcome).Inc()
	c.Send(reply.Encode())
}

// restrain slows a client that is over a limit, and closes one that keeps on.
// Refusing at full speed would let a flood have a whole core.
func (c *connection) restrain(size int) {
	if c.Flooding() {
		c.expel(floods)
		return
	}
	time.Sleep(pausePerRefusal + time.Duration(size)*pausePerByte)
}

// charge counts a message against the limits. A command that we asked to have
// sent again counts as a message, but not as one more chat line or entry.
func (c *connection) charge(cmd wire.Command, size int) *wire.Error {
	kind := limit.KindOf(cmd, c.session.Player())
	if cmd.ID == c.resend && kind != limit.Resume && kind != limit.Leave {
		kind = limit.Plain
	}
	refusal := c.Command(kind, size)
	if refusal == nil && (cmd.Type == wire.Join || cmd.Copy != "") {
		return c.MayTryCode()
	}
	return refusal
}
