package server

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/pprof"
	"strconv"
	"strings"

	"hangmand/internal/hub"
	"hangmand/internal/metrics"
)

const (
	// listed is how many rooms or networks a list has, unless the request says.
	listed = 100
	// maxCodesBody has room for a list of half a million rooms.
	maxCodesBody = 8 << 20
)

// AdminServer returns an http.Server for the operator's address, as --admin gives
// it. It has no password, so that address must be private. It answers before Open
// too, so that a node waiting for its store raises an alert.
func (f *Front) AdminServer(address string, counts *metrics.Set) *http.Server {
	routes := http.NewServeMux()
	routes.Handle("GET /metrics", counts.Handler())
	routes.Handle("GET /rooms", f.onceOpen((*Server).listRooms))
	routes.Handle("GET /networks", f.onceOpen((*Server).listNetworks))
	routes.Handle("DELETE /rooms/{code}", f.onceOpen((*Server).closeRoom))
	routes.Handle("POST /rooms/close", f.onceOpen((*Server).closeRooms))
	routes.HandleFunc("/debug/pprof/", pprof.Index)
	routes.HandleFunc("/debug/pprof/profile", pprof.Profile)
	routes.HandleFunc("/debug/pprof/symbol", pprof.Symbol)
	routes.HandleFunc("/debug/pprof/trace", pprof.Trace)
	// pprof.Cmdline is left out: the command line may hold Redis's password.
	return &http.Server{
		Handler:           refuseWebPages(address, routes),
		ReadHeaderTimeout: f.ReadHeaderTimeout, IdleTimeout: f.IdleTimeout, ErrorLog: f.ErrorLog,
	}
}

func (f *Front) onceOpen(handle func(*Server, http.ResponseWriter, *http.Request)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if s := f.behind.Load(); s != nil {
			w.Header().Set("Content-Type", "text/plain; charset=utf-8")
			handle(s, w, r)
		} else {
			waitingForStore(w)
		}
	}
}

func (s *Server) listRooms(w http.ResponseWriter, r *http.Request) {
	limit, ok := readLimit(w, r)
	byNetwork := r.URL.Query().Has("network")
	if !ok || byNetwork && !s.hasLedger(w) {
		return
	}
	var rooms []hub.RoomSize
	var err error
	if byNetwork {
		rooms, err = s.cfg.Limits.Ledger.RoomsOf(r.Context(), r.URL.Query().Get("network"), limit)
	} else {
		rooms, err = s.cfg.Hub.LargestRooms(r.Context(), limit)
	}
	if err != nil {
		http.Error(w, err.Error(), http.StatusServiceUnavailable)
		return
	}
	for _, room := range rooms {
		fmt.Fprintln(w, room.Code, room.Bytes)
	}
}

func (s *Server) listNetworks(w http.ResponseWriter, r *http.Request) {
	limit, ok := readLimit(w, r)
	if !ok || !s.hasLedger(w) {
		return
	}
	holdings, err := s.cfg.Limits.Ledger.Largest(r.Context(), limit)
	if err != nil {
		http.Error(w, err.Error(), http.StatusServiceUnavailable)
		return
	}
	for _, holding := range holdings {
		fmt.Fprintln(w, holding.Network, holding.Bytes)
	}
}

// readLimit also refuses a parameter that it does not know. A mistyped "network"
// would otherwise list everybody's rooms, and such a list is used to close them.
func readLimit(w http.ResponseWriter, r *http.Request) (limit int, ok bool) {
	limit = listed
	for name, values := range r.URL.Query() {
		switch name {
		case "network":
		case "limit":
			if limit, _ = strconv.Atoi(values[0]); limit < 1 {
				http.Error(w, "limit must be a number above 0", http.StatusBadRequest)
				return 0, false
			}
		default:
			http.Error(w, fmt.Sprintf("%.40q is not a parameter; there are limit and network", name), http.StatusBadRequest)
			return 0, false
		}
	}
	return limit, true
}

func (s *Server) hasLedger(w http.ResponseWriter) bool {
	if s.cfg.Limits.Ledger == nil {
		http.Error(w, "this node counts no network's bytes, because --stored-per-day is lifted", http.StatusNotFound)
	}
	return s.cfg.Limits.Ledger != nil
}

func (s *Server) closeRoom(w http.ResponseWriter, r *http.Request) {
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

// closeRooms takes a list such as listRooms writes. It closes nothing unless every line is sound.
func (s *Server) closeRooms(w http.ResponseWriter, r *http.Request) {
	codes, err := readCodes(http.MaxBytesReader(w, r.Body, maxCodesBody))
	if err != nil {
		http.Error(w, err.Error()+"; no room was closed", http.StatusBadRequest)
		return
	}
	closeRoom := s.cfg.Hub.CloseUnusedRoom
	if r.URL.Query().Get("force") == "true" {
		closeRoom = s.cfg.Hub.CloseRoom
	}
	report, closed, err := closeEach(r.Context(), codes, closeRoom)
	s.cfg.Log.Info("the operator closed rooms", "closed", closed, "listed", len(codes))
	if err != nil {
		http.Error(w, report+"the store is unavailable; send the list again", http.StatusServiceUnavailable)
		return
	}
	fmt.Fprint(w, report)
}

// closeEach returns a line for each room that it has dealt with.
func closeEach(ctx context.Context, codes []string, closeRoom func(context.Context, string) error) (_ string, closed int, _ error) {
	var report strings.Builder
	for _, code := range codes {
		switch err := closeRoom(ctx, code); {
		case errors.Is(err, hub.ErrNoRoom):
			fmt.Fprintln(&report, code, "gone")
		case errors.Is(err, hub.ErrRoomInUse):
			fmt.Fprintln(&report, code, "kept")
		case err != nil:
			return report.String(), closed, err
		default:
			closed++
			fmt.Fprintln(&report, code, "closed")
		}
	}
	return report.String(), closed, nil
}

// readCodes returns the code on each line that is not blank.
func readCodes(body io.Reader) (codes []string, _ error) {
	text, err := io.ReadAll(body)
	if err != nil {
		return nil, fmt.Errorf("cannot read the list: %w", err)
	}
	for i, line := range strings.Split(string(text), "\n") {
		switch words := strings.Fields(line); {
		case len(words) == 0:
		case !hub.IsCode(words[0]) || strings.Trim(strings.Join(words[1:], ""), "0123456789") != "":
			return nil, fmt.Errorf("line %d is not a room code, alone or with its size: %.40q", i+1, line)
		default:
			codes = append(codes, words[0])
		}
	}
	if len(codes) == 0 {
		return nil, errors.New("the body has no room codes; give one on each line")
	}
	return codes, nil
}
