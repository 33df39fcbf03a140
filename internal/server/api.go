package server

import (
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"strconv"

	"hangmand/internal/dict"
	"hangmand/internal/lang"
	"hangmand/internal/server/static"
	"hangmand/internal/wire"
)

// inert tells browsers that an answer is only data: not to be cached, put in a
// frame, or run as a page.
func inert(next http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-store")
		w.Header().Set("Content-Security-Policy", "default-src 'none'; frame-ancestors 'none'")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		next(w, r)
	}
}

func writeJSON(w http.ResponseWriter, status int, body any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(body) // fails only if the client has gone
}

// rateNotice sets the Retry-After of a refusal, and returns the body to go with it.
func rateNotice(w http.ResponseWriter, refusal *wire.Error) wire.Notice {
	w.Header().Set("Retry-After", strconv.FormatInt((refusal.RetryAfter+999)/1000, 10))
	return wire.Notice{Code: string(refusal.Code), Reason: refusal.Reason, Message: refusal.Message}
}

// refused answers with the refusal, if there is one: that of a limit, or of a store that is out of reach.
func refused(w http.ResponseWriter, refusal *wire.Error) bool {
	switch {
	case refusal == nil:
		return false
	case refusal.Code == wire.RateLimited:
		writeJSON(w, http.StatusTooManyRequests, rateNotice(w, refusal))
	default:
		writeJSON(w, http.StatusServiceUnavailable, wire.Notice{Code: string(refusal.Code), Message: refusal.Message})
	}
	return true
}

func healthz(w http.ResponseWriter, _ *http.Request) {
	fmt.Fprintln(w, "ok")
}

func (s *Server) readyz(w http.ResponseWriter, _ *http.Request) {
	switch {
	case s.isDraining():
		http.Error(w, "draining", http.StatusServiceUnavailable)
	case !s.cfg.Hub.Ready():
		http.Error(w, "the store is unavailable", http.StatusServiceUnavailable)
	default:
		fmt.Fprintln(w, "ok")
	}
}

func (s *Server) info(w http.ResponseWriter, r *http.Request) {
	info := wire.Info{Version: s.cfg.Version, PublicRooms: s.cfg.Hub.PublicRooms()}
	switch {
	case s.cfg.PublicURL != nil:
		info.InviteBase = s.cfg.PublicURL.String()
	case openedOnThisMachine(r):
		info.InviteBase = s.cfg.LANURL // a link to localhost is no use to a friend
	}
	writeJSON(w, http.StatusOK, info)
}

// openedOnThisMachine reports whether the browser asked for our own port on a
// loopback name, and really came over loopback. Through a proxy or into a
// container it does not, and our LAN address may then mean nothing to anyone.
func openedOnThisMachine(r *http.Request) bool {
	local, _ := r.Context().Value(http.LocalAddrContextKey).(*net.TCPAddr)
	asked := url.URL{Host: r.Host}
	addr, _ := netip.ParseAddr(asked.Hostname())
	return local != nil && local.IP.IsLoopback() && asked.Port() == fmt.Sprint(local.Port) &&
		(asked.Hostname() == "localhost" || addr.IsLoopback()) && r.Header.Get("X-Forwarded-For") == ""
}

func (s *Server) packs(w http.ResponseWriter, r *http.Request) {
	s.catalog().Serve(w, r, static.Revalidate)
}

func encodeCatalog(shelf *dict.Shelf) []byte {
	var catalog wire.Catalog
	for _, language := range lang.All() {
		catalog.Languages = append(catalog.Languages, wire.LanguageInfo{Code: language.Code, Name: language.Name, RTL: language.RTL})
	}
	for _, pack := range shelf.Packs() {
		summary := pack.Summary()
		info := wire.PackInfo{
			ID:       pack.ID,
			Name:     pack.Name,
			Language: pack.Language.Code,
			Words:    summary.Words,
			Lengths:  summary.Lengths,
			Clues:    summary.Clues,
			Pictures: pack.Pictures,
		}
		for _, category := range summary.Categories {
			info.Categories = append(info.Categories, wire.CategoryInfo(category))
		}
		catalog.Packs = append(catalog.Packs, info)
	}
	data, _ := json.Marshal(catalog) // strings and numbers always encode
	return append(data, '\n')
}

func (s *Server) rooms(w http.ResponseWriter, _ *http.Request) {
	rooms, err := s.directory.openRooms()
	if err != nil {
		writeJSON(w, http.StatusServiceUnavailable, wire.Notice{
			Code: string(wire.Unavailable), Message: "The server cannot reach its storage just now.",
		})
		return
	}
	writeJSON(w, http.StatusOK, wire.OpenRooms{Rooms: rooms})
}
