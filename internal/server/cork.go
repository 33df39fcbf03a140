package server

import (
	"bytes"
	"io"
	"sync"
	"sync/atomic"
)

const (
	// maxHeld is how much a cork gathers before it writes anyway.
	maxHeld = 32 << 10
	// closeFrame is the first byte of one. Nothing follows it, so it cannot wait.
	closeFrame = 0x88
)

var corkBuffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

// cork lies between the WebSocket library and the connection. The library
// flushes every message; a cork makes one system call of a whole batch, in a
// borrowed buffer, so that an idle socket needs almost none of its own.
type cork struct {
	conn    io.Writer
	awaited atomic.Int64  // bytes of the batch still to come
	held    *bytes.Buffer // guarded by the library's lock on writing
}

// await announces the messages that are about to be written. A ping that slips
// in among them only brings the write forward.
func (c *cork) await(messages [][]byte) {
	size := 0
	for _, message := range messages {
		size += headerSize(len(message)) + len(message)
	}
	c.awaited.Store(int64(size))
}

func (c *cork) Write(p []byte) (int, error) {
	if c.held == nil {
		c.held = corkBuffers.Get().(*bytes.Buffer)
	}
	c.held.Write(p)
	if c.awaited.Add(-int64(len(p))) > 0 && c.held.Len() < maxHeld && p[0] != closeFrame {
		return len(p), nil
	}
	held := c.held
	c.held = nil
	if _, err := held.WriteTo(c.conn); err != nil {
		return 0, err
	}
	corkBuffers.Put(held)
	return len(p), nil
}

// headerSize is that of a server's frame, by RFC 6455, section 5.2.
func headerSize(payload int) int {
	switch {
	case payload < 126:
		return 2
	case payload < 1<<16:
		return 4
	default:
		return 10
	}
}
