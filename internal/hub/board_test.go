package hub_test

import (
	"slices"
	"testing"
	"time"

	"hangmand/internal/wire"
)

var askBoard = wire.Command{Type: wire.AskBoard}

func wantBoard(t *testing.T, where string, message wire.Message, used ...string) {
	t.Helper()
	if message.Board == nil || !slices.Equal(message.Board.Used, used) {
		t.Errorf("%s has the board %+v, want one with %v", where, message.Board, used)
	}
}

func TestAPlayersBoardComesWithEveryAnswerAndReachesNobodyElse(t *testing.T) {
	withCluster(t, func(t *testing.T, c *cluster) {
		settings := words("breakage")
		settings["mode"] = wire.Race
		ana, ben := c.pair(settings)
		watcher := c.a.Enter(watch(ana.Code))
		ana.Must(start)
		wantBoard(t, "the query", ben.Must(askBoard))
		wantBoard(t, "the ok", ben.Must(numbered(10, guess("k"))), "K")
		wantBoard(t, "a resent ok", ben.Must(numbered(10, guess("k"))), "K")
		wantBoard(t, "the welcome", c.a.Dial().Must(resume(ben)), "K")
		wantBoard(t, "Ana's ok", ana.Must(guess("z")), "Z")

		for _, message := range []wire.Message{watcher.Must(askBoard), c.b.Dial().Must(watch(ana.Code))} {
			if message.Board != nil {
				t.Errorf("a watcher got %+v", message.Board)
			}
		}
	})
}

func TestASyncHasTheBoardOfAListThatChangedMeanwhile(t *testing.T) {
	withCluster(t, func(t *testing.T, c *cluster) {
		settings := words("kiwi")
		settings["mode"] = wire.Challenge
		ana, ben := c.pair(settings)
		pass(0)
		c.b.store.deaf.Store(true)
		ana.Must(wire.Command{Type: wire.Configure, Settings: words("breakage", "plum")})
		ana.Must(start)
		for range 130 { // more than the ring holds
			ana.Must(chat("hi"))
		}
		pass(5 * time.Second)
		syncs := ben.Received(wire.TypeSync)
		if len(syncs) != 1 || syncs[0].Board == nil || len(syncs[0].Board.Mask) != len("breakage") {
			t.Errorf("got %+v", syncs)
		}
	})
}
