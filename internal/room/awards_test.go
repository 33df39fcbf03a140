package room_test

import (
	"slices"
	"testing"

	"hangmand/internal/dict"
	"hangmand/internal/dict/library"
	"hangmand/internal/wire"
)

func TestAnObviousMoveGetsNoAward(t *testing.T) {
	for letters, want := range map[string][]wire.AwardKind{"EATR": nil, "J": {wire.Boldest, wire.Luckiest}} {
		w := startedAlone(t, library.New(dict.Builtin()), wire.SettingsChange{"rounds": 1, "words": entries("JESTER"), "buzz": true})
		for _, letter := range letters {
			w.must(w.send("Ana", wire.Command{Type: wire.Guess, Letter: string(letter)}))
		}
		w.must(w.send("Ana", wire.Command{Type: wire.Solve, Word: "jester"}))
		var got []wire.AwardKind
		for _, award := range w.view().Match.Awards {
			got = append(got, award.Kind)
		}
		if !slices.Equal(got, want) {
			t.Errorf("after %s the awards are %s", letters, toJSON(w.view().Match.Awards))
		}
	}
}
