package bot_test

import (
	"maps"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"hangmand/internal/bot"
	"hangmand/internal/lang"
	"hangmand/internal/solver"
	"hangmand/internal/wire"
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

// BenchmarkHardChoice times each choice of 1,000 games on a list of 100,000 words.
func BenchmarkHardChoice(b *testing.B) {
	random := rand.New(rand.NewPCG(1, 2))
	words := splicedWords(100_000, random)
	list := solver.NewIndex(lang.English, slices.Values(words))
	random.Shuffle(len(words), func(i, j int) { words[i], words[j] = words[j], words[i] })
	var times []time.Duration
	timed := func(list *solver.Index, board bot.Board, seed uint64) string {
		began := time.Now()
		key := bot.Choose(wire.Hard, list, board, seed)
		times = append(times, time.Since(began))
		return key
	}
	for b.Loop() {
		winRate(b, timed, lang.English, list, words[:1000])
	}
	slices.Sort(times)
	b.ReportMetric(times[len(times)/2].Seconds()*1000, "ms-p50")
	b.ReportMetric(times[len(times)*99/100].Seconds()*1000, "ms-p99")
}

// splicedWords joins the first half of one English word to the second half of
// another, which keeps the lengths, the letters and the near twins of a real list.
func splicedWords(n int, random *rand.Rand) []string {
	english := generalWords(lang.English, 0)
	spliced := map[string]bool{}
	for len(spliced) < n {
		head, tail := english[random.IntN(len(english))], english[random.IntN(len(english))]
		spliced[head[:len(head)/2]+tail[len(tail)/2:]] = true
	}
	return slices.Sorted(maps.Keys(spliced))
}
