package hub_test

import (
	"bytes"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"reflect"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/coder/websocket/wsjson"

	"hangmand/internal/server/servertest"
	"hangmand/internal/wire"
)

// One test for each promise in docs/reliability.md.

var modes = []wire.Mode{wire.Classic, wire.Versus, wire.Setter, wire.VoteMode, wire.Evil}

// begin starts a round of any mode, on BREAKAGE where the mode keeps its word,
// and returns the player who is to move with a way to make their move.
func begin(mode wire.Mode, ana, ben *servertest.Player) (mover *servertest.Player, move func(string) wire.Command) {
	mover, move = ana, guess
	last := ana.Must(start).Seq
	switch mode {
	case wire.Setter:
		mover, last = ben, ana.Must(wire.Command{Type: wire.SetWord, Word: "breakage"}).Seq
	case wire.VoteMode:
		move = func(letter string) wire.Command { return wire.Command{Type: wire.Vote, Letter: letter} }
		last = ben.Must(move("e")).Seq
	}
	ana.AwaitSeq(last)
	ben.AwaitSeq(last)
	return mover, move
}

func inEveryMode(t *testing.T, test func(t *testing.T, c *cluster, mode wire.Mode, settings wire.SettingsChange)) {
	for _, mode := range modes {
		t.Run(string(mode), func(t *testing.T) {
			withCluster(t, func(t *testing.T, c *cluster) {
				settings := words("breakage", "zucchini", "xylophone")
				settings["mode"] = mode
				test(t, c, mode, settings)
			})
		})
	}
}

func TestPromise1_AnAcknowledgedCommandIsStoredAndAResentOneCountsOnce(t *testing.T) {
	inEveryMode(t, func(t *testing.T, c *cluster, mode wire.Mode, settings wire.SettingsChange) {
		ana, ben := c.pair(settings)
		watcher := c.b.Enter(watch(ana.Code))
		mover, move := begin(mode, ana, ben)
		cmd := numbered(50, move("e"))

		c.a.store.loseReply.Store(mover == ana)
		c.b.store.loseReply.Store(mover == ben)
		mover.Refused(wire.Unavailable, cmd)
		mover.Must(cmd)
		elsewhere := c.start(servertest.Options{}).Dial()
		if welcome := elsewhere.Must(resume(mover)); welcome.LastID != 50 || !slices.Equal(welcome.Room.Round.Used, []string{"E"}) {
			t.Errorf("the store has lastId %d and %+v", welcome.LastID, welcome.Room.Round)
		}
		elsewhere.Must(cmd)
		synctest.Wait()
		if guesses := eventsOf(watcher, wire.Guessed); len(guesses) != 1 {
			t.Errorf("the guess counted %d times", len(guesses))
		}
	})
}

func TestPromise2_EveryClientSeesTheSameEventsInTheSameOrder(t *testing.T) {
	withCluster(t, func(t *testing.T, c *cluster) {
		ana, ben := c.pair(nil)
		here, there := c.a.Enter(watch(ana.Code)), c.b.Enter(watch(ana.Code))
		for i := range 40 {
			c.b.store.deaf.Store(i%10 > 5)
			ana.Send(chat(fmt.Sprint("a", i)))
			ben.Send(chat(fmt.Sprint("b", i)))
			ana.Reply()
			ben.Reply()
		}
		ana.Must(chat("the last notice is lost too, and leaves no gap to see"))
		pass(5 * time.Second)
		if got := here.Received(wire.TypeEvent); len(got) != 81 || !reflect.DeepEqual(got, there.Received(wire.TypeEvent)) {
			t.Errorf("the nodes sent %d and %d events, or differ", len(got), len(there.Received(wire.TypeEvent)))
		}
	})
}

func TestPromise3_ANodeMayDieAndTheClockRunsOn(t *testing.T) {
	inEveryMode(t, func(t *testing.T, c *cluster, mode wire.Mode, settings wire.SettingsChange) {
		ana, ben := c.pair(settings)
		mover, move := begin(mode, ana, ben)
		board := ana.AwaitSeq(mover.Must(move("e")).Seq).Round
		c.a.Kill()

		ana = c.b.Enter(resume(ana))
		if got := ana.Room().Round; !reflect.DeepEqual(got, board) {
			t.Errorf("the board was %+v\nand is now  %+v", board, got)
		}
		pass(time.Until(time.UnixMilli(board.Deadline)))
		if timeouts := eventsOf(ana, wire.TimedOut); len(timeouts) != 1 {
			t.Errorf("%d timeouts at the deadline", len(timeouts))
		}
	})
}

func TestPromise4_NobodyLosesATurnToAnOutage(t *testing.T) {
	withCluster(t, func(t *testing.T, c *cluster) {
		ana, ben := c.playing()
		c.a.store.down.Store(true)
		c.b.store.down.Store(true)
		ana.Refused(wire.Unavailable, numbered(5, guess("e")))
		ben.Refused(wire.Unavailable, guess("e"))
		c.a.Dial().Refused(wire.Unavailable, join("NOSUCH", "Cy"))
		pass(2 * time.Minute)
		if c.a.Hub.Ready() {
			t.Error("the node says that it is ready")
		}

		c.a.store.down.Store(false)
		c.b.store.down.Store(false)
		pass(time.Second)
		room := ben.Room()
		if left := time.Until(time.UnixMilli(room.Round.Deadline)); room.Round.Turn != ana.ID || left < 29*time.Second {
			t.Errorf("it is %s's turn, with %v left", room.Round.Turn, left)
		}
		pass(25 * time.Second)
		ben.AwaitSeq(ana.Must(numbered(5, guess("e"))).Seq)
		if events := append(eventsOf(ben, wire.TimedOut), eventsOf(ben, wire.Presence)...); len(events) > 0 {
			t.Errorf("the outage caused %+v", events)
		}
	})
}

func TestPromise4_NobodyLosesATurnWhileEveryNodeIsDown(t *testing.T) {
	withCluster(t, func(_ *testing.T, c *cluster) {
		ana, ben := c.playing()
		c.a.Kill()
		c.b.Kill()
		pass(5 * time.Minute)
		fresh := c.start(servertest.Options{})
		ben = fresh.Enter(resume(ben))
		pass(5 * time.Second)
		ben.AwaitSeq(fresh.Enter(resume(ana)).Must(guess("e")).Seq)
	})
}

func TestPromise5_SecretsReachNobodyEarly(t *testing.T) {
	inEveryMode(t, func(t *testing.T, c *cluster, mode wire.Mode, settings wire.SettingsChange) {
		var logged bytes.Buffer // read only while the node is at rest
		c.a = c.start(servertest.Options{Log: slog.New(slog.NewTextHandler(&logged, &slog.HandlerOptions{Level: slog.LevelDebug}))})
		ana, ben := c.pair(settings)
		watcher := c.a.Enter(watch(ana.Code))
		mover, move := begin(mode, ana, ben)
		c.a.store.loseReply.Store(true)
		ana.Do(chat("hello"))
		mover.Must(move("e"))
		late := c.a.Enter(join(ana.Code, "Cy"))
		again := c.a.Enter(resume(ben))
		for _, query := range []wire.CommandType{wire.Suggest, wire.Peek, wire.Report, wire.Debrief} {
			for _, p := range []*servertest.Player{again, late, watcher} {
				p.Do(wire.Command{Type: query})
			}
		}
		synctest.Wait()

		scrape := httptest.NewRecorder()
		c.a.Metrics.Handler().ServeHTTP(scrape, httptest.NewRequest(http.MethodGet, "/metrics", nil))
		scraped, _ := io.ReadAll(scrape.Body)
		seen := map[string][]byte{"the log": logged.Bytes(), "the metrics": scraped}
		for _, p := range []*servertest.Player{ana, ben, again, late, watcher} {
			owner := "the holder of " + p.Token
			seen[owner] = append(seen[owner], bytes.Join(p.Frames(), nil)...)
		}

		ana.Must(wire.Command{Type: wire.SkipWord})
		round := ana.Room().Round
		if round.Word == "" || round.Salt == "" && mode != wire.Evil {
			t.Fatalf("the round ended as %+v", round)
		}
		for who, data := range seen {
			for _, secret := range []string{"BREAKAGE", "ZUCCHINI", "XYLOPHONE", round.Salt, ana.Token, ben.Token, late.Token} {
				if secret != "" && who != "the holder of "+secret && bytes.Contains(bytes.ToUpper(data), bytes.ToUpper([]byte(secret))) {
					t.Errorf("%s reached %s", secret, who)
				}
			}
		}
		for _, token := range []string{ana.Token, ben.Token} {
			if record, _ := c.a.store.Load(t.Context(), ana.Code, 0); bytes.Contains(record.State, []byte(token)) {
				t.Errorf("a token is stored as it is")
			}
		}
	})
}

func TestPromise6_NobodyCanStallARoom(t *testing.T) {
	withCluster(t, func(t *testing.T, c *cluster) {
		settings := words("breakage")
		settings["turnSeconds"] = 0
		ana, ben := c.pair(settings)
		ana.Must(start)
		deaf := c.b.Open(nil)
		if err := wsjson.Write(t.Context(), deaf, numbered(1, watch(ana.Code))); err != nil {
			t.Fatal(err)
		}
		ana.Drop() // the host, in her own turn, with no clock
		left := time.Now()

		ben.Await("the turn", func(r wire.Room) bool { return r.Round != nil && r.Round.Turn == ben.ID })
		ben.Must(wire.Command{Type: wire.Solve, Word: "breakage"})
		ben.Must(start)
		if took := time.Since(left); took != 10*time.Second {
			t.Errorf("the room stood still for %v, not just the grace", took)
		}
	})
}
