package server

import (
	"fmt"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"
)

// privateEndings are reserved, so nobody can register a name that has one.
var privateEndings = []string{".localhost", ".internal", ".local", ".home.arpa"}

// refuseWebPages guards an address that has no password. Any page that the operator
// opens can have their browser send requests there, and can read the answers if it
// points its own name at that address.
func refuseWebPages(address string, next http.Handler) http.HandlerFunc {
	ownName, _, _ := net.SplitHostPort(address) // listening on it has checked it
	return func(w http.ResponseWriter, r *http.Request) {
		switch name := (&url.URL{Host: r.Host}).Hostname(); {
		case isPublicName(name) && !strings.EqualFold(name, ownName):
			http.Error(w, fmt.Sprintf("the admin address does not answer to the name %.80q; use its IP address, or give --admin that name", name),
				http.StatusForbidden)
		case mayBeFromAnotherSite(r):
			http.Error(w, "a browser can open the admin address only at localhost, and not from another site's page", http.StatusForbidden)
		default:
			next.ServeHTTP(w, r)
		}
	}
}

// isPublicName reports whether a stranger could own a host name.
func isPublicName(name string) bool {
	if _, err := netip.ParseAddr(name); err == nil {
		return false
	}
	return strings.Contains(name, ".") && !slices.ContainsFunc(privateEndings, func(ending string) bool {
		return strings.HasSuffix(strings.TrimSuffix(strings.ToLower(name), "."), ending)
	})
}

func mayBeFromAnotherSite(r *http.Request) bool {
	if site := r.Header.Get("Sec-Fetch-Site"); site != "" {
		return site != "none" && site != "same-origin"
	}
	// Over plain HTTP a browser sends that header only to localhost. Elsewhere, an image
	// on a stranger's page looks like a typed address, so every browser is refused.
	// All of them say "Gecko" or "like Gecko", which another site's page cannot change.
	isBrowser := strings.Contains(r.UserAgent(), "Gecko")
	origin := r.Header.Get("Origin")
	return isBrowser || origin != "" && origin != "http://"+r.Host
}
