package main

import (
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"testing"

	"github.com/coder/websocket"

	"hangmand/internal/store/redisstore/redistest"
)

// The mock is the least helpful kind of tunnel: it ends TLS, and passes on neither the
// host nor the scheme. A header stands in for the visitor's address.
func TestBehindATunnel(t *testing.T) {
	local := &url.URL{Scheme: "http", Host: "127.0.0.1:" + redistest.FreePort(t)}
	tunnel := httptest.NewTLSServer(&httputil.ReverseProxy{Rewrite: func(r *httputil.ProxyRequest) {
		r.SetURL(local)
		r.Out.Header.Set("X-Forwarded-For", r.In.Header.Get("Visitor"))
	}})
	defer tunnel.Close()
	public := tunnel.URL + "/"
	node := startServer(t, "--listen", local.Host, "--public-url", tunnel.URL, "--trusted-proxies", "127.0.0.1", "--data", t.TempDir(), "--qr-rate", "1/1h")
	if link := node.await("For players:"); link != public {
		t.Errorf("it announced %s", link)
	}
	ask := func(method, path, visitor string) (int, []*http.Cookie) {
		request, err := http.NewRequestWithContext(t.Context(), method, public+path, strings.NewReader("keys"))
		must(t, err)
		request.Header = http.Header{"Origin": {tunnel.URL}, "Visitor": {visitor}}
		response, err := tunnel.Client().Do(request)
		must(t, err)
		response.Body.Close()
		return response.StatusCode, response.Cookies()
	}

	for _, root := range []string{public, local.String() + "/"} {
		if _, info, err := fetch(tunnel.Client(), root+"api/info"); !strings.Contains(info, `"inviteBase":"`+public+`"`) {
			t.Errorf("at %s the info is %q, %v", root, info, err)
		}
	}
	if _, cookies := ask(http.MethodPut, "api/keys", "192.0.2.1"); len(cookies) != 1 || !cookies[0].Secure {
		t.Errorf("the cookies are %v", cookies)
	}
	qr := "api/qr?link=" + url.QueryEscape(public+"r/KQ7MX9D2")
	for _, step := range []struct {
		visitor string
		want    int
	}{{"192.0.2.1", http.StatusOK}, {"192.0.2.1", http.StatusTooManyRequests}, {"192.0.2.2", http.StatusOK}} {
		if got, _ := ask(http.MethodGet, qr, step.visitor); got != step.want {
			t.Errorf("%s got %d for a QR code, want %d", step.visitor, got, step.want)
		}
	}
	for origin, allowed := range map[string]bool{tunnel.URL: true, "https://other.test": false} {
		conn, _, err := websocket.Dial(t.Context(), public+"ws", &websocket.DialOptions{ //nolint:bodyclose // the library closes it
			HTTPClient: tunnel.Client(), HTTPHeader: http.Header{"Origin": {origin}},
		})
		if (err == nil) != allowed {
			t.Errorf("a socket from %s gave the error %v", origin, err)
		}
		if err == nil {
			_ = conn.CloseNow()
		}
	}
}
