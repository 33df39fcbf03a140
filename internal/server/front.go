package server

import (
	"log/slog"
	"net/http"
	"sync/atomic"
	"time"
)

// Front is the public http.Server. It can listen before there is a Server to
// hand requests to, so that a node waiting for its store answers health checks.
type Front struct {
	http.Server
	behind atomic.Pointer[Server]
}

// NewFront returns a Front that is alive but not ready until Open.
func NewFront(deadlines Deadlines, log *slog.Logger) *Front {
	f := &Front{}
	f.Server = http.Server{
		Handler:           http.HandlerFunc(f.route),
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
		http.Error(w, "hangmand is waiting for its store", http.StatusServiceUnavailable)
	}
}
