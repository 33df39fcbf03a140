package server

import (
	"log/slog"
	"net"
	"net/http"
	"sync"
	"sync/atomic"
	"time"
)

// Front is the public http.Server. It can listen before there is a Server to
// hand requests to, so that a node waiting for its store answers health checks.
type Front struct {
	http.Server
	behind   atomic.Pointer[Server]
	releases sync.Map // for each net.Conn that counts against its address, a func()
}

// NewFront returns a Front that is alive but not ready until Open.
func NewFront(deadlines Deadlines, log *slog.Logger) *Front {
	f := &Front{}
	f.Server = http.Server{
		Handler:           http.HandlerFunc(f.route),
		ConnState:         f.count,
		ReadHeaderTimeout: deadlines.Header,
		ReadTimeout:       deadlines.Message,
		WriteTimeout:      deadlines.Message + time.Minute,
		IdleTimeout:       3 * time.Minute, // longer than proxies keep an idle connection
		MaxHeaderBytes:    32 << 10,
		ErrorLog:          slog.NewLogLogger(log.Handler(), slog.LevelWarn),
	}
	return f
}

// Open hands all further requests to s.
func (f *Front) Open(s *Server) { f.behind.Store(s) }

func (f *Front) route(w http.ResponseWriter, r *http.Request) {
	switch s := f.behind.Load(); {
	case s != nil:
		s.ServeHTTP(w, r)
	case r.URL.Path == "/healthz":
		healthz(w, r)
	default:
		waitingForStore(w)
	}
}

func waitingForStore(w http.ResponseWriter) {
	http.Error(w, "hangmand is waiting for its store", http.StatusServiceUnavailable)
}

// count caps an address's plain connections, which could otherwise use up the
// node's files without ever opening a socket. A proxy's are everyone's.
func (f *Front) count(conn net.Conn, state http.ConnState) {
	switch s := f.behind.Load(); {
	case state == http.StateClosed, state == http.StateHijacked:
		if release, counted := f.releases.LoadAndDelete(conn); counted {
			release.(func())()
		}
	case state == http.StateNew && s != nil:
		from, _ := parseHop(conn.RemoteAddr().String())
		if s.trusts(from) {
			return
		}
		if release := s.gate.ConnectPlain(from); release != nil {
			f.releases.Store(conn, release)
			return
		}
		s.warnOfCap(from, "too many HTTP connections from one address")
		_ = conn.Close() // net/http then finds it closed
	}
}
