package server

import (
	stdlog "log"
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
	plain    lineup[net.Conn] // the connections that are not sockets
	releases sync.Map         // for each net.Conn that counts against its address, a func()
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
		ErrorLog:          stdlog.New(httpLog{log}, "", 0),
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

// count follows the plain HTTP connections, so that they cannot use up the process's
// file descriptors.
func (f *Front) count(conn net.Conn, state http.ConnState) {
	switch state {
	case http.StateNew:
		f.admit(conn)
	case http.StateActive, http.StateIdle:
		f.plain.use(conn)
	case http.StateClosed, http.StateHijacked:
		f.plain.remove(conn)
		if release, counted := f.releases.LoadAndDelete(conn); counted {
			release.(func())()
		}
	}
}

// admit closes a new connection if its address has too many; a trusted proxy may
// have any number. If the node as a whole has too many, the connection that has
// gone unused for longest is closed.
func (f *Front) admit(conn net.Conn) {
	s := f.behind.Load()
	if s == nil {
		f.plain.add(conn)
		return
	}
	if from, _ := parseHop(conn.RemoteAddr().String()); !s.trusts(from) {
		release := s.gate.ConnectPlain(from)
		if release == nil {
			s.warnOfCap(from, "too many HTTP connections from one address")
			hangUp(conn) // net/http then finds it closed
			return
		}
		f.releases.Store(conn, release)
	}
	for open := f.plain.add(conn) + s.socketCount(); s.gate.OutOfFiles(open); open-- {
		if !f.plain.endOldest(hangUp) {
			return
		}
	}
}
