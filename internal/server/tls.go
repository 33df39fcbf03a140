package server

import (
	"crypto/tls"
	"log/slog"
	"net"
	"strings"
)

// hangUp closes a connection at once. TLS would first say goodbye, and wait 5 s for a peer that does not read.
func hangUp(conn net.Conn) {
	if secure, ok := conn.(*tls.Conn); ok {
		conn = secure.NetConn()
	}
	_ = conn.Close()
}

// httpLog takes net/http's complaints. Scanners fail handshakes all day, so those are only for debugging.
type httpLog struct{ log *slog.Logger }

func (h httpLog) Write(line []byte) (int, error) {
	if text := strings.TrimSpace(string(line)); strings.HasPrefix(text, "http: TLS handshake error") {
		h.log.Debug(text)
	} else {
		h.log.Warn(text)
	}
	return len(line), nil
}
