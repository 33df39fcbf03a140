// Package server is the HTTP and WebSocket edge: routes, origins, and the
// limits on each connection. It holds no rules; commands go on to the hub.
package server

import (
	"context"
	"log/slog"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"hangmand/internal/dict"
	"hangmand/internal/hub"
	"hangmand/internal/limit"
	"hangmand/internal/metrics"
	"hangmand/internal/server/static"
	"hangmand/internal/wire"
)

// Config is what a Server needs.
type Config struct {
	Hub     *hub.Hub
	Shelf   *dict.Shelf
	App     http.Handler // the browser app, which gets every path that is not the server's
	Log     *slog.Logger
	Metrics *metrics.Set
	Version string

	PublicURL      *url.URL // where players reach the server, with a path that ends in "/"; may be nil
	LANURL         string   // invites made on this machine point here, if there is no PublicURL
	TrustedProxies []netip.Prefix
	Limits         limit.Config
	Deadlines      Deadlines
}

// Deadlines bound what a slow client can hold. A zero field is no deadline.
type Deadlines struct {
	Header  time.Duration // for a request's headers
	Message time.Duration // for the rest of a message or an upload, once begun
	Entry   time.Duration // for a socket to enter a room
}

// Server serves one node's public address.
type Server struct {
	cfg     Config
	gate    *limit.Gate
	routes  *http.ServeMux
	catalog func() *static.Resource // the answer to /api/packs, made on first use
	writers writers

	doubtful  lineup[*socket] // over a cap on connections, and waiting to show that they resume a seat
	directory directory
	drawing   chan struct{} // held while a QR code is drawn
	uploads   *uploads

	// A misconfigured proxy fails every player; a line now and then is enough.
	originWarnings, upgradeWarnings, capWarnings rate.Sometimes
	untrustedWarning                             sync.Once

	mu       sync.Mutex
	sockets  map[*socket]struct{}
	draining bool
	open     sync.WaitGroup // the sockets' goroutines
}

// New returns a Server, which the caller must Drain.
func New(cfg Config) *Server {
	s := &Server{
		cfg:             cfg,
		gate:            limit.NewGate(cfg.Limits),
		routes:          http.NewServeMux(),
		catalog:         sync.OnceValue(func() *static.Resource { return static.New("application/json", encodeCatalog(cfg.Shelf)) }),
		originWarnings:  rate.Sometimes{First: 3, Interval: 10 * time.Second},
		upgradeWarnings: rate.Sometimes{First: 3, Interval: 10 * time.Second},
		capWarnings:     rate.Sometimes{Interval: 10 * time.Second},
		directory:       directory{read: cfg.Hub.OpenRooms},
		drawing:         make(chan struct{}, 1),
		uploads:         newUploads(),
		sockets:         map[*socket]struct{}{},
	}
	s.routes.Handle("/", cfg.App)
	s.routes.HandleFunc("GET /ws", s.upgrade)
	for pattern, handler := range map[string]http.HandlerFunc{
		"GET /healthz":           healthz,
		"GET /readyz":            s.readyz,
		"GET /api/info":          s.info,
		"GET /api/packs":         s.packs,
		"GET /api/rooms":         s.rooms,
		"GET /api/qr":            s.qr,
		"POST /api/qr":           s.privateQR,
		"POST /api/parcels":      s.storeParcel,
		"POST /api/parcels/open": s.openParcel,
		"POST /api/words":        s.words,
		"POST /api/workbook":     s.workbook,
		"POST /api/diagnose":     s.diagnose,
	} {
		s.routes.HandleFunc(pattern, inert(handler))
	}
	return s
}

// ServeHTTP serves each route both at the root and under the public URL's path,
// so a proxy may strip that path or not.
func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	time.Sleep(s.gate.RequestDelay(s.clientAddr(r)))
	if public := s.cfg.PublicURL; public != nil && public.Path != "/" {
		prefix := strings.TrimSuffix(public.Path, "/")
		switch {
		case r.URL.Path == prefix:
			http.Redirect(w, r, public.EscapedPath(), http.StatusFound)
			return
		case strings.HasPrefix(r.URL.Path, public.Path):
			http.StripPrefix(prefix, s.routes).ServeHTTP(w, r)
			return
		}
	}
	s.routes.ServeHTTP(w, r)
}

// Drain closes every socket with 1012, now and as they arrive, and waits until
// they are gone or ctx ends.
func (s *Server) Drain(ctx context.Context) {
	s.mu.Lock()
	s.draining = true
	for sock := range s.sockets {
		sock.Close(wire.CloseRestarting)
	}
	s.mu.Unlock()

	hurry := context.AfterFunc(ctx, func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		for sock := range s.sockets {
			sock.abort()
		}
	})
	defer hurry()
	s.open.Wait()
}

func (s *Server) isDraining() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.draining
}

func (s *Server) socketCount() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return len(s.sockets)
}

// track adds a socket to those that Drain closes. It reports false if Drain has begun.
func (s *Server) track(sock *socket) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.draining {
		return false
	}
	s.sockets[sock] = struct{}{}
	s.open.Add(1)
	s.cfg.Metrics.Connections.Inc()
	return true
}

func (s *Server) untrack(sock *socket) {
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(s.sockets, sock)
	s.cfg.Metrics.Connections.Dec()
	s.open.Done()
}
