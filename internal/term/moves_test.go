package term

import (
	"cmp"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"hangmand/internal/client"
	"hangmand/internal/wire"
)

func TestOnlyTheFinderIsToldThatTheyWin(t *testing.T) {
	for want, edit := range map[string]func(*wire.Room){
		"You win!":                 func(r *wire.Room) { r.Round.Winner = "bo" },
		"Another player found it.": func(r *wire.Room) { r.Round.Winner = "ana" },
		"The room found it.":       func(*wire.Room) {},
		"You lose!":                func(r *wire.Room) { r.Round.Outcome = wire.Lost },
		"The word was":             func(r *wire.Room) { r.Round.Outcome, r.Round.Setter = wire.Lost, "bo" },
		"You found it, in place 2.": func(r *wire.Room) {
			r.Round.Winner, r.Progress = "ana", map[string]wire.Progress{"bo": {Outcome: wire.Won, Place: 2}}
		},
	} {
		room := testRoom(func(r *wire.Room) { r.Phase, r.Round.Outcome, r.Round.Word = wire.Over, wire.Won, "OX" }, edit)
		if got := (view{Room: room, you: "bo"}).outcome().text; !strings.HasPrefix(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAMoveIsTiedToItsTurnUnlessItBelongsToNone(t *testing.T) {
	own := &wire.Board{Mask: []string{"_", "_"}, Chances: new(6)}
	for name, test := range map[string]struct {
		move    wire.CommandType
		mover   string
		buzz    bool
		private *wire.Board
		tied    bool
	}{
		"a letter":                    {move: wire.Guess, buzz: true, tied: true},
		"a word":                      {move: wire.Solve, tied: true},
		"a blind vote":                {move: wire.Vote, private: &wire.Board{Vote: "A"}, tied: true},
		"typing ahead":                {move: wire.Guess, mover: "ana"},
		"buzzing in":                  {move: wire.Solve, buzz: true},
		"a letter on one's own board": {move: wire.Guess, private: own},
	} {
		room := testRoom(func(r *wire.Room) {
			r.Round.TurnNumber, r.Settings.Buzz, r.Round.Moves = 7, test.buzz, wire.Moves{test.move: {cmp.Or(test.mover, "bo")}}
		})
		cmd := view{Room: room, you: "bo", private: test.private}.tie(wire.Command{Type: test.move})
		if tied := cmd.TurnNumber != nil && *cmd.TurnNumber == 7; tied != test.tied || *cmd.Round != 1 {
			t.Errorf("%s: tied to the turn: %t", name, tied)
		}
	}
}

func TestTheClockFollowsTheServersTime(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const serverNow = 5_000_000 // decades from this computer's clock
		out := &strings.Builder{}
		s := &screen{console: &console{out: out}}
		anasTurn := testRoom(func(r *wire.Room) { r.Round.Turn, r.Round.Deadline = "ana", serverNow+30_000 })
		s.update(client.Update{Room: anasTurn, Message: wire.Message{Type: wire.TypeWelcome, You: "bo", Now: serverNow}})
		time.Sleep(12 * time.Second)
		bosTurn := testRoom(func(r *wire.Room) { r.Round.Deadline = serverNow + 42_000 })
		s.update(eventIn(bosTurn, wire.Event{}))
		s.update(eventIn(bosTurn, wire.Event{Kind: wire.Chatted}))
		if !strings.Contains(out.String(), "Your turn.\nTime left: 30 s.\n") || strings.Count(out.String(), "Time left") != 1 {
			t.Errorf("want the time once, on Bo's turn:\n%s", out)
		}

		s.console.editor = &editor{}
		for _, want := range []string{"[10 s] Enter guess: ", "[0 s] Enter guess: "} {
			time.Sleep(20 * time.Second)
			if got := s.prompt(); got != want {
				t.Errorf("got %q, want %q", got, want)
			}
		}
	})
}

func TestAModeFromANewerServerIsPlayedByItsMoves(t *testing.T) {
	_, out := welcomed(testRoom(func(r *wire.Room) {
		r.Round.Mode, r.Round.Turn, r.Round.Moves = "relay", "", wire.Moves{wire.Guess: {"bo"}}
	}))
	if !strings.Contains(out.String(), "Playing relay: English") || !strings.HasSuffix(out.String(), guessPrompt) {
		t.Errorf("got:\n%s", out)
	}
}
