package server

import (
	"net/http"
	"net/netip"
	"sync"
	"time"

	"hangmand/internal/wire"
)

// resumePatience is how long a socket that is over a cap has to send its resume.
const resumePatience = time.Second

// upgrade opens a socket and gives it a goroutine of its own. The handler returns,
// so that the request's buffers are not kept for the life of the connection.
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
	sock, err := acceptSocket(w, r, &s.cfg, &s.writers)
	if err != nil {
		return // the request has been answered
	}
	if !s.track(sock) {
		sock.Close(wire.CloseRestarting)
		sock.finish()
		return
	}
	from := s.clientAddr(r)
	allowance, refusal := s.gate.Connect(from)
	if refusal != nil {
		s.serveOverCap(sock, from, refusal)
		return
	}
	go s.newConnection(sock, allowance).serve()
}

// serveOverCap gives a socket that is over a cap one chance to resume a seat.
func (s *Server) serveOverCap(sock *socket, from netip.Addr, refusal *wire.Error) {
	if s.doubtful.add(sock) > s.gate.Doubtful() {
		s.doubtful.endOldest((*socket).abort)
	}
	defer s.doubtful.remove(sock)

	// A browser cannot read a refused handshake, so a refusal comes as a message.
	turnAway := sync.OnceFunc(func() {
		s.warnOfCap(from, refusal.Message)
		sock.Send(wire.EncodeError(0, refusal))
		sock.expel(overCap)
	})
	patience := time.AfterFunc(resumePatience, turnAway)
	message, ok := sock.read()
	if cmd, _ := wire.DecodeCommand(message); patience.Stop() && ok && cmd.Type == wire.Resume {
		if allowance, stillFull := s.gate.ConnectToResume(from); stillFull == nil {
			c := s.newConnection(sock, allowance)
			c.onlyToResume = true
			c.handle(message)
			go c.serve()
			return
		}
	}
	turnAway()
	sock.finish()
	s.untrack(sock)
}

func (s *Server) warnOfCap(from netip.Addr, cause string) {
	s.capWarnings.Do(func() {
		s.cfg.Log.Warn("refused a connection; see --max-connections, --max-per-address and the limit on open files", "from", from, "cause", cause)
	})
}
