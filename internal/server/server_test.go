package server_test

import (
	"encoding/json"
	"io"
	"net/http"
	"net/url"
	"strings"
	"testing"
	"testing/synctest"

	"go.uber.org/goleak"

	"hangmand/internal/server"
	"hangmand/internal/server/servertest"
	"hangmand/internal/wire"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// withNode runs a test on one node, under a fake clock.
func withNode(t *testing.T, configure func(*server.Config), test func(t *testing.T, n *servertest.Node)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		test(t, servertest.Start(t, servertest.NewRedis(t).Open(), servertest.Options{InMemory: true, Server: configure}))
	})
}

// overTCP starts a node on real sockets.
func overTCP(t *testing.T, options servertest.Options) *servertest.Node {
	return servertest.Start(t, servertest.NewRedis(t).Open(), options)
}

var (
	create = wire.Command{Type: wire.Create, Name: "Ana", Settings: wire.SettingsChange{"words": []wire.Entry{{Word: "kiwi"}}}}
	ping   = wire.Command{Type: wire.Ping}
)

func join(code, name string) wire.Command {
	return wire.Command{Type: wire.Join, Room: code, Name: name}
}

type answer struct {
	status int
	header http.Header
	body   string
}

// ask makes a request. Headers come as name, value; Host is one of them.
func ask(t *testing.T, n *servertest.Node, method, path string, body io.Reader, headers ...string) answer {
	t.Helper()
	request, err := http.NewRequestWithContext(t.Context(), method, n.URL+path, body)
	if err != nil {
		t.Fatal(err)
	}
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	request.Host = request.Header.Get("Host")
	response, err := n.Client.Transport.RoundTrip(request)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	var text []byte
	if response.StatusCode != http.StatusSwitchingProtocols {
		text, _ = io.ReadAll(response.Body)
	}
	return answer{response.StatusCode, response.Header, string(text)}
}

func decoded[T any](t *testing.T, a answer, status int) (value T) {
	t.Helper()
	if err := json.Unmarshal([]byte(a.body), &value); err != nil || a.status != status {
		t.Fatalf("got %d %.300s (%v), want %d", a.status, a.body, err, status)
	}
	return value
}

func publicURL(text string) func(*server.Config) {
	return func(cfg *server.Config) { cfg.PublicURL, _ = url.Parse(text) }
}

func TestRoutesAreServedAtTheRootAndUnderThePublicPath(t *testing.T) {
	n := overTCP(t, servertest.Options{Server: publicURL("https://example.org/games/hangman/")})
	for _, base := range []string{"/", "/games/hangman/"} {
		for path, want := range map[string]string{"": "<html", "r/KQ7MX9D2": "<html", "healthz": "ok", "readyz": "ok", "api/info": "/games/hangman/"} {
			if got := ask(t, n, "GET", base+path, nil); got.status != 200 || !strings.Contains(got.body, want) {
				t.Errorf("%s%s: got %d %.80q", base, path, got.status, got.body)
			}
		}
		for _, path := range []string{"metrics", "debug/pprof/", "api/nothing"} {
			if got := ask(t, n, "GET", base+path, nil); got.status != http.StatusNotFound {
				t.Errorf("%s%s: got %d", base, path, got.status)
			}
		}
	}
	if got := ask(t, n, "GET", "/games/hangman", nil).header.Get("Location"); got != "/games/hangman/" {
		t.Errorf("redirected to %q", got)
	}
}

func TestDrainingClosesSocketsWith1012AndIsNotReady(t *testing.T) {
	n := overTCP(t, servertest.Options{})
	seated, outside := n.Enter(create), n.Dial()
	outside.Must(ping)
	n.Server.Drain(t.Context())
	for _, p := range []*servertest.Player{seated, outside, n.Dial()} {
		if code := p.AwaitClose(); code != wire.CloseRestarting {
			t.Errorf("closed with %d", code)
		}
	}
	if ready, alive := ask(t, n, "GET", "/readyz", nil), ask(t, n, "GET", "/healthz", nil); ready.status != 503 || alive.status != 200 {
		t.Errorf("readyz is %d and healthz %d", ready.status, alive.status)
	}
}
