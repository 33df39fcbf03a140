package server

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"net"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"hangmand/internal/wire"
)

const (
	// A typical command fits the first, and a typical event the second. net/http's
	// own buffers would cost every idle socket 8 KiB.
	readBufferSize  = 256
	writeBufferSize = 1024

	// maxHeld is how much output is gathered for one system call.
	maxHeld = 32 << 10

	// maxOverhead is how much a peer may send in one heartbeat beyond its whole
	// messages. It holds the largest message while that arrives, with room to spare.
	maxOverhead = 2 * wire.MaxMessageBytes
	// framingPerMessage is not counted as overhead: two frame headers at their longest.
	framingPerMessage = 28
)

var errFrameFlood = errors.New("too many frames that make no message")

// socketConn is the network connection under a socket, as coder/websocket sees it.
//
// It counts what is read, because the library handles pings, pongs and empty
// fragments itself, and the limits on commands would never see a flood of those.
// It can also hold writes back, because the library flushes after every message.
type socketConn struct {
	net.Conn

	heard    atomic.Bool  // something was read in this heartbeat
	overhead atomic.Int64 // bytes read in this heartbeat that were no part of a whole message
	closing  atomic.Bool  // the closing handshake has begun
	flooded  bool         // Read has failed with errFrameFlood, and always will

	holdWrites atomic.Bool // Write keeps its bytes, to send with those of a later call
	mu         sync.Mutex
	held       []byte
}

func (c *socketConn) Read(p []byte) (int, error) {
	// A socket that is closing for another cause reads on, for at most closeTimeout.
	// Unread input would reset the connection, and the peer might lose the close frame.
	if c.flooded || c.overhead.Load() > maxOverhead && !c.closing.Load() {
		c.flooded = true
		return 0, errFrameFlood
	}
	n, err := c.Conn.Read(p)
	if n > 0 {
		c.heard.Store(true)
		c.overhead.Add(int64(n))
	}
	if errors.Is(err, io.EOF) {
		err = io.ErrUnexpectedEOF // the library would take EOF for the end of an unfinished message
	}
	return n, err
}

// creditMessage takes a whole message off the overhead.
func (c *socketConn) creditMessage(size int) { c.overhead.Add(-int64(size + framingPerMessage)) }

// startNextBeat starts the counts afresh, and reports whether anything had been read.
func (c *socketConn) startNextBeat() (heard bool) {
	c.overhead.Store(0)
	return c.heard.Swap(false)
}

// Write relies on the library to make one call at a time.
func (c *socketConn) Write(p []byte) (int, error) {
	c.mu.Lock()
	if c.holdWrites.Load() && len(c.held)+len(p) <= maxHeld {
		c.held = append(c.held, p...)
		c.mu.Unlock()
		return len(p), nil
	}
	c.mu.Unlock()

	batch := p
	if held := c.takeHeld(); held != nil {
		batch = append(held, p...)
	}
	if _, err := c.Conn.Write(batch); err != nil {
		return 0, err
	}
	return len(p), nil
}

// Close first sends what is held, which may end in the answer to the peer's close frame.
func (c *socketConn) Close() error {
	if held := c.takeHeld(); held != nil {
		_ = c.SetWriteDeadline(time.Now().Add(closeTimeout))
		_, _ = c.Conn.Write(held) // fails only if the peer is not there to read it
	}
	return c.Conn.Close()
}

func (c *socketConn) takeHeld() []byte {
	c.mu.Lock()
	defer c.mu.Unlock()
	held := c.held
	c.held = nil
	return held
}

// hijacker gives websocket.Accept a socketConn and small buffers, in place of net/http's.
type hijacker struct {
	http.ResponseWriter
	conn *socketConn
}

func (h hijacker) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	conn, large, err := http.NewResponseController(h.ResponseWriter).Hijack()
	if err != nil {
		return nil, nil, err
	}
	h.conn.Conn = conn

	// The client may have sent frames with its request. The library keeps what the
	// reader has buffered, and then points the reader at the connection.
	early, _ := large.Peek(large.Reader.Buffered())
	reader := bufio.NewReaderSize(bytes.NewReader(early), max(readBufferSize, len(early)))
	_, _ = reader.Peek(len(early))
	return h.conn, bufio.NewReadWriter(reader, bufio.NewWriterSize(h.conn, writeBufferSize)), nil
}
