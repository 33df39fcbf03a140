package server

import (
	"net/http"
	"net/netip"

	"hangmand/internal/socket"
	"hangmand/internal/wire"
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
	sock, err := s.acceptor.Accept(w, r)
	if err != nil {
		return // Accept has answered
	}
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
		sock.Expel(socket.OverCap)
		sock.Wait()
		s.untrack(sock)
		return
	}
	c := &connection{Socket: sock, server: s, pass: pass}
	c.session = s.cfg.Hub.Connect(c)
	go c.serve()
}

func (s *Server) warnOfCap(from netip.Addr, cause string) {
	s.capWarnings.Do(func() {
		s.cfg.Log.Warn("refused a connection; see --max-connections and --max-per-address", "from", from, "cause", cause)
	})
}
