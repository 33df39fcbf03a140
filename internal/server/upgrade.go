package server

import (
	"bufio"
	"bytes"
	"net"
	"net/http"
	"net/netip"
	"time"

	"github.com/coder/websocket"

	"hangmand/internal/wire"
)

// A command fits the first, and any control frame the second, which is all that
// the library writes. net/http's own buffers would cost every idle socket 8 KiB.
const (
	readBufferSize  = 256
	writeBufferSize = 128
)

// upgrade opens a socket. It returns at once, which frees the request's stack
// and buffers for the life of the connection.
func (s *Server) upgrade(w http.ResponseWriter, r *http.Request) {
	switch {
	case !asksForUpgrade(r):
		s.upgradeWarnings.Do(func() { s.cfg.Log.Warn("refused a WebSocket", "cause", missingUpgrade.Message) })
		writeJSON(w, http.StatusUpgradeRequired, missingUpgrade)
		return
	case !s.originAllowed(r):
		notice := s.wrongOrigin(r)
		s.originWarnings.Do(func() { s.cfg.Log.Warn("refused a WebSocket", "cause", notice.Message) })
		writeJSON(w, http.StatusForbidden, notice)
		return
	}
	s.warnOfUntrustedProxy(r)
	sock := &socket{writers: &s.writers, metrics: s.cfg.Metrics, closed: make(chan struct{})}
	ws, err := websocket.Accept(smallBuffers{w, sock}, r, &websocket.AcceptOptions{
		InsecureSkipVerify: true, // the origin is checked above
	})
	if err != nil {
		return // Accept has answered
	}
	sock.open(ws)
	if !s.track(sock) {
		sock.Close(wire.CloseRestarting)
		return
	}
	// A browser cannot read a refused handshake, so a refusal comes as a message.
	from := s.clientAddr(r)
	pass, refusal := s.gate.Connect(from)
	if refusal != nil {
		s.warnOfCap(from, refusal.Message)
		sock.Send(wire.EncodeError(0, refusal))
		sock.expel(overCap)
		<-sock.closed
		s.untrack(sock)
		return
	}
	ws.SetReadLimit(-1) // read applies the limit, and closes more gently than the library
	c := &connection{socket: sock, server: s, pass: pass}
	c.session = s.cfg.Hub.Connect(c)
	go c.serve()
}

func (s *Server) warnOfCap(from netip.Addr, cause string) {
	s.capWarnings.Do(func() {
		s.cfg.Log.Warn("refused a connection; see --max-connections and --max-per-address", "from", from, "cause", cause)
	})
}

// smallBuffers swaps the buffers of a hijacked connection, and gives the socket
// the connection itself, for writes and for deadlines that cost no context.
type smallBuffers struct {
	http.ResponseWriter
	socket *socket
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
