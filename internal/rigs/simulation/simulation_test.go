package simulation

import (
	"flag"
	"fmt"
	"maps"
	"os"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"testing"
	"testing/cryptotest"
	"testing/synctest"

	"hangmand/internal/wire"
)

const usualSeeds = 60

var (
	firstSeed = flag.Uint64("seed", 1, "the first seed to run")
	seedCount = flag.Uint64("seeds", usualSeeds, "how many seeds to run")
	tracePath = flag.String("history", "", "write all that happens in the last seed to this `file`")
	until     = flag.String("until", "", "stop at the first seed with this `failure`, such as 5/secret-leaked")
	twice     = flag.Bool("twice", false, "run each seed twice, and count those whose traces differ")
)

func TestSeeds(t *testing.T) {
	// With one thread, goroutines that wake at the same instant take turns.
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	defer debug.SetGCPercent(debug.SetGCPercent(800)) // a run's heap is tiny
	seen, strayed, found := map[string]int{}, 0, false
	for seed := *firstSeed; seed < *firstSeed+*seedCount && !found; seed++ {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			h := run(t, seed)
			failures := check(h)
			found = failures[breach(*until)] != ""
			for _, b := range slices.Sorted(maps.Keys(failures)) {
				t.Errorf("seed %d breaks promise %s: %s", seed, b, failures[b])
			}
			if t.Failed() {
				t.Logf("replay it with: make replay SEED=%d", seed)
			}
			h.tally(seen)
			if *tracePath != "" {
				if err := os.WriteFile(*tracePath, []byte(h.trace()), 0o600); err != nil {
					t.Error(err)
				}
			}
			if *twice && run(t, seed).trace() != h.trace() {
				strayed++
				t.Log("the second run differed")
			}
		})
	}
	if *twice {
		t.Logf("%d of %d seeds ran differently the second time", strayed, *seedCount)
	}
	t.Logf("in %d seeds: %v", *seedCount, seen)
	if *seedCount >= usualSeeds && !found {
		requireVariety(t, seen)
	}
}

func run(t *testing.T, seed uint64) (h *history) {
	cryptotest.SetGlobalRandom(t, seed)
	synctest.Test(t, func(t *testing.T) { h = play(t.Context(), seed) })
	return h
}

// tally counts what a run came across.
func (h *history) tally(seen map[string]int) {
	for _, r := range h.rooms {
		for _, c := range r.commits {
			seen["commit"]++
			if c.lost != never {
				seen["lost commit"]++
			}
			for _, e := range c.events {
				e.tally(seen)
			}
		}
	}
	for _, c := range h.connections {
		for _, f := range c.frames {
			if f.Type == wire.TypeSync || f.Code == wire.Unavailable {
				seen[strings.TrimSpace(string(f.Type)+" "+string(f.Code))]++
			}
		}
		if c.closeCode != 0 {
			seen[fmt.Sprint("close ", c.closeCode)]++
		}
		if c.room != nil && c.player == "" {
			seen["watcher"]++
		}
	}
}

func (e *event) tally(seen map[string]int) {
	seen[string(e.Event.Kind)]++
	if e.endsRound() && !e.view.Round.Skipped {
		seen[string(e.view.Round.Mode)+" round"]++
		if e.view.Quick {
			seen["quick round"]++
		}
	}
	byBot := func(p wire.Player) bool { return p.ID == e.Event.Player && p.Bot != "" }
	if e.Event.Kind == wire.Guessed && slices.ContainsFunc(e.view.Players, byBot) {
		seen["bot's guess"]++
	}
}

// requireVariety keeps the simulation from passing because nothing happens in it.
func requireVariety(t *testing.T, seen map[string]int) {
	for _, wanted := range []string{
		"classic round", "versus round", "setter round", "vote round", "evil round", "quick round", "bot's guess", "watcher",
		"timeout", "clockReset", "presence", "left", "kicked", "configured", "paused", "hostChanged",
		"lost commit", "sync", "error unavailable", "close 1012", "close 4001", "close 4002", "close 4003",
	} {
		if seen[wanted] == 0 {
			t.Errorf("no seed had a %s", wanted)
		}
	}
}
