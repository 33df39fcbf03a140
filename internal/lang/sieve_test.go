package lang_test

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"hangmand/internal/game"
	"hangmand/internal/lang"
)

// Few characters, so that words often fit each other, and every awkward kind among them.
var awkward = []string{"a", "e", "é", "ä", "ae", "ß", "ss", "i", "I", "ı", "İ", "e\u0336", "ệ", " ", "-", "1", "1\ufe0f\u20e3"}

func typedWord(t *rapid.T) string {
	return "a" + strings.Join(rapid.SliceOfN(rapid.SampledFrom(awkward), 1, 2).Draw(t, "word"), "")
}

func anyLatin(t *rapid.T) *lang.Language {
	l, _ := lang.Get(rapid.SampledFrom([]string{"en", "de", "tr"}).Draw(t, "language"))
	return l
}

func TestTheSieveAgreesWithPlayingEachWord(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		l := anyLatin(t)
		keys := rapid.Permutation([]string{"A", "E", "I", "S"}).Draw(t, "keys")
		used, key := keys[1:rapid.IntRange(1, 4).Draw(t, "used")], keys[0]
		mask := func(word string, used ...string) string {
			return strings.Join(game.Resume(l, word, game.Progress{Used: used}).Mask(), "|")
		}
		word := l.Clean(typedWord(t))
		sieve := l.Sieve(word, used, key)
		own, _, _ := sieve.Try(word)
		for range 60 {
			other := l.Clean(typedWord(t))
			answer, _, fits := sieve.Try(other)
			if fits != (mask(other, used...) == mask(word, used...)) {
				t.Fatalf("%q fits the board of %q: %t", other, word, fits)
			}
			after := append(slices.Clip(used), key)
			if fits && (answer.Hits() != game.New(l, other, 1).Hits(key) || (answer == own) != (mask(other, after...) == mask(word, after...))) {
				t.Fatalf("%q answers %v, and %q %v", other, answer, word, own)
			}
		}
	})
}

func TestTheSieveKeepsANonJoinerWithItsLetter(t *testing.T) {
	const turtle = "لاک\u200cپشت"
	answer, _, fits := get(t, "fa").Sieve(turtle, nil, "ک").Try(turtle)
	if !fits || answer.Hits() != 1 {
		t.Errorf("the word fits its own board: %t, with %d hits", fits, answer.Hits())
	}
}

func TestAttemptsAgreeWithSame(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		l, first, second := anyLatin(t), typedWord(t), typedWord(t)
		attempts := l.Attempts(first, second)
		for range 60 {
			word := l.Clean(typedWord(t))
			if got := attempts.Include(word); got != (l.Same(first, word) || l.Same(second, word)) {
				t.Fatalf("%q and %q include %q: %t", first, second, word, got)
			}
		}
	})
}
