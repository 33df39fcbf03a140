package dict_test

import (
	"slices"
	"testing"

	"hangmand/internal/dict"
)

func drawn(n int, seed uint64, passes int) []int {
	order := make([]int, n*passes)
	for turn := range order {
		order[turn] = dict.Draw(n, seed, turn)
	}
	return order
}

func TestEachPassDrawsEveryWordOnceAndNoneTwiceRunning(t *testing.T) {
	for _, n := range []int{1, 2, 3, 4, 5, 16, 17, 100, 1025} {
		for seed := range uint64(20) {
			order := drawn(n, seed, 5)
			for pass := range slices.Chunk(order, n) {
				for want, got := range slices.Sorted(slices.Values(pass)) {
					if got != want {
						t.Fatalf("n %d, seed %d: a pass draws %v", n, seed, pass)
					}
				}
			}
			if n > 1 && len(slices.Compact(order)) != 5*n {
				t.Fatalf("n %d, seed %d: a word comes twice running", n, seed)
			}
		}
	}
}

func TestTheOrderChangesWithSeedAndPass(t *testing.T) {
	const n = 50
	order := drawn(n, 1, 2)
	if slices.Equal(order[:n], order[n:]) || slices.Equal(order[:n], drawn(n, 2, 1)) {
		t.Error("the same order came again")
	}
}

func TestEveryWordIsAsLikelyToComeFirst(t *testing.T) {
	const each = 2000
	for _, n := range []int{2, 3, 7, 20} {
		counts := make([]int, n)
		for seed := range uint64(n * each) {
			counts[dict.Draw(n, seed, 0)]++
		}
		if slices.Min(counts) < each*9/10 || slices.Max(counts) > each*11/10 {
			t.Errorf("n %d: first draws %v, want about %d each", n, counts, each)
		}
	}
}
