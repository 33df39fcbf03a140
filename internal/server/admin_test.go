package server_test

import (
	"fmt"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"hangmand/internal/metrics"
	"hangmand/internal/server"
	"hangmand/internal/server/servertest"
	"hangmand/internal/wire"
)

// adminOf returns a node's admin address, as a function that sends it a request.
func adminOf(n *servertest.Node) (*server.Front, func(method, path, body string) *httptest.ResponseRecorder) {
	front := server.NewFront(server.Deadlines{}, slog.New(slog.DiscardHandler))
	return front, func(method, path, body string) *httptest.ResponseRecorder {
		recorder := httptest.NewRecorder()
		request := httptest.NewRequest(method, "http://127.0.0.1:9090"+path, strings.NewReader(body))
		front.AdminServer(":9090", n.Metrics).Handler.ServeHTTP(recorder, request)
		return recorder
	}
}

func TestTheAdminAddress(t *testing.T) {
	n := overTCP(t, servertest.Options{})
	front, admin := adminOf(n)
	ana := n.Enter(create)
	if early := admin("DELETE", "/rooms/"+ana.Code, "").Code; early != http.StatusServiceUnavailable {
		t.Errorf("before the node is open: got %d", early)
	}
	front.Open(n.Server)
	ana.Refused(wire.NotPlaying, wire.Command{Type: wire.Guess, Letter: "k"})
	scraped := admin("GET", "/metrics", "").Body.String()
	for _, want := range []string{
		"hangmand_connections 1\n", "hangmand_rooms 1\n", "hangmand_store_up 1\n", "hangmand_commit_seconds_count 1\n",
		"hangmand_fanout_seconds_count 1\n", `hangmand_commands_total{result="ok"} 1`, `hangmand_commands_total{result="not_playing"} 1`,
	} {
		if !strings.Contains(scraped, want) {
			t.Errorf("the metrics lack %q", want)
		}
	}
	for path, want := range map[string]int{
		"/debug/pprof/heap": 200, "/debug/pprof/cmdline": 404, "/networks": 404, "/rooms?net=abcdef": 400, "/rooms?limit=all": 400,
	} {
		if got := admin("GET", path, "").Code; got != want {
			t.Errorf("%s gave %d, want %d", path, got, want)
		}
	}
	first, second := admin("DELETE", "/rooms/"+ana.Code, "").Code, admin("DELETE", "/rooms/"+ana.Code, "").Code
	if code := ana.AwaitClose(); first != 200 || second != 404 || code != wire.CloseRoomGone {
		t.Errorf("got %d, then %d; closed with %d", first, second, code)
	}
}

func TestClosingManyRoomsSparesThoseInUse(t *testing.T) {
	n := overTCP(t, servertest.Options{})
	front, admin := adminOf(n)
	front.Open(n.Server)
	leave := wire.Command{Type: wire.Leave}
	empty, occupied := n.Enter(create), n.Enter(create)
	empty.Must(leave)
	teacher := n.Enter(wire.Command{Type: wire.Create, Name: "Ms Smith", Settings: wire.SettingsChange{"teacher": true}})
	pupil := n.Enter(wire.Command{Type: wire.Join, Room: teacher.Code, Name: "Ben"})
	teacher.Must(wire.Command{Type: wire.Start})
	teacher.Must(wire.Command{Type: wire.SkipWord})
	pupil.Must(leave)
	teacher.Must(leave)

	list := fmt.Sprintf("%s 1234\r\n\n%s\n%s 99", empty.Code, occupied.Code, teacher.Code)
	for _, c := range []struct{ query, body, want string }{
		{"", list + "\nnonsense!", `line 5 is not a room code, alone or with its size: "nonsense!"; no room was closed` + "\n"},
		{"", empty.Code + " " + occupied.Code + "x", "line 1 is not"},
		{"", "\n", "the body has no room codes"},
		{"", list, fmt.Sprintf("%s closed\n%s kept\n%s kept\n", empty.Code, occupied.Code, teacher.Code)},
		{"?force=true", list, fmt.Sprintf("%s gone\n%s closed\n%s closed\n", empty.Code, occupied.Code, teacher.Code)},
	} {
		if got := admin("POST", "/rooms/close"+c.query, c.body).Body.String(); !strings.HasPrefix(got, c.want) {
			t.Fatalf("%q gave %q, want %q", c.body, got, c.want)
		}
	}
	if code := occupied.AwaitClose(); code != wire.CloseRoomGone {
		t.Errorf("closed with %d", code)
	}
}

func TestNoWebPageReachesTheAdminAddress(t *testing.T) {
	const browser = "User-Agent: Mozilla/5.0 (KHTML, like Gecko) Chrome/150"
	admin := server.NewFront(server.Deadlines{}, slog.New(slog.DiscardHandler)).AdminServer("node1.example.org:9090", metrics.New())
	for _, c := range []struct {
		host, headers string
		allowed       bool
	}{
		{"127.0.0.1:9090", "User-Agent: curl/8", true},
		{"[fd00::1]:9090", "", true},
		{"node1:9090", "User-Agent: Prometheus/3", true},
		{"Node1.example.org:9090", "", true},
		{"hangmand.games.svc.cluster.local", "", true},
		{"10.0.0.1:9090", "User-Agent: Mozilla/5.0 WindowsPowerShell/5.1", true},
		{"localhost:9090", browser + "; Sec-Fetch-Site: none", true},
		{"localhost:9090", browser + "; Sec-Fetch-Site: same-origin", true},

		{"stranger.example:9090", "", false},
		{"stranger.example.:9090", "Sec-Fetch-Site: same-origin", false},
		{"127.0.0.1.stranger.example", "", false},
		{"localhost.stranger.example", "", false},
		{"node1.example.org.stranger.example", "", false},
		{"localhost:9090", browser + "; Sec-Fetch-Site: cross-site", false},
		{"localhost:9090", browser + "; Sec-Fetch-Site: same-site", false},
		{"10.0.0.1:9090", "Origin: null", false},
		{"10.0.0.1:9090", "Origin: http://10.0.0.1:8080", false},
		{"10.0.0.1:9090", browser, false},
	} {
		recorder, request := httptest.NewRecorder(), httptest.NewRequest(http.MethodGet, "http://"+c.host+"/metrics", nil)
		for header := range strings.SplitSeq(c.headers, "; ") {
			name, value, _ := strings.Cut(header, ": ")
			request.Header.Set(name, value)
		}
		admin.Handler.ServeHTTP(recorder, request)
		if want := map[bool]int{true: http.StatusOK, false: http.StatusForbidden}[c.allowed]; recorder.Code != want {
			t.Errorf("%s with %q gave %d, want %d", c.host, c.headers, recorder.Code, want)
		}
	}
}
