package bot_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"hangmand/internal/bot"
	"hangmand/internal/bot/solver"
	"hangmand/internal/dict"
	"hangmand/internal/game"
	"hangmand/internal/lang"
	"hangmand/internal/wire"
)

var levels = []wire.BotLevel{wire.Easy, wire.Medium, wire.Hard}

// strategy picks the next letter of a game, from what a guesser sees of it.
type strategy func(list *solver.Index, board bot.Board, seed uint64) string

func level(l wire.BotLevel) strategy {
	return func(list *solver.Index, board bot.Board, seed uint64) string { return bot.Choose(l, list, board, seed) }
}

// plain guesses the letter that is in the most remaining words.
func plain(list *solver.Index, board bot.Board, _ uint64) string {
	key, _ := list.Fit(board.Mask, board.Used).Likeliest()
	return key
}

// remembered saves a strategy that ignores its seed from thinking twice.
func remembered(choose strategy) strategy {
	known := map[string]string{}
	return func(list *solver.Index, board bot.Board, seed uint64) string {
		position := fmt.Sprint(board)
		if known[position] == "" {
			known[position] = choose(list, board, seed)
		}
		return known[position]
	}
}

// strategies go from the weakest to the strongest.
func strategies() []strategy {
	return []strategy{level(wire.Easy), level(wire.Medium), remembered(plain), remembered(level(wire.Hard))}
}

func generalWords(language *lang.Language, length int) []string {
	var words []string
	for _, entry := range dict.Builtin().General(language.Code).Words(length) {
		words = append(words, entry.Word)
	}
	return words
}

// winRate plays each word alone with six chances, and returns a percentage.
func winRate(t testing.TB, choose strategy, language *lang.Language, list *solver.Index, words []string) float64 {
	t.Helper()
	won, seed := 0, uint64(0)
	for _, word := range words {
		g := game.New(language, word, 6)
		for ; !g.Over(); seed++ {
			key := choose(list, bot.Board{Mask: g.Mask(), Used: g.Used, Chances: g.Chances}, seed)
			var err error
			if g, _, err = g.Guess(key); err != nil {
				t.Fatalf("guessing %q for %s after %v: %v", key, word, g.Used, err)
			}
		}
		if g.Won() {
			won++
		}
	}
	return 100 * float64(won) / float64(len(words))
}

// Short words are where games are lost; BenchmarkWinRate plays the whole list.
func TestHardBeatsThePlainStrategyAndTheLevelsRank(t *testing.T) {
	list := solver.NewIndex(lang.English, slices.Values(generalWords(lang.English, 0)))
	words := generalWords(lang.English, 4)
	var rates []float64
	for _, choose := range strategies() {
		rates = append(rates, winRate(t, choose, lang.English, list, words))
	}
	if !slices.IsSorted(rates) || len(slices.Compact(slices.Clone(rates))) < len(rates) {
		t.Errorf("easy, medium, plain and hard win %.1f%%, which should rise", rates)
	}
}

func TestEveryLevelFinishesGamesInEveryLanguage(t *testing.T) {
	for _, language := range lang.All() {
		words := generalWords(language, 0)
		unknown := strings.Join(language.Alphabet()[:3], "-")
		for _, list := range []*solver.Index{solver.NewIndex(language, slices.Values(words)), solver.NewIndex(language, slices.Values([]string{}))} {
			for _, l := range levels {
				winRate(t, level(l), language, list, append(words[:5:5], unknown)) // fails on a letter that is refused
			}
		}
	}
}

func TestABotDoesNotLookWordsUpInASmallList(t *testing.T) {
	board := bot.Board{Mask: strings.Split("JA__", ""), Used: []string{"J", "A"}, Chances: 6}
	for size, want := range map[int]string{4999: "E", 5000: "Z"} {
		words := append(slices.Repeat([]string{"EEL"}, size-1), "JAZZ")
		if got := bot.Choose(wire.Hard, solver.NewIndex(lang.English, slices.Values(words)), board, 1); got != want {
			t.Errorf("with %d words it chose %s, want %s", size, got, want)
		}
	}
}
