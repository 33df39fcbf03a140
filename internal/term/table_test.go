package term

import (
	"context"
	"io"
	"maps"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"hangmand/internal/server/servertest"
	"hangmand/internal/wire"
)

// A table is a room of Ana's on a real server, under a fake clock. Terminals reach
// it through a node of their own, which can be unplugged without her noticing.
type table struct {
	t         *testing.T
	redis     *servertest.Redis
	home      *servertest.Node
	door      *servertest.Node
	unplugged atomic.Bool
	ana       *servertest.Player
	tokens    string
}

func withTable(t *testing.T, settings wire.SettingsChange, test func(at *table)) {
	t.Helper()
	withTableAt(t, servertest.Options{}, settings, test)
}

func withTableAt(t *testing.T, door servertest.Options, settings wire.SettingsChange, test func(at *table)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		redis := servertest.NewRedis(t)
		door.InMemory = true
		at := &table{
			t: t, tokens: t.TempDir(), redis: redis,
			home: servertest.Start(t, redis.Open(), servertest.Options{InMemory: true}),
			door: servertest.Start(t, redis.Open(), door),
		}
		all := wire.SettingsChange{"turnSeconds": 0, "inOrder": true, "words": []wire.Entry{{Word: "otter"}, {Word: "mole"}}}
		maps.Copy(all, settings)
		at.ana = at.home.Enter(wire.Command{Type: wire.Create, Name: "Ana", Settings: all})
		test(at)
	})
}

func (at *table) RoundTrip(r *http.Request) (*http.Response, error) {
	if at.unplugged.Load() {
		return nil, io.ErrClosedPipe
	}
	return at.door.Client.Transport.RoundTrip(r)
}

func (at *table) unplug() {
	at.unplugged.Store(true)
	at.door.Cut()
	synctest.Wait()
}

func (at *table) plug() {
	at.unplugged.Store(false)
	time.Sleep(3 * time.Second) // longer than any pause between tries
}

func (at *table) friend(name string) *servertest.Player {
	return at.home.Enter(wire.Command{Type: wire.Join, Room: at.ana.Code, Name: name})
}

// heard returns the events of a kind that have reached Ana.
func (at *table) heard(kind wire.EventKind) (events []wire.Event) {
	synctest.Wait()
	for _, message := range at.ana.Received(wire.TypeEvent) {
		if message.Event.Kind == kind {
			events = append(events, message.Event)
		}
	}
	return events
}

// A pipedTerminal is a running Join.
type pipedTerminal struct {
	t    *testing.T
	keys io.Writer

	mu     sync.Mutex
	unread string
}

func (at *table) sit(name string) *pipedTerminal {
	in, keys := io.Pipe()
	terminal := &pipedTerminal{t: at.t, keys: keys}
	var running sync.WaitGroup
	running.Go(func() {
		opts := JoinOptions{Link: at.door.URL + "/r/" + at.ana.Code, Name: name, TokenFolder: at.tokens, HTTPClient: &http.Client{Transport: at}}
		if err := Join(context.WithoutCancel(at.t.Context()), in, terminal, opts); err != nil {
			_, _ = io.WriteString(terminal, "error: "+err.Error())
		}
	})
	at.t.Cleanup(func() {
		keys.Close()
		running.Wait()
	})
	synctest.Wait()
	return terminal
}

func (p *pipedTerminal) Write(text []byte) (int, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.unread += string(text)
	return len(text), nil
}

func (p *pipedTerminal) enter(lines ...string) {
	synctest.Wait() // until the terminal has heard what came before
	for _, text := range lines {
		_, _ = io.WriteString(p.keys, text+"\n")
		synctest.Wait()
	}
}

// read returns what has been printed since it was last called.
func (p *pipedTerminal) read() string {
	synctest.Wait()
	p.mu.Lock()
	defer p.mu.Unlock()
	text := p.unread
	p.unread = ""
	return text
}

// shows fails unless exactly these lines have been printed since the last read.
func (p *pipedTerminal) shows(lines ...string) {
	p.t.Helper()
	if got, want := strings.TrimSpace(p.read()), strings.TrimSpace(strings.Join(lines, "\n")); got != want {
		p.t.Errorf("the terminal shows:\n%s\n\nwant:\n%s", got, want)
	}
}

// includes fails unless each text has been printed since the last read.
func (p *pipedTerminal) includes(texts ...string) {
	p.t.Helper()
	got := p.read()
	for _, text := range texts {
		if !strings.Contains(got, text) {
			p.t.Errorf("%q is missing from:\n%s", text, got)
		}
	}
}
