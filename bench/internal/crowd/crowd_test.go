package crowd_test

import (
	"bytes"
	"context"
	"encoding/json"
	"net"
	"net/http"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/coder/websocket"

	"hangmand/bench/internal/crowd"
	"hangmand/bench/internal/minimal"
)

// faulty serves one room. In place of event 6, its last client gets what
// tamper returns.
type faulty struct {
	tamper func(event string) []string

	mu      sync.Mutex
	game    minimal.Game
	clients []*websocket.Conn
}

func (f *faulty) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	ws, err := websocket.Accept(w, r, nil)
	if err != nil {
		return
	}
	defer func() { _ = ws.CloseNow() }()
	player := ""
	for {
		_, message, err := ws.Read(r.Context())
		if err != nil {
			return
		}
		var cmd minimal.Command
		_ = json.Unmarshal(message, &cmd)
		player = f.handle(ws, player, cmd)
	}
}

// handle ignores refusals: the crowd would get an empty reply, and fail.
func (f *faulty) handle(ws *websocket.Conn, player string, cmd minimal.Command) string {
	f.mu.Lock()
	defer f.mu.Unlock()
	var result minimal.Result
	if player == "" {
		result = f.game.Enter(cmd)
	} else {
		result, _ = f.game.Act(player, cmd)
	}
	for i, client := range f.clients {
		if i == len(f.clients)-1 && bytes.Contains(result.Event, []byte(`"seq":6,`)) {
			send(client, f.tamper(string(result.Event))...)
		} else {
			send(client, string(result.Event))
		}
	}
	if player == "" {
		player, f.clients = result.Player, append(f.clients, ws)
	}
	send(ws, string(result.Reply))
	return player
}

func send(ws *websocket.Conn, frames ...string) {
	for _, frame := range frames {
		_ = ws.Write(context.Background(), websocket.MessageText, []byte(frame))
	}
}

// pipes connects clients to a server in memory, so that time can be faked.
type pipes chan net.Conn

func (p pipes) dial(context.Context, string, string) (net.Conn, error) {
	near, far := net.Pipe()
	p <- far
	return near, nil
}

func (p pipes) Accept() (net.Conn, error) {
	if conn, open := <-p; open {
		return conn, nil
	}
	return nil, net.ErrClosed
}

func (p pipes) Close() error { close(p); return nil }

func (pipes) Addr() net.Addr { return &net.UnixAddr{} }

func play(t *testing.T, tamper func(string) []string) (delays crowd.Delays, err error) {
	synctest.Test(t, func(t *testing.T) {
		network, server := make(pipes), &http.Server{Handler: &faulty{tamper: tamper}}
		go func() { _ = server.Serve(network) }()
		defer server.Close()
		client := &http.Client{Transport: &http.Transport{DialContext: network.dial}}
		var players *crowd.Crowd
		players, err = crowd.Gather(t.Context(), crowd.Config{URLs: []string{"ws://localhost/ws"}, HTTP: client, Rooms: 1, Seats: 3})
		if err != nil {
			t.Fatal(err)
		}
		defer players.Close()
		delays, err = players.Rush(60)
	})
	return delays, err
}

func TestAFaithfulServerPasses(t *testing.T) {
	delays, err := play(t, func(event string) []string { return []string{event} })
	if err != nil || len(delays) != 60 {
		t.Fatalf("played %d of 60 guesses: %v", len(delays), err)
	}
}

func TestOneWrongMessageToOneClientFailsTheCrowd(t *testing.T) {
	for name, test := range map[string]struct {
		tamper func(event string) []string
		want   string
	}{
		"a gap": {
			func(event string) []string { return []string{strings.Replace(event, `"seq":6`, `"seq":7`, 1)} },
			"client 2: got event 7 where 6 was due",
		},
		"a loss that leaves no gap": {
			func(string) []string { return nil },
			"event 6 has not reached 1 of its 3 clients",
		},
		"a repeat": {
			func(event string) []string { return []string{event, event} },
			"client 2: got event 6 where 7 was due",
		},
		"a sync": {
			func(string) []string { return []string{`{"type":"sync","seq":6}`} },
			`client 2: the server sent "{\"type\":\"sync\"`,
		},
		"a refusal": {
			func(string) []string { return []string{`{"type":"error","code":"rate_limited"}`} },
			"rate_limited",
		},
	} {
		t.Run(name, func(t *testing.T) {
			if _, err := play(t, test.tamper); err == nil || !strings.Contains(err.Error(), test.want) {
				t.Errorf("got %v, want an error with %q", err, test.want)
			}
		})
	}
}

func TestPercentiles(t *testing.T) {
	var delays crowd.Delays
	for d := time.Duration(200); d > 0; d-- {
		delays = append(delays, d)
	}
	for p, want := range map[int]time.Duration{0: 1, 50: 100, 99: 198, 100: 200} {
		if got := delays.Percentile(p); got != want {
			t.Errorf("p%d of 1 to 200 is %d, want %d", p, got, want)
		}
	}
}
