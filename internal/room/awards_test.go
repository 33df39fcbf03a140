package room_test

import (
	"testing"

	"hangmand/internal/dict"
	"hangmand/internal/dict/library"
	"hangmand/internal/wire"
)

func TestAnObviousMoveGetsNoAward(t *testing.T) {
	for letters, want := range map[string]string{"EATR": "", "J": "boldest luckiest "} {
		w := startedAlone(t, library.New(dict.Builtin()), wire.SettingsChange{"rounds": 1, "words": entries("JESTER"), "buzz": true})
		for _, letter := range letters {
			w.must(w.send("Ana", wire.Command{Type: wire.Guess, Letter: string(letter)}))
		}
		w.must(w.send("Ana", wire.Command{Type: wire.Solve, Word: "jester"}))
		got := ""
		for _, award := range w.view().Match.Awards {
			got += string(award.Kind) + " "
		}
		if got != want {
			t.Errorf("after %s the awards are %s", letters, toJSON(w.view().Match.Awards))
		}
	}
}
