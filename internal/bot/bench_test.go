package bot_test

import (
	"slices"
	"testing"

	"hangmand/internal/bot/solver"
	"hangmand/internal/lang"
)

// BenchmarkWinRate plays the whole English list at each level, and plainly.
func BenchmarkWinRate(b *testing.B) {
	words := generalWords(lang.English, 0)
	list := solver.NewIndex(lang.English, slices.Values(words))
	rates := map[string]float64{}
	for b.Loop() {
		for i, name := range []string{"easy", "medium", "plain", "hard"} {
			rates[name] = winRate(b, strategies()[i], lang.English, list, words)
		}
	}
	for name, rate := range rates {
		b.ReportMetric(rate, "%won-"+name)
	}
	b.ReportMetric(float64(len(words)), "words")
	if rates["hard"] <= rates["plain"] {
		b.Errorf("hard does not beat the plain strategy: %v", rates)
	}
}
