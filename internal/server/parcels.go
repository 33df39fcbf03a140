package server

import (
	"io"
	"net/http"

	"hangmand/internal/wire"
)

var parcelGone = wire.Notice{Code: "parcel_gone", Message: "There is no parcel with that key. One is kept for an hour."}

// storeParcel keeps an upload for a player's other device, at the cost of the sender's address.
func (s *Server) storeParcel(w http.ResponseWriter, r *http.Request) {
	// Another site must not spend its visitors' share of the store.
	if !s.originAllowed(r) {
		refuseUpload(w, r, http.StatusForbidden, s.wrongOrigin(r))
		return
	}
	contents, ok := s.readUpload(w, r)
	if !ok {
		return
	}
	key, refusal := s.cfg.Hub.StoreParcel(s.gate.Storage(s.clientAddr(r)), contents)
	if !refused(w, refusal) {
		writeJSON(w, http.StatusOK, wire.Parcel{Key: key})
	}
}

// openParcel takes the key as the request's body, since proxies log addresses.
func (s *Server) openParcel(w http.ResponseWriter, r *http.Request) {
	from := s.clientAddr(r)
	if refused(w, s.gate.Upload(from, 0)) {
		return
	}
	key, _ := io.ReadAll(io.LimitReader(r.Body, wire.MaxTokenLength)) // a key that was cut short finds nothing
	contents, found, refusal := s.cfg.Hub.OpenParcel(r.Context(), string(key))
	if refused(w, refusal) {
		return
	}
	if !found {
		writeJSON(w, http.StatusNotFound, parcelGone)
		return
	}
	if len(contents) > smallAnswer && refused(w, s.gate.Upload(from, len(contents))) {
		return
	}
	s.sendReply(w, reply{http.StatusOK, "application/octet-stream", contents})
}
