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

	"hangmand/internal/wire"
)

const (
	// bufferSize holds a typical command, and any control frame. net/http's own two
	// buffers would cost every idle socket 8 KiB.
	bufferSize = 128

	// maxBatch is about how much output is gathered for one system call.
	maxBatch = 32 << 10

	// maxOverhead is how much a peer may send in one heartbeat beyond its whole
	// messages. It holds the largest message while that arrives, with room to spare.
	maxOverhead = 2 * wire.MaxMessageBytes
	// framingPerMessage is not counted as overhead: two frame headers at their longest.
	framingPerMessage = 28
)

var (
	errFrameFlood  = errors.New("too many frames that make no message")
	errUnreadPongs = errors.New("the peer pings, but does not read")
)

// batchBuffers are borrowed for one batch, so that an idle socket holds none.
var batchBuffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

// socketConn is the network connection under a socket, as coder/websocket sees it.
//
// It counts what is read, because the library handles pings, pongs and empty
// fragments itself, and the limits on commands would never see a flood of those.
// It also gathers writes into batches, because the library flushes every message.
type socketConn struct {
	net.Conn

	heard    atomic.Bool  // something was read in this heartbeat
	overhead atomic.Int64 // bytes read in this heartbeat that were no part of a whole message
	closing  atomic.Bool  // the closing handshake has begun
	flooded  bool         // Read has failed with errFrameFlood, and always will

	mu       sync.Mutex
	batch    *bytes.Buffer // gathers all writes, from beginBatch until endBatch returns
	flushing bool          // endBatch is running, so only control frames are written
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

func (c *socketConn) beginBatch() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.batch = batchBuffers.Get().(*bytes.Buffer)
}

func (c *socketConn) Write(p []byte) (int, error) {
	c.mu.Lock()
	if c.batch == nil {
		c.mu.Unlock()
		return c.Conn.Write(p)
	}
	defer c.mu.Unlock()
	if c.flushing && c.batch.Len() > maxBatch {
		return 0, errUnreadPongs
	}
	return c.batch.Write(p)
}

// endBatch sends the batch, and then any control frames that were written meanwhile.
func (c *socketConn) endBatch() (err error) {
	spare := batchBuffers.Get().(*bytes.Buffer)
	c.mu.Lock()
	defer c.mu.Unlock()
	c.flushing = true
	for c.batch.Len() > 0 && err == nil {
		c.batch, spare = spare, c.batch
		c.mu.Unlock() // the write may block
		_, err = c.Conn.Write(spare.Bytes())
		spare.Reset()
		c.mu.Lock()
	}
	c.batch.Reset()
	batchBuffers.Put(c.batch)
	batchBuffers.Put(spare)
	c.batch, c.flushing = nil, false
	return err
}

// Close does nothing during a batch, which may hold the library's answer to a close
// frame. The socket's writer then hangs up, once the batch is out.
func (c *socketConn) Close() error {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.batch != nil {
		return nil
	}
	return c.Conn.Close()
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
	reader := bufio.NewReaderSize(bytes.NewReader(early), max(bufferSize, len(early)))
	_, _ = reader.Peek(len(early))
	return h.conn, bufio.NewReadWriter(reader, bufio.NewWriterSize(h.conn, bufferSize)), nil
}
