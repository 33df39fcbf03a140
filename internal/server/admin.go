package server

import (
	"errors"
	"fmt"
	"net/http"
	"net/http/pprof"

	"hangmand/internal/hub"
	"hangmand/internal/metrics"
)

// largestRooms is how many rooms GET /rooms lists.
const largestRooms = 100

// AdminServer returns an http.Server for the operator's address: metrics, pprof,
// the largest rooms and closing a room. It has no password, so keep that address private. It
// answers before Open too, so that a node waiting for its store raises an alert.
func (f *Front) AdminServer(counts *metrics.Set) *http.Server {
	routes := http.NewServeMux()
	routes.Handle("GET /metrics", counts.Handler())
	routes.HandleFunc("GET /rooms", f.listLargestRooms)
	routes.HandleFunc("DELETE /rooms/{code}", f.closeRoom)
	routes.HandleFunc("/debug/pprof/", pprof.Index)
	routes.HandleFunc("/debug/pprof/profile", pprof.Profile)
	routes.HandleFunc("/debug/pprof/symbol", pprof.Symbol)
	routes.HandleFunc("/debug/pprof/trace", pprof.Trace)
	// pprof.Cmdline is left out: the command line may hold Redis's password.
	return &http.Server{Handler: routes, ReadHeaderTimeout: f.ReadHeaderTimeout, IdleTimeout: f.IdleTimeout, ErrorLog: f.ErrorLog}
}

func (f *Front) listLargestRooms(w http.ResponseWriter, r *http.Request) {
	s := f.behind.Load()
	if s == nil {
		waitingForStore(w)
		return
	}
	rooms, err := s.cfg.Hub.LargestRooms(r.Context(), largestRooms)
	if err != nil {
		http.Error(w, err.Error(), http.StatusServiceUnavailable)
		return
	}
	w.Header().Set("Content-Type", "text/plain; charset=utf-8")
	for _, room := range rooms {
		fmt.Fprintln(w, room.Code, room.Bytes)
	}
}

func (f *Front) closeRoom(w http.ResponseWriter, r *http.Request) {
	s := f.behind.Load()
	if s == nil {
		waitingForStore(w)
		return
	}
	switch err := s.cfg.Hub.CloseRoom(r.Context(), r.PathValue("code")); {
	case errors.Is(err, hub.ErrNoRoom):
		http.Error(w, "there is no room with that code", http.StatusNotFound)
	case err != nil:
		http.Error(w, "the store is unavailable", http.StatusServiceUnavailable)
	default:
		s.cfg.Log.Info("the operator closed a room", "room", r.PathValue("code"))
		fmt.Fprintln(w, "closed")
	}
}
