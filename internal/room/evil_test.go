package room_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"hangmand/internal/dict"
	"hangmand/internal/dict/library"
	"hangmand/internal/game"
	"hangmand/internal/lang"
	"hangmand/internal/room"
	"hangmand/internal/wire"
)

// randomEntries makes words of one length, so that all of them fit a fresh board.
func randomEntries(n, length int) []dict.Entry {
	random, entries := rand.New(rand.NewPCG(1, 2)), make([]dict.Entry, n)
	for i := range entries {
		word := make([]byte, length)
		for j := range word {
			word[j] = byte('A' + random.IntN(26))
		}
		entries[i].Word = string(word)
	}
	return entries
}

func hugePack(n int) room.Words {
	return library.New(dict.Builtin().With(dict.NewPack("huge", "Huge", lang.English, randomEntries(n, 9))))
}

// countingWords counts the entries that a room reads from a pack.
type countingWords struct {
	room.Words
	read, size int
}

func (c *countingWords) Pack(id string, length int) (room.Pack, bool) {
	pack, found := c.Words.Pack(id, length)
	entry := pack.Entry
	pack.Entry = func(i int) wire.Entry { c.read, c.size = c.read+1, pack.Size; return entry(i) }
	return pack, found
}

func startedAlone(t testing.TB, words room.Words, settings wire.SettingsChange) *world {
	w := newWorld(t)
	w.env.Words = words
	w.found(settings, "Ana")
	w.must(w.send("Ana", start))
	return w
}

func TestEvilReadsABoundedPartOfAHugePackAndStaysConsistent(t *testing.T) {
	words := &countingWords{Words: hugePack(40_000)}
	w := startedAlone(t, words, wire.SettingsChange{"mode": wire.Evil, "pack": "huge"})
	var boards []*wire.Round
	for letter := range strings.SplitSeq("ETAOINSHRDLUCMFWYPVBGKQJXZ", "") {
		if w.view().Phase == wire.Over {
			break
		}
		boards, words.read = append(boards, w.view().Round), 0
		w.must(w.send("Ana", wire.Command{Type: wire.Guess, Letter: letter}))
		if words.read == 0 || words.read > 10_000 {
			t.Errorf("%s read %d words", letter, words.read)
		}
	}
	end := w.view().Round
	if len(end.Wrong) != len(end.Used) {
		t.Errorf("%s let some of %v hit, with so many words to hide among", end.Word, end.Used)
	}
	for _, board := range boards {
		if mask := game.Resume(lang.English, end.Word, game.Progress{Used: board.Used}).Mask(); !slices.Equal(mask, board.Mask) {
			t.Errorf("%s does not fit %v", end.Word, board.Mask)
		}
	}
}

func TestEvilSearchesEveryBuiltInPackWhole(t *testing.T) {
	words := &countingWords{Words: library.New(dict.Builtin())}
	for _, pack := range dict.Builtin().Packs() {
		commonest := slices.MaxFunc(pack.Lengths(), func(a, b int) int { return (a+2)*len(pack.Words(a)) - (b+2)*len(pack.Words(b)) })
		w := startedAlone(t, words, wire.SettingsChange{"mode": wire.Evil, "pack": pack.ID, "length": commonest})
		words.read = 0
		w.must(w.send("Ana", wire.Command{Type: wire.Guess, Letter: pack.Language.Alphabet()[0]}))
		if words.read < words.size {
			t.Errorf("%s: read %d of %d words", pack.ID, words.read, words.size)
		}
	}
}

// BenchmarkEvil gives the rules' cost of a guess, over the first six of a round,
// and its ratio to the cost of a guess in classic.
func BenchmarkEvil(b *testing.B) {
	var list []wire.Entry
	for _, entry := range randomEntries(wire.MaxListEntries, 30) {
		list = append(list, wire.Entry(entry))
	}
	words := hugePack(350_000)
	for name, settings := range map[string]wire.SettingsChange{
		"English": {"length": 7}, "350,000 words": {"pack": "huge"}, "5,000 of 30 letters": {"words": list},
	} {
		b.Run(name, func(b *testing.B) {
			classic := openingOf(b, words, settings)
			settings["mode"] = wire.Evil
			evil := openingOf(b, words, settings)
			delete(settings, "mode")
			var inClassic, inEvil time.Duration
			for b.Loop() {
				inClassic += classic()
				inEvil += evil()
			}
			b.ReportMetric(float64(inEvil.Microseconds())/float64(b.N), "µs/evil")
			b.ReportMetric(float64(inEvil)/float64(inClassic), "evil/classic")
		})
	}
}

// openingOf returns a function that plays a round's first guesses, and gives the mean time of one.
func openingOf(b *testing.B, words room.Words, settings wire.SettingsChange) func() time.Duration {
	const letters = "ETAOIN"
	settings = maps.Clone(settings)
	settings["chances"] = 10
	w := startedAlone(b, words, settings)
	ana := w.person("Ana")
	return func() time.Duration {
		state, began := w.state, time.Now()
		for i, letter := range letters {
			change, refusal := state.Apply(ana.seat, ana.link, wire.Command{Type: wire.Guess, ID: int64(9 + i), Letter: string(letter)}, w.env)
			if refusal != nil {
				b.Fatal(refusal)
			}
			state, w.stored = change.State, change.State.Encode()
		}
		return time.Since(began) / time.Duration(len(letters))
	}
}

func TestBuzzingFromNewSeatsCannotGrowAnEvilRoundForEver(t *testing.T) {
	w := seated(t, wire.SettingsChange{"mode": wire.Evil, "buzz": true, "words": entries("ZZZY", "ZZZZ")}, "Ana")
	w.must(w.send("Ana", start))
	tries := 0
	sizeAfter := func(more int) int {
		for range more {
			name := fmt.Sprint("Hop", tries)
			word := fmt.Sprintf("AA%c%c", 'A'+tries/26, 'A'+tries%26)
			tries++
			w.must(w.enter(name, wire.Join, name, "home"))
			w.must(w.send(name, wire.Command{Type: wire.Solve, Word: word}))
			w.must(w.send(name, wire.Command{Type: wire.Leave}))
		}
		return len(w.state.Encode())
	}
	// Only a counter or two may gain a digit.
	if early, late := sizeAfter(100), sizeAfter(50); late > early+2 {
		t.Errorf("the room grew from %d to %d bytes", early, late)
	}
}

func TestEvilDealsOnlyWordsThatCanDodge(t *testing.T) {
	pack, _ := dict.Builtin().Pack("en-party")
	shapeOf := func(word string) string { return strings.Join(game.New(lang.English, word, 1).Mask(), "") }
	shapes := map[string]int{}
	for _, entry := range pack.Words(0) {
		shapes[shapeOf(entry.Word)]++
	}
	w := startedAlone(t, library.New(dict.Builtin()), wire.SettingsChange{"mode": wire.Evil, "pack": pack.ID})
	w.must(w.send("Ana", skipWord))
	for _, word := range w.skipRounds("Ana", 150) {
		if shapes[shapeOf(word)] == 1 {
			t.Errorf("%s is the only word of its shape", word)
		}
	}
}

func TestEvilStillPlaysAListInWhichNoWordCanDodge(t *testing.T) {
	w := seated(t, wire.SettingsChange{"mode": wire.Evil, "words": entries("OX", "YAK", "LION"), "inOrder": true}, "Ana")
	if got := w.skipRounds("Ana", 3); !slices.Equal(got, []string{"OX", "YAK", "LION"}) {
		t.Errorf("dealt %q", got)
	}
}
