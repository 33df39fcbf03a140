package web

import (
	"io"
	"net/http"
	"net/url"
	"regexp"
	"time"
)

const (
	// maxKeysBytes keeps the cookie under the 4,096 bytes that browsers take.
	maxKeysBytes = 3000
	// cookieLifetime is the longest that browsers allow.
	cookieLifetime = 400 * 24 * time.Hour
)

// keysAlphabet is safe in a cookie as it is. What the text means is the page's business.
var keysAlphabet = regexp.MustCompile(`^[\w.:-]+$`)

// keysCookie keeps a copy of a player's secret and tokens in their own browser. Safari
// wipes what a page's scripts have stored, but spares a cookie that the server has set.
// The server only hands it back, in the page: no request is ever let in by it.
type keysCookie struct {
	publicURL *url.URL
}

// blank returns the cookie with no value or lifetime.
func (k keysCookie) blank(r *http.Request) *http.Cookie {
	root := publicRoot(k.publicURL, r)
	cookie := &http.Cookie{ //nolint:gosec // Secure is set wherever the app is reached by https
		Name:     "hangmand",
		Path:     root.EscapedPath(),
		Secure:   root.Scheme == "https",
		HttpOnly: true,
		SameSite: http.SameSiteLaxMode, // a link from a chat must bring it
	}
	// By these prefixes a browser refuses a look-alike from plain http, or from a neighbouring host.
	switch {
	case cookie.Secure && cookie.Path == "/":
		cookie.Name = "__Host-" + cookie.Name
	case cookie.Secure:
		cookie.Name = "__Secure-" + cookie.Name
	}
	return cookie
}

// read returns the keys that a request has brought, if any.
func (k keysCookie) read(r *http.Request) string {
	cookie, err := r.Cookie(k.blank(r).Name)
	if err != nil || !validKeys(cookie.Value) {
		return ""
	}
	return cookie.Value
}

func validKeys(keys string) bool {
	return len(keys) <= maxKeysBytes && keysAlphabet.MatchString(keys)
}

// handler sets the cookie to a request's body, or clears it if that is empty. Only our own pages may ask.
func (k keysCookie) handler() http.Handler {
	ownPages := http.NewCrossOriginProtection()
	if k.publicURL != nil {
		_ = ownPages.AddTrustedOrigin(k.publicURL.Scheme + "://" + k.publicURL.Host) // it has the right form
	}
	return ownPages.Handler(http.HandlerFunc(k.set))
}

func (k keysCookie) set(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Cache-Control", "no-store")
	body, err := io.ReadAll(io.LimitReader(r.Body, maxKeysBytes+1))
	keys := string(body)
	if err != nil || keys != "" && !validKeys(keys) {
		http.Error(w, "The keys are too long, or have characters that a cookie cannot hold.", http.StatusBadRequest)
		return
	}
	cookie := k.blank(r) //nolint:gosec // blank sets the attributes
	cookie.Value, cookie.MaxAge = keys, int(cookieLifetime.Seconds())
	if keys == "" {
		cookie.MaxAge = -1
	}
	http.SetCookie(w, cookie)
	w.WriteHeader(http.StatusNoContent)
}
