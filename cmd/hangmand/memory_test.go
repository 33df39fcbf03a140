package main

import "testing"

func TestOnlyASmallHeapIsCollectedLessOften(t *testing.T) {
	for live, want := range map[uint64]int{0: 1200, 12 << 20: 400, 48 << 20: 100, 5 << 30: 100} {
		if got := gcPercent(live); got != want {
			t.Errorf("with %d bytes in use: %d%%, want %d%%", live, got, want)
		}
	}
}
