package room_test

import (
	"fmt"
	"testing"

	"hangmand/internal/dict"
	"hangmand/internal/dict/library"
	"hangmand/internal/room"
	"hangmand/internal/wire"
)

// midRound is a room of eight, three letters into a word of the English list.
func midRound(b *testing.B, mode wire.Mode) *world {
	w := newWorld(b)
	w.env.Words = library.New(dict.Builtin())
	people := make([]string, 8)
	for i := range people {
		people[i] = fmt.Sprint("Player ", i+1)
	}
	w.found(wire.SettingsChange{"mode": mode, "length": 7}, people...)
	w.must(w.send(people[0], start))
	for i, letter := range []string{"E", "A", "R"} {
		w.must(w.send(people[i], wire.Command{Type: wire.Guess, Letter: letter}))
	}
	return w
}

// BenchmarkGuess is all that the rules do for one guess, up to the bytes to store.
func BenchmarkGuess(b *testing.B) {
	for _, mode := range []wire.Mode{wire.Classic, wire.Evil} {
		b.Run(string(mode), func(b *testing.B) {
			w := midRound(b, mode)
			mover := w.person(w.nameAt(w.view().Round.Turn))
			// On a node, a state comes from the command before, and not from the store.
			earlier, refusal := w.state.Apply(mover.seat, mover.link, wire.Command{Type: wire.Chat, ID: 8, Text: "hm"}, w.env)
			w.must(refusal)
			b.ReportAllocs()
			for b.Loop() {
				change, refusal := earlier.State.Apply(mover.seat, mover.link, wire.Command{Type: wire.Guess, ID: 9, Letter: "t"}, w.env)
				if refusal != nil {
					b.Fatal(refusal)
				}
				w.stored = change.State.Encode()
			}
			b.ReportMetric(float64(len(w.stored)), "B/state")
		})
	}
}

// BenchmarkDecode is what every other node with somebody in the room pays.
func BenchmarkDecode(b *testing.B) {
	stored := midRound(b, wire.Classic).stored
	b.ReportAllocs()
	for b.Loop() {
		if _, err := room.Decode(stored); err != nil {
			b.Fatal(err)
		}
	}
}
