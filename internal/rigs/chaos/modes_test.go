//go:build chaos

package chaos

import (
	"context"
	"crypto/sha256"
	"fmt"
	"testing"

	"hangmand/internal/client"
	"hangmand/internal/rigs/moves"
	"hangmand/internal/rigs/proctest"
	"hangmand/internal/store/redisstore/redistest"
	"hangmand/internal/wire"
)

// The only node is killed after every move of a round, so each phase of each
// mode has to come back from the store alone.
func TestARoomInEachModeSurvivesKill9(t *testing.T) {
	t.Parallel()
	for name, flags := range map[string]func(*testing.T) []string{
		"embedded": func(*testing.T) []string { return nil },
		"Redis":    func(t *testing.T) []string { return []string{"--redis", redistest.Start(t).URL()} },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			node := hangmand.Start(t, flags(t)...)
			playing := map[*table]string{} // with the round's first commitment
			for _, mode := range moves.Modes {
				settings := wire.SettingsChange{"mode": mode, "chances": 3, "turnSeconds": 600, "rounds": 2}
				playing[seatOne(t, []*proctest.Node{node}, 2, settings)] = ""
			}
			for len(playing) > 0 {
				ctx, before := patiently(t), map[*table]client.Update{}
				boards := map[*table]string{}
				for tb := range playing {
					_, _, err := tb.move(ctx)
					must(t, err)
					before[tb], boards[tb] = tb.snapshot(), tb.ownBoards(ctx, t)
				}
				node.Restart()
				for tb, last := range before {
					must(t, tb.awaitWelcome(ctx, last))
					// A client may keep its board after the round, when the room no longer has one.
					if after := tb.ownBoards(ctx, t); after != boards[tb] && last.Room.Phase != wire.Over {
						t.Fatalf("the players had the boards %s, and after the restart %s", boards[tb], after)
					}
					if playing[tb] == "" {
						playing[tb] = last.Room.Round.Commitment
					}
					if last.Room.Phase == wire.Over {
						checkWord(t, last.Room.Round, playing[tb])
						delete(playing, tb)
					}
				}
			}
		})
	}
}

func (tb *table) snapshot() client.Update {
	tb.mu.Lock()
	defer tb.mu.Unlock()
	return tb.newest()
}

// ownBoards waits for the players' own boards to be current, and returns them.
func (tb *table) ownBoards(ctx context.Context, t *testing.T) string {
	t.Helper()
	var boards []*wire.Board
	newest := tb.snapshot().Message.Seq
	must(t, tb.await(ctx, "everyone's own board", func() bool {
		boards = nil
		for _, p := range tb.players {
			if p.latest.Message.Seq == newest && !p.latest.BoardDue {
				boards = append(boards, p.latest.Board)
			}
		}
		return len(boards) == len(tb.players)
	}))
	return jsonOf(boards)
}

// awaitWelcome returns once every player has been welcomed back to the same board.
func (tb *table) awaitWelcome(ctx context.Context, before client.Update) error {
	want := jsonOf(before.Room)
	return tb.awaitAll(ctx, "a welcome to "+want, func(u client.Update) bool {
		return u.Message.Type == wire.TypeWelcome && u.Message.Seq == before.Message.Seq && jsonOf(u.Room) == want
	})
}

// checkWord checks that the secret, too, came through every restart.
func checkWord(t *testing.T, round *wire.Round, commitment string) {
	t.Helper()
	if round.Words > 0 {
		return // its words were on the players' own boards
	}
	word := []rune(round.Word)
	if len(word) != len(round.Mask) {
		t.Fatalf("%s: the word %q does not fit the board %v", round.Mode, round.Word, round.Mask)
	}
	for i, cell := range round.Mask {
		if cell != "_" && cell != string(word[i]) {
			t.Errorf("%s: the word %q does not fit the board %v", round.Mode, round.Word, round.Mask)
		}
	}
	sum := fmt.Sprintf("%x", sha256.Sum256([]byte(round.Salt+":"+round.Word)))
	if round.Mode != wire.Evil && sum != commitment {
		t.Errorf("%s: the word %q is not the one that the round began with", round.Mode, round.Word)
	}
}
