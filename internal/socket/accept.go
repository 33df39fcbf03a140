package socket

import (
	"bufio"
	"bytes"
	"net"
	"net/http"
	"time"

	"github.com/coder/websocket"
)

// The read buffer holds a typical command. The write buffer holds a control frame,
// which is all that the library writes. net/http's own buffers would cost every
// idle socket 8 KiB.
const (
	readBufferSize  = 256
	writeBufferSize = 128
)

// Acceptor opens sockets, which share its writing goroutines.
type Acceptor struct {
	MessageDeadline time.Duration // for the rest of a message, once begun; 0 is none
	OnSlowReader    func()        // called for each socket that is closed for a full queue

	writers writers
}

// Accept completes the handshake. If it fails, it has answered the request.
// Checking the Origin is the caller's duty.
func (a *Acceptor) Accept(w http.ResponseWriter, r *http.Request) (*Socket, error) {
	s := &Socket{acceptor: a, closed: make(chan struct{})}
	ws, err := websocket.Accept(smallBuffers{w, s}, r, &websocket.AcceptOptions{InsecureSkipVerify: true})
	if err != nil {
		return nil, err
	}
	ws.SetReadLimit(-1) // Read applies the limit, and closes more gently than the library
	s.open(ws)
	return s, nil
}

// smallBuffers swaps the buffers of a hijacked connection, and gives the socket
// the connection itself, for writes and for deadlines that cost no context.
type smallBuffers struct {
	http.ResponseWriter
	socket *Socket
}

func (h smallBuffers) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	conn, large, err := http.NewResponseController(h.ResponseWriter).Hijack()
	if err != nil {
		return nil, nil, err
	}
	h.socket.raw, h.socket.out.conn = conn, conn
	_ = conn.SetDeadline(time.Time{}) // fails only once closed, which the first read will tell

	// The library keeps what the reader has buffered, and points it at conn.
	early, _ := large.Peek(large.Reader.Buffered())
	reader := bufio.NewReaderSize(bytes.NewReader(early), max(readBufferSize, len(early)))
	_, _ = reader.Peek(len(early))
	return &intake{Conn: conn, socket: h.socket}, bufio.NewReadWriter(reader, bufio.NewWriterSize(&h.socket.out, writeBufferSize)), nil
}
