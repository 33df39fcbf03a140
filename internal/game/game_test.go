package game_test

import (
	"errors"
	"flag"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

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

func newGame(code, word string, chances int) game.Game {
	language, _ := lang.Get(code)
	return game.New(language, language.Clean(word), chances)
}

func mask(g game.Game) string { return strings.Join(g.Mask(), "") }

func TestGuess(t *testing.T) {
	tests := []struct {
		about, language, word string
		guesses               string // the last one is under test
		hits                  int
		err                   error
		mask, wrong           string
		chances               int
	}{
		{"a hit reveals every cell", "en", "banana", "a", 3, nil, "_A_A_A", "", 2},
		{"a miss costs a chance", "en", "banana", "a x", 0, nil, "_A_A_A", "X", 1},
		{"a used letter is free", "en", "banana", "x X", 0, game.ErrAlreadyUsed, "______", "X", 1},
		{"a digit is no letter", "en", "r2d2", "2", 0, game.ErrNotALetter, "_2_2", "", 2},
		{"nor are two letters", "en", "ox", "ox", 0, game.ErrNotALetter, "__", "", 2},
		{"punctuation shows from the start", "en", "it's a-ok", "a", 1, nil, "__'_ A-__", "", 2},
		{"a key reveals its accents", "fr", "élève", "e", 3, nil, "É_È_E", "", 2},
		{"an accent stands for its key", "fr", "élève", "e è", 0, game.ErrAlreadyUsed, "É_È_E", "", 2},
		{"N is not Ñ", "es", "año", "n", 0, nil, "___", "N", 1},
		{"Turkish has two I's", "tr", "ılik", "i", 1, nil, "__İ_", "", 2},
		{"a lost game takes no more", "en", "ox", "a b o", 0, game.ErrOver, "__", "AB", 0},
		{"nor does a won one", "en", "ox", "o x a", 0, game.ErrOver, "OX", "", 2},
	}
	for _, test := range tests {
		t.Run(test.about, func(t *testing.T) {
			g := newGame(test.language, test.word, 2)
			var hits int
			var err error
			for guess := range strings.FieldsSeq(test.guesses) {
				g, hits, err = g.Guess(guess)
			}
			if hits != test.hits || !errors.Is(err, test.err) {
				t.Errorf("got %d hits and %v, want %d and %v", hits, err, test.hits, test.err)
			}
			if wrong := strings.Join(g.Wrong(), ""); mask(g) != test.mask || wrong != test.wrong || g.Chances != test.chances {
				t.Errorf("got %s, wrong %q, %d chances; want %s, %q, %d", mask(g), wrong, g.Chances, test.mask, test.wrong, test.chances)
			}
		})
	}
}

func TestSolve(t *testing.T) {
	tests := []struct {
		word              string
		penalty           int
		revealed, chances int
		err               error
		won, lost         bool
	}{
		{word: "CRÈME BRÛLÉE", penalty: 1, revealed: 7, chances: 3, won: true},
		{word: "creme-brulee!", penalty: 1, revealed: 7, chances: 3, won: true},
		{word: "crème caramel", penalty: 1, chances: 2},
		{word: "crème caramel", penalty: 9, chances: 0, lost: true},
		{word: " ?! ", penalty: 1, chances: 3, err: game.ErrNotAWord},
	}
	for _, test := range tests {
		g, _, _ := newGame("fr", "crème brûlée", 3).Guess("e")
		g, revealed, err := g.Solve(test.word, test.penalty)
		if revealed != test.revealed || g.Chances != test.chances || !errors.Is(err, test.err) || g.Won() != test.won || g.Lost() != test.lost {
			t.Errorf("got %d cells, %d chances, %v, won %v, lost %v; want %+v", revealed, g.Chances, err, g.Won(), g.Lost(), test)
		}
		if _, _, err := g.Solve(g.Word(), 1); errors.Is(err, game.ErrOver) != (test.won || test.lost) {
			t.Errorf("after %q another word gave %v", test.word, err)
		}
	}
}

func TestMovesFromOneGameDoNotDisturbEachOther(t *testing.T) {
	g := game.Resume(lang.English, "FJORD", game.Progress{Used: slices.Grow([]string{"F"}, 8), Chances: 6})
	first, _, _ := g.Guess("j")
	second, _, _ := g.Guess("o")
	if got := []string{mask(g), mask(first), mask(second)}; !slices.Equal(got, []string{"F____", "FJ___", "F_O__"}) {
		t.Errorf("got %q", got)
	}
}

func TestAnyOrderOfKeysEndsTheGameFairly(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		language := rapid.SampledFrom(lang.All()).Draw(t, "language")
		keys := rapid.SliceOfN(rapid.SampledFrom(language.Alphabet()), 2, 12).Draw(t, "word")
		chances := rapid.IntRange(1, len(language.Alphabet())).Draw(t, "chances")
		g := game.New(language, strings.Join(keys, ""), chances)
		revealed, misses := 0, 0
		for _, key := range rapid.Permutation(language.Alphabet()).Draw(t, "order") {
			next, hits, err := g.Guess(key)
			if err != nil {
				break
			}
			if g, revealed = next, revealed+hits; !slices.Contains(keys, key) {
				misses++
			}
			for i, shown := range g.Mask() {
				if guessed := slices.Contains(g.Used, keys[i]); guessed && shown != keys[i] || !guessed && shown != game.Blank {
					t.Fatalf("%s shows as %s after %v", g.Word(), mask(g), g.Used)
				}
			}
		}
		if g.Won() != (revealed == len(keys)) || g.Lost() != (misses == chances) || g.Won() == g.Lost() || g.Chances != chances-misses {
			t.Fatalf("%d cells and %d misses ended as won %v, lost %v, with %d chances", revealed, misses, g.Won(), g.Lost(), g.Chances)
		}
	})
}
