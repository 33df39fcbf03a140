package room_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"hangmand/internal/dict"
	"hangmand/internal/dict/library"
	"hangmand/internal/game"
	"hangmand/internal/lang"
	"hangmand/internal/room"
	"hangmand/internal/wire"
)

// BenchmarkChances gives the share of party rounds that modelled players win,
// for choosing the chances that the lobby offers with each mode.
func BenchmarkChances(b *testing.B) {
	words := library.New(dict.Builtin())
	for _, test := range []struct {
		mode    wire.Mode
		chances []int
	}{{wire.Classic, []int{6}}, {wire.Evil, []int{6, 8, 10, 12}}, {wire.Versus, []int{1, 2, 3, 4, 6}}} {
		for _, chances := range test.chances {
			for _, people := range [][]string{{"Ana", "Bo"}, {"Ana", "Bo", "Cy", "Di"}} {
				b.Run(fmt.Sprintf("%s/chances=%d/players=%d", test.mode, chances, len(people)), func(b *testing.B) {
					w, random := newWorld(b), rand.New(rand.NewPCG(1, 2))
					w.env.Words = words
					w.found(wire.SettingsChange{"mode": test.mode, "chances": chances, "pack": "en-party", "buzz": true}, people...)
					won := 0
					for b.Loop() {
						w.must(w.send("Ana", start))
						for w.view().Phase != wire.Over {
							r := w.view().Round
							w.must(w.send(w.nameAt(r.Turn), modelledMove(words, r, random)))
						}
						if w.view().Round.Outcome == wire.Won {
							won++
						}
					}
					b.ReportMetric(100*float64(won)/float64(b.N), "%won")
				})
			}
		}
	}
}

// modelledMove picks letters as a medium bot does, and sees the answer once two
// thirds of its letters show and no other party word fits. It reads no clue.
func modelledMove(words room.Words, r *wire.Round, random *rand.Rand) wire.Command {
	hidden, letters := 0, 0
	for _, cell := range r.Mask {
		if _, isLetter := lang.English.Key(cell); isLetter {
			letters++
		} else if cell == game.Blank {
			hidden, letters = hidden+1, letters+1
		}
	}
	if 3*hidden <= letters {
		var fits []string
		pack, _ := words.Pack("en-party", letters)
		for i := range pack.Size {
			if word := pack.Entry(i).Word; slices.Equal(game.Resume(lang.English, word, game.Progress{Used: r.Used}).Mask(), r.Mask) {
				fits = append(fits, word)
			}
		}
		if len(fits) == 1 {
			return wire.Command{Type: wire.Solve, Word: fits[0]}
		}
	}
	board := room.Board{Language: "en", Mask: r.Mask, Used: r.Used, Chances: r.Chances}
	return wire.Command{Type: wire.Guess, Letter: words.BotLetter(wire.Medium, board, random.Uint64())}
}
