package server

import (
	"context"
	"errors"
	"io"
	"runtime/debug"
	"time"
	"unicode/utf8"

	"github.com/coder/websocket"

	"hangmand/internal/hub"
	"hangmand/internal/limit"
	"hangmand/internal/wire"
)

// After a rate_limited answer, the next message waits this long to be read.
const (
	pausePerRefusal = 5 * time.Millisecond
	pausePerByte    = 100 * time.Nanosecond
)

// connection is the reading half of a socket, and the hub's Peer. It reads the
// next command only when the last is answered, so a flood waits in the sender's
// own buffers.
type connection struct {
	*socket
	server    *Server
	pass      *limit.Pass
	session   *hub.Session
	loitering *time.Timer // runs while the connection is in no room
	unsettled int64       // the id of a chat line that was answered unavailable
}

// MayCreateRoom implements hub.Peer.
func (c *connection) MayCreateRoom() *wire.Error { return c.pass.NewRoom() }

// serve waits for one message and handles it.
func (c *connection) serve() {
	defer c.carryOn()
	c.watchLoitering()
	if message, ok := c.read(); ok && !c.closing() {
		c.handle(message)
	}
}

// carryOn leaves the next message to a new goroutine. This one's stack has grown
// to run a command, and would keep that size for as long as the player thinks.
func (c *connection) carryOn() {
	if p := recover(); p != nil {
		c.metrics.Panics.Inc()
		c.server.cfg.Log.Error("a connection panicked", "cause", p, "stack", string(debug.Stack()))
		c.Close(wire.CloseInternal)
	}
	if c.closing() {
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
	<-c.closed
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

// read returns the next message, or closes the socket and reports false.
func (c *connection) read() ([]byte, bool) {
	kind, reader, err := c.ws.Reader(context.Background())
	var message []byte
	if err == nil && kind == websocket.MessageText {
		message, err = c.readRest(reader)
	}
	switch {
	case errors.Is(err, errOverhead):
		c.expel(floods)
	case err != nil:
		c.expel(writesSlowly) // after any other failure, the peer is not there to hear it
	case kind != websocket.MessageText:
		c.Close(wire.CloseBinary)
	case len(message) > wire.MaxMessageBytes:
		c.Close(wire.CloseTooBig)
	case !utf8.Valid(message):
		c.Close(wire.CloseBadUTF8)
	default:
		c.overhead.Add(-int64(len(message) + framingPerMessage))
		return message, true
	}
	return nil, false
}

func (c *connection) readRest(reader io.Reader) ([]byte, error) {
	if deadline := c.server.cfg.Deadlines.Message; deadline > 0 {
		_ = c.raw.SetReadDeadline(time.Now().Add(deadline)) // fails only once closed, and then so does the read
		defer func() { _ = c.raw.SetReadDeadline(time.Time{}) }()
	}
	return io.ReadAll(io.LimitReader(reader, wire.MaxMessageBytes+1))
}

func (c *connection) handle(message []byte) {
	cmd, refusal := wire.DecodeCommand(message)
	if limited := c.charge(cmd, len(message)); limited != nil {
		refusal = limited
	}
	if refusal == nil {
		refusal = c.session.Handle(cmd)
		c.unsettled = 0
		if cmd.Type == wire.Chat && refusal != nil && refusal.Code == wire.Unavailable {
			c.unsettled = cmd.ID
		}
	}
	if refusal == nil {
		c.metrics.Commands.WithLabelValues("ok").Inc()
		return
	}
	if refusal.Code == wire.Unavailable && c.loitering != nil {
		c.loitering.Reset(c.server.cfg.Deadlines.Entry) // the delay is ours, not the client's
	}
	refusal = c.pass.Refused(cmd.Type, refusal)
	c.metrics.Commands.WithLabelValues(string(refusal.Code)).Inc()
	c.Send(wire.EncodeError(cmd.ID, refusal))
	if refusal.Code == wire.RateLimited {
		c.restrain(len(message))
	}
}

// restrain slows a client that is over a limit, and closes one that keeps on.
// Refusing at full speed would let a flood have a whole core.
func (c *connection) restrain(size int) {
	if c.pass.Flooding() {
		c.expel(floods)
		return
	}
	time.Sleep(pausePerRefusal + time.Duration(size)*pausePerByte)
}

// charge counts a message against the limits. A chat line that we asked to have
// sent again is one more command, but not one more line.
func (c *connection) charge(cmd wire.Command, size int) *wire.Error {
	kind := cmd.Type
	if kind == wire.Chat && cmd.ID == c.unsettled {
		kind = ""
	}
	return c.pass.Command(kind, size)
}
