package server_test

import (
	"bytes"
	"log/slog"
	"net/http"
	"net/netip"
	"strings"
	"testing"

	"hangmand/internal/limit"
	"hangmand/internal/server"
	"hangmand/internal/server/servertest"
	"hangmand/internal/wire"
)

var upgrade = []string{
	"Connection", "keep-alive, Upgrade", "Upgrade", "websocket",
	"Sec-WebSocket-Version", "13", "Sec-WebSocket-Key", "AAAAAAAAAAAAAAAAAAAAAA==",
}

func TestOrigins(t *testing.T) {
	n := overTCP(t, servertest.Options{Server: publicURL("https://example.org/games/")})
	for origin, want := range map[string]int{
		"http://inner:8080":             101,
		"https://INNER:8080":            101,
		"https://example.org":           101,
		"https://example.org:443":       101,
		"https://example.org:80":        403,
		"http://example.org:443":        403,
		"http://example.org":            403,
		"https://example.org:8443":      403,
		"https://example.org.evil.test": 403,
		"http://inner":                  403,
		"null":                          403,
		"":                              403,
	} {
		if got := ask(t, n, "GET", "/ws", nil, append(upgrade, "Host", "inner:8080", "Origin", origin)...); got.status != want {
			t.Errorf("Origin %q: got %d, want %d", origin, got.status, want)
		}
	}
	for host, origin := range map[string]string{"inner": "http://inner:80", "inner:443": "https://inner", "[::1]:80": "http://[::1]"} {
		if got := ask(t, n, "GET", "/ws", nil, append(upgrade, "Host", host, "Origin", origin)...); got.status != 101 {
			t.Errorf("Origin %q at %q: got %d", origin, host, got.status)
		}
	}
	if got := ask(t, n, "GET", "/games/ws", nil, upgrade...); got.status != 101 {
		t.Errorf("with no Origin: got %d", got.status)
	}
}

func TestThePageAndTheLogNameWhatIsWrongWithAProxy(t *testing.T) {
	var logged bytes.Buffer
	n := overTCP(t, servertest.Options{Log: slog.New(slog.NewTextHandler(&logged, nil))})
	foreign := []string{"Origin", "https://example.org"}
	ask(t, n, "GET", "/ws", nil)
	ask(t, n, "GET", "/ws", nil, append(upgrade, foreign...)...)

	for mend, headers := range map[string][]string{"proxy_set_header Upgrade": {"Origin", n.URL}, "--public-url": foreign} {
		if got := decoded[wire.Notice](t, ask(t, n, "POST", "/api/diagnose", nil, headers...), 200); !strings.Contains(got.Message, mend) {
			t.Errorf("the page is told %+v, want %q", got, mend)
		}
		if !strings.Contains(logged.String(), mend) {
			t.Errorf("the log lacks %q:\n%s", mend, &logged)
		}
	}
}

func TestXForwardedForCountsOnlyFromTrustedProxies(t *testing.T) {
	for _, c := range []struct {
		name, trusted, first, second string
		shared                       bool
	}{
		{"from nobody trusted", "10.0.0.0/8", "192.0.2.1", "192.0.2.2", true},
		{"from a proxy", "127.0.0.0/8", "192.0.2.1", "192.0.2.2", false},
		{"with a forged start", "127.0.0.0/8", "198.51.100.1, 192.0.2.1", "198.51.100.2, 192.0.2.1", true},
		{"through two proxies", "127.0.0.0/8", "192.0.2.1, 127.0.0.9", "192.0.2.2:4711, 127.0.0.9", false},
		{"with garbage", "127.0.0.0/8", "unknown", "192.0.2.1, what", true},
		{"in one /64", "127.0.0.0/8", "2001:db8::1", "2001:db8::ffff:2", true},
		{"in two /64s", "127.0.0.0/8", "2001:db8::1", "2001:db8:0:1::1", false},
		{"IPv4 written as IPv6", "127.0.0.0/8", "::ffff:192.0.2.1", "::ffff:192.0.2.2", false},
	} {
		t.Run(c.name, func(t *testing.T) {
			n := overTCP(t, servertest.Options{Server: func(cfg *server.Config) {
				cfg.TrustedProxies = []netip.Prefix{netip.MustParsePrefix(c.trusted)}
				cfg.Limits = limit.Config{PerAddress: 1}
			}})
			servertest.Follow(t, n.Open(http.Header{"X-Forwarded-For": {c.first}})).Must(ping)
			second := servertest.Follow(t, n.Open(http.Header{"X-Forwarded-For": {c.second}}))
			if !c.shared {
				second.Must(ping)
				return
			}
			if got := second.Reply(); got.Reason != wire.TooManySockets || second.AwaitClose() != wire.ClosePolicy {
				t.Errorf("got %+v", got)
			}
		})
	}
}

func TestOnlyATrustedProxyEscapesTheCapsAndTheLogSaysSo(t *testing.T) {
	for trusted, proxies := range map[bool][]netip.Prefix{false: nil, true: {netip.MustParsePrefix("127.0.0.0/8")}} {
		var logged bytes.Buffer
		n := overTCP(t, servertest.Options{Log: slog.New(slog.NewTextHandler(&logged, nil)), Server: func(cfg *server.Config) {
			cfg.TrustedProxies, cfg.Limits.PerAddress = proxies, 1
		}})
		servertest.Follow(t, n.Open(http.Header{"X-Forwarded-For": {"192.0.2.1"}})).Must(ping)
		for range 6 {
			n.Connect()
		}
		response, err := n.Client.Get(n.URL + "/healthz")
		if err == nil {
			response.Body.Close()
		}
		n.Stop()
		log := logged.String()
		if (err == nil) != trusted || strings.Contains(log, "--trusted-proxies") == trusted || strings.Contains(log, "--max-per-address") == trusted {
			t.Errorf("trusted is %v: a seventh connection got %v, and the log says %s", trusted, err, log)
		}
	}
}
