package server

import (
	"fmt"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"

	"hangmand/internal/wire"
)

// clientAddr reads X-Forwarded-For from the right, and returns the first address
// that is not a trusted proxy. A client can write anything further left.
func (s *Server) clientAddr(r *http.Request) netip.Addr {
	addr, _ := parseHop(r.RemoteAddr)
	hops := strings.Split(strings.Join(r.Header.Values("X-Forwarded-For"), ","), ",")
	for _, hop := range slices.Backward(hops) {
		next, ok := parseHop(hop)
		if !ok || !s.trusts(addr) {
			break
		}
		addr = next
	}
	return addr
}

func (s *Server) trusts(proxy netip.Addr) bool {
	return slices.ContainsFunc(s.cfg.TrustedProxies, func(p netip.Prefix) bool { return p.Contains(proxy) })
}

// warnOfUntrustedProxy tells of a forgotten --trusted-proxies before the players
// run into their shared limits. A sender on the open internet is not worth a
// line: anyone can send that header.
func (s *Server) warnOfUntrustedProxy(r *http.Request) {
	peer, _ := parseHop(r.RemoteAddr)
	if r.Header.Get("X-Forwarded-For") != "" && (peer.IsLoopback() || peer.IsPrivate()) && !s.trusts(peer) {
		s.untrustedWarning.Do(func() {
			s.cfg.Log.Warn("ignoring X-Forwarded-For; if it comes from your proxy, add that to --trusted-proxies, "+
				"or all players share one address's limits", "from", peer)
		})
	}
}

// parseHop reads an address, with or without a port.
func parseHop(hop string) (netip.Addr, bool) {
	hop = strings.TrimSpace(hop)
	addr, err := netip.ParseAddr(hop)
	if withPort, portErr := netip.ParseAddrPort(hop); portErr == nil {
		addr, err = withPort.Addr(), nil
	}
	return addr.Unmap().WithZone(""), err == nil
}

// originAllowed lets in our own pages, and clients that are not browsers.
func (s *Server) originAllowed(r *http.Request) bool {
	values := r.Header.Values("Origin")
	if len(values) == 0 {
		return true
	}
	origin, err := url.Parse(values[0])
	if err != nil || origin.Host == "" {
		return false
	}
	// A proxy may write out a port that the browser leaves out, or the other way round.
	isHost := func(host string) bool {
		defaultPort := map[string]string{"http": ":80", "https": ":443"}[origin.Scheme]
		return strings.EqualFold(strings.TrimSuffix(origin.Host, defaultPort), strings.TrimSuffix(host, defaultPort))
	}
	public := s.cfg.PublicURL
	return isHost(r.Host) || public != nil && origin.Scheme == public.Scheme && isHost(public.Host)
}

func (s *Server) wrongOrigin(r *http.Request) wire.Notice {
	expected := fmt.Sprintf("the request names the host %.100q", r.Host)
	if s.cfg.PublicURL != nil {
		expected = fmt.Sprintf("--public-url is %q", s.cfg.PublicURL)
	}
	return wire.Notice{Code: "origin", Message: fmt.Sprintf(
		"The page's Origin is %.100q, but %s. Set --public-url (HANGMAND_PUBLIC_URL) to the address that players open.",
		r.Header.Get("Origin"), expected)}
}

var missingUpgrade = wire.Notice{Code: "upgrade", Message: "The WebSocket request lost its Upgrade header on the way. " +
	"Have the proxy pass it on; in nginx: proxy_http_version 1.1; " +
	`proxy_set_header Upgrade $http_upgrade; proxy_set_header Connection "upgrade";`}

func asksForUpgrade(r *http.Request) bool {
	has := func(header, token string) bool {
		return strings.Contains(strings.ToLower(strings.Join(r.Header.Values(header), ",")), token)
	}
	return r.ProtoAtLeast(1, 1) && has("Connection", "upgrade") && has("Upgrade", "websocket")
}

// diagnose tells a page why its socket does not open, which a browser keeps
// from scripts. It is a POST so that the browser sends its Origin. If that is
// fine and plain HTTP gets through, the upgrade is what is left to blame.
func (s *Server) diagnose(w http.ResponseWriter, r *http.Request) {
	notice := missingUpgrade
	switch {
	case s.isDraining():
		notice = wire.Notice{Code: "draining", Message: "The server is restarting."}
	case !s.originAllowed(r) && r.Header.Get("Origin") != "null": // null: a referrer policy hid it
		notice = s.wrongOrigin(r)
	}
	writeJSON(w, http.StatusOK, notice)
}
