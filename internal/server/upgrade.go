package server

import (
	"net/http"
	"net/netip"
	"sync"
	"time"

	"hangmand/internal/socket"
	"hangmand/internal/wire"
)

// resumePatience is how long a socket that is over a cap has to send its resume.
const resumePatience = time.Second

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
		sock.Finish()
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
func (s *Server) serveOverCap(sock *socket.Socket, from netip.Addr, refusal *wire.Error) {
	if s.doubtful.add(sock) > s.gate.Doubtful() {
		s.doubtful.endOldest((*socket.Socket).Abort)
	}
	defer s.doubtful.remove(sock)

	// A browser cannot read a refused handshake, so a refusal comes as a message.
	turnAway := sync.OnceFunc(func() {
		s.warnOfCap(from, refusal.Message)
		sock.Send(wire.EncodeError(0, refusal))
		sock.Expel(socket.OverCap)
	})
	patience := time.AfterFunc(resumePatience, turnAway)
	message, ok := sock.Read()
	for !ok && !sock.Closing() {
		message, ok = sock.Read()
	}
	if cmd, _ := wire.DecodeCommand(message); patience.Stop() && cmd.Type == wire.Resume {
		if allowance, stillFull := s.gate.ConnectToResume(from); stillFull == nil {
			c := s.newConnection(sock, allowance)
			c.onlyToResume = true
			go c.serveFirst(message)
			return
		}
	}
	turnAway()
	sock.Finish()
	s.untrack(sock)
}

func (s *Server) warnOfCap(from netip.Addr, cause string) {
	s.capWarnings.Do(func() {
		s.cfg.Log.Warn("refused a connection; see --max-connections, --max-per-address and the limit on open files", "from", from, "cause", cause)
	})
}
