package deploy

import (
	"crypto/tls"
	"crypto/x509"
	"io"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"testing"
)

// browser is an HTTP client that sends its page's Origin.
type browser struct {
	*http.Client
	transport *http.Transport
	origin    string
}

// newBrowser returns one at origin, which trusts only the given PEM certificate.
func newBrowser(t *testing.T, origin, authority string) *browser {
	roots := x509.NewCertPool()
	roots.AppendCertsFromPEM([]byte(authority))
	b := &browser{origin: origin, transport: &http.Transport{TLSClientConfig: &tls.Config{RootCAs: roots}}}
	b.Client = &http.Client{Transport: b}
	t.Cleanup(b.transport.CloseIdleConnections)
	return b
}

func (b *browser) RoundTrip(r *http.Request) (*http.Response, error) {
	r = r.Clone(r.Context())
	r.Header.Set("Origin", b.origin)
	return b.transport.RoundTrip(r)
}

// want makes a request to a path on the origin, and returns the answer, which
// must have the given status and contain text.
func (b *browser) want(t *testing.T, method, path, body string, status int, text string) string {
	t.Helper()
	request, err := http.NewRequestWithContext(patiently(t), method, b.origin+path, strings.NewReader(body))
	must(t, err)
	response, err := b.Do(request)
	must(t, err)
	defer response.Body.Close()
	answer, err := io.ReadAll(response.Body)
	must(t, err)
	if response.StatusCode != status || !strings.Contains(string(answer), text) {
		t.Fatalf("%s %s gave %d %.300q, want %d with %q", method, path, response.StatusCode, answer, status, text)
	}
	return string(answer)
}

// socket returns the URL of the WebSocket of the app at a path on the origin.
func (b *browser) socket(path string) string {
	return strings.Replace(b.origin, "http", "ws", 1) + path + "ws"
}

var (
	basePattern   = regexp.MustCompile(`<base href="([^"]*)"`)
	scriptPattern = regexp.MustCompile(`<script type="module" src="([^"]*)"`)
)

// wantPageToLoad fetches a page, and then its script from where a browser would.
func (b *browser) wantPageToLoad(t *testing.T, path string) {
	t.Helper()
	page := b.want(t, "GET", path, "", http.StatusOK, "<script")
	at := &url.URL{Path: path}
	if path+"/" == subPath {
		at.Path = subPath // by a redirect
	}
	for _, pattern := range []*regexp.Regexp{basePattern, scriptPattern} {
		if match := pattern.FindStringSubmatch(page); match != nil {
			var err error
			at, err = at.Parse(match[1])
			must(t, err)
		}
	}
	if !strings.HasSuffix(at.Path, ".js") {
		t.Fatalf("%s names no script", path)
	}
	b.want(t, "GET", at.Path, "", http.StatusOK, "import")
}
