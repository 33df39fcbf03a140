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

	"hangmand/internal/rigs/moves"
	"hangmand/internal/wire"
)

const usualSeeds = 100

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
	if testing.Short() {
		*seedCount = min(*seedCount, usualSeeds/4)
	}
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
				h.tallyBallots(r, e, seen)
			}
		}
	}
	for _, c := range h.connections {
		for _, f := range c.frames {
			if f.Type == wire.TypeSync || f.Code == wire.Unavailable {
				seen[strings.TrimSpace(string(f.Type)+" "+string(f.Code))]++
			}
		}
		for _, x := range c.exchanges {
			switch {
			case x.reply == nil:
			case x.reply.Reason == wire.StaleTurn:
				seen["stale turn"]++
			case x.reply.Code == wire.RateLimited:
				seen["limited "+string(x.command.Type)]++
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
	for feature, met := range e.features() {
		if met {
			seen[feature]++
		}
	}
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

// features says, for each setting, whether an event shows it at work.
func (e *event) features() map[string]bool {
	view, before, kind := &e.view, &e.previous.view, e.Event.Kind
	if view.Round == nil || before.Round == nil {
		return nil
	}
	features := map[string]bool{
		"late clue":            kind == wire.Guessed && moves.InRound(view) && view.Round.Clue != before.Round.Clue,
		"finale":               e.endsRound() && view.Round.Double,
		"countdown in private": kind == wire.Started && before.StartsAt != 0 && !view.Settings.Public,
		"team score":           e.endsRound() && view.TeamScores != nil,
		"category":             kind == wire.Started && view.Settings.Categories != nil,
		"blind vote":           e.Event.Counts != nil && !e.closesBallot(),
		"held vote":            kind == wire.Guessed && view.Settings.HoldVote && before.Round.Votes != nil,
		"day's word":           kind == wire.Progressed && view.Settings.Daily != "",
		"list played once":     e.endsRound() && view.Settings.PlayOnce,
		"turn hopper":          kind == wire.Left && view.Quick && before.Round.Turn == e.Event.Player,
	}
	maps.Copy(features, e.partyFeatures())
	return features
}

func (e *event) partyFeatures() map[string]bool {
	view, before, kind := &e.view, &e.previous.view, e.Event.Kind
	return map[string]bool{
		"buzz":             kind == wire.Solved && before.Round.Turn != e.Event.Player,
		"second solver":    kind == wire.Solved && before.Round.LastCall && *e.Event.Correct,
		"written word":     e.endsRound() && view.Round.Writer != nil && view.Round.Outcome == wire.Won,
		"stand-in":         kind == wire.Presence && view.Owner != "" && view.Host != view.Owner,
		"left a challenge": kind == wire.Left && len(view.Round.Departed) > len(before.Round.Departed),
	}
}

// requireVariety keeps the simulation from passing because nothing happens in it.
func requireVariety(t *testing.T, seen map[string]int) {
	for _, wanted := range []string{
		"classic round", "versus round", "setter round", "vote round", "evil round", "race round", "challenge round",
		"buzz", "late clue", "finale", "countdown in private", "team score", "category", "blind vote", "held vote", "day's word",
		"list played once", "turn hopper", "limited rename", "reaction", "votedOut", "stale turn",
		"second solver", "lastCallOver", "typing", "written word", "stand-in", "left a challenge",
		"quick round", "bot's guess", "watcher",
		"audience's guess", "node killed in mid-ballot", "store stopped in mid-ballot",
		"watcher who voted on two nodes", "ballot with refused votes",
		"timeout", "clockReset", "presence", "left", "kicked", "configured", "paused", "hostChanged",
		"lost commit", "sync", "error unavailable", "close 1012", "close 4001", "close 4002", "close 4003",
	} {
		if seen[wanted] == 0 {
			t.Errorf("no seed had a %s", wanted)
		}
	}
}
