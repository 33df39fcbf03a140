package client_test

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"hangmand/internal/wire"
)

func TestASessionKeepsItsOwnBoardAndTheRivalsProgress(t *testing.T) {
	withTable(t, func(t *testing.T, at *table) {
		expectBoard := func(mask string, outcome wire.Outcome) {
			t.Helper()
			synctest.Wait()
			if board := at.ben.Board(); board == nil || strings.Join(board.Mask, "") != mask || board.Outcome != outcome {
				t.Fatalf("got %+v, want %s and %q", board, mask, outcome)
			}
		}
		at.host.Must(wire.Command{Type: wire.Configure, Settings: wire.SettingsChange{
			"mode": wire.Race, "turnSeconds": 30, "inOrder": true, "words": []wire.Entry{{Word: "otter"}, {Word: "mole"}},
		}})
		at.host.Must(wire.Command{Type: wire.Start})
		expectBoard("_____", "")

		if _, err := at.ben.Do(t.Context(), wire.Command{Type: wire.Guess, Letter: "t"}); err != nil {
			t.Fatal(err)
		}
		at.host.Must(wire.Command{Type: wire.Guess, Letter: "o"})
		expectBoard("_TT__", "")
		if room := at.ben.Room(); *room.Progress[room.Host].Shown != 1 {
			t.Errorf("Ana's progress is %+v", room.Progress[room.Host])
		}

		time.Sleep(31 * time.Second)
		expectBoard("_TT__", wire.Lost)
		at.host.Must(wire.Command{Type: wire.Start})
		expectBoard("____", "")

		at.host.Must(wire.Command{Type: wire.SkipWord})
		at.host.Must(wire.Command{Type: wire.Configure, Settings: wire.SettingsChange{"mode": wire.Classic}})
		at.host.Must(wire.Command{Type: wire.Start})
		if synctest.Wait(); at.ben.Board() != nil {
			t.Errorf("a classic round kept the board %+v", at.ben.Board())
		}
	})
}

func TestASessionKeepsItsWrittenWordWhileThatWaits(t *testing.T) {
	withTable(t, func(t *testing.T, at *table) {
		expectWord := func(want string) {
			t.Helper()
			synctest.Wait()
			got := ""
			if board := at.ben.Board(); board != nil && board.Written != nil {
				got = board.Written.Word
			}
			if got != want {
				t.Fatalf("got %q, want %q", got, want)
			}
		}
		for _, word := range []string{"MOLE", "", "HERON", "OTTER"} {
			if _, err := at.ben.Do(t.Context(), wire.Command{Type: wire.WriteWord, Word: word}); err != nil {
				t.Fatal(err)
			}
			at.host.Must(hello)
			expectWord(word)
		}
		at.host.Must(wire.Command{Type: wire.Configure, Settings: wire.SettingsChange{"mode": wire.VoteMode}})
		expectWord("")
		at.host.Must(wire.Command{Type: wire.Configure, Settings: wire.SettingsChange{"mode": wire.Classic}})
		expectWord("OTTER")
		at.host.Must(wire.Command{Type: wire.Start})
		expectWord("")
	})
}
