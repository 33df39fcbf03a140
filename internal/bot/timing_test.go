//go:build linux || darwin

package bot_test

import (
	"maps"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"hangmand/internal/bot"
	"hangmand/internal/bot/solver"
	"hangmand/internal/lang"
	"hangmand/internal/wire"
)

// BenchmarkHardChoice times each choice of 1,000 games on a list of 100,000 words.
// It reads the CPU time of its thread, so that a busy machine does not skew it.
func BenchmarkHardChoice(b *testing.B) {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	random := rand.New(rand.NewPCG(1, 2))
	words := splicedWords(100_000, random)
	list := solver.NewIndex(lang.English, slices.Values(words))
	random.Shuffle(len(words), func(i, j int) { words[i], words[j] = words[j], words[i] })
	var times []time.Duration
	timed := func(list *solver.Index, board bot.Board, seed uint64) string {
		began := threadTime(b)
		key := bot.Choose(wire.Hard, list, board, seed)
		times = append(times, threadTime(b)-began)
		return key
	}
	for b.Loop() {
		winRate(b, timed, lang.English, list, words[:1000])
	}
	slices.Sort(times)
	b.ReportMetric(times[len(times)/2].Seconds()*1000, "cpu-ms-p50")
	b.ReportMetric(times[len(times)*99/100].Seconds()*1000, "cpu-ms-p99")
}

func threadTime(b *testing.B) time.Duration {
	var used unix.Timespec
	if err := unix.ClockGettime(unix.CLOCK_THREAD_CPUTIME_ID, &used); err != nil {
		b.Fatal(err)
	}
	return time.Duration(used.Nano())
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
