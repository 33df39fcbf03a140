package solver_test

import (
	"flag"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"hangmand/internal/bot/solver"
	"hangmand/internal/game"
	"hangmand/internal/lang"
)

// TestMain fixes the seed of the property tests; -rapid.seed=0 picks a fresh one.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

func indexOf(words ...string) *solver.Index {
	return solver.NewIndex(lang.English, slices.Values(words))
}

func split(text string) []string { return strings.Split(text, "") }

func TestEveryAlphabetAndWordFitsAMachineWord(t *testing.T) {
	for _, language := range lang.All() {
		if keys := len(language.Alphabet()); keys > 63 || lang.MaxLength > 64 {
			t.Errorf("%s has %d keys, and words of %d cells", language.Code, keys, lang.MaxLength)
		}
	}
}

func TestFit(t *testing.T) {
	list := indexOf("CAT", "COT", "TAT", "DOG", "CAFÉ", "CAKE", "A-OK", "OX")
	tests := []struct {
		about, mask, used string
		size              int
		likeliest         string
	}{
		{"a blank board", "___", "", 4, "T"},
		{"a miss", "___", "T", 1, "D"},
		{"a hit shows every cell of its letter", "__T", "T", 2, "C"},
		{"accents fold", "___É", "E", 2, "A"},
		{"a hidden cell is never punctuation", "____", "", 2, "A"},
		{"punctuation must be in its place", "_-__", "", 1, "A"},
		{"no word of that length", "_____", "", 0, ""},
	}
	for _, test := range tests {
		field := list.Fit(split(test.mask), split(test.used))
		key, found := field.Likeliest()
		if field.Size() != test.size || found != (test.size > 0) || found && key != test.likeliest {
			t.Errorf("%s: %d words and %s (%v), want %d and %s", test.about, field.Size(), key, found, test.size, test.likeliest)
		}
		if _, found := field.Safest(6); found != (test.size > 0) {
			t.Errorf("%s: Safest reported %v", test.about, found)
		}
	}
}

func TestWithCountsAWordOnce(t *testing.T) {
	field := indexOf("CAT", "COT").Fit(split("___"), nil)
	field = field.With("CAT").With("CUT")
	if field.Size() != 3 || field.Holding("U") != 1 || field.Holding("C") != 3 {
		t.Errorf("got %d words, %d with U and %d with C", field.Size(), field.Holding("U"), field.Holding("C"))
	}
}

// The likeliest letter, A, leaves three words that one chance cannot tell apart.
// X hits fewer, but all of those are then certain.
func TestSafestLooksPastTheLikeliestLetter(t *testing.T) {
	field := indexOf("AB", "AC", "AD", "XY", "YX").Fit(split("__"), nil)
	likeliest, _ := field.Likeliest()
	if safest, _ := field.Safest(1); likeliest != "A" || safest != "X" {
		t.Errorf("likeliest %s and safest %s, want A and X", likeliest, safest)
	}
}

func smallList(t *rapid.T) []string {
	return rapid.SliceOfNDistinct(rapid.StringMatching(`[A-H]{3,4}`), 1, 40, rapid.ID).Draw(t, "words")
}

func TestFitAgreesWithTheRules(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		words := smallList(t)
		progress := game.Progress{Used: rapid.SliceOfNDistinct(rapid.StringMatching(`[A-H]`), 0, 4, rapid.ID).Draw(t, "used")}
		mask := game.Resume(lang.English, words[0], progress).Mask()
		want := slices.DeleteFunc(slices.Clone(words), func(word string) bool {
			return !slices.Equal(game.Resume(lang.English, word, progress).Mask(), mask)
		})
		if got := indexOf(words...).Fit(mask, progress.Used).Size(); got != len(want) {
			t.Fatalf("%d words fit %v, want %v", got, mask, want)
		}
	})
}

func TestSafestNeverWinsFewerThanLikeliest(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		words, chances := smallList(t), rapid.IntRange(1, 4).Draw(t, "chances")
		list := indexOf(words...)
		wins := func(choose func(*solver.Field, int) (string, bool)) (won int) {
			for _, word := range words {
				g := game.New(lang.English, word, chances)
				for !g.Over() {
					key, _ := choose(list.Fit(g.Mask(), g.Used), g.Chances)
					var err error
					if g, _, err = g.Guess(key); err != nil {
						t.Fatalf("guessing %s for %s: %v", key, word, err)
					}
				}
				if g.Won() {
					won++
				}
			}
			return won
		}
		plain := wins(func(f *solver.Field, _ int) (string, bool) { return f.Likeliest() })
		if safe := wins((*solver.Field).Safest); safe < plain {
			t.Fatalf("Safest won %d and Likeliest %d", safe, plain)
		}
	})
}
