package main

import (
	"fmt"
	"time"

	"hangmand/bench/internal/crowd"
	"hangmand/bench/internal/rig"
	"hangmand/bench/internal/viewers"
)

// ballotFigures are those of one ballot, with a plain broadcast to the same watchers.
type ballotFigures struct {
	viewers.Ballot
	commits   int
	broadcast time.Duration
}

func audience(t *trial) error {
	var all []ballotFigures
	for _, voters := range []int{10, 1000, 10000} {
		figures, err := t.ballot(max(t.size(voters), 2)) // one for each node
		if err != nil {
			return err
		}
		t.add(fmt.Sprintf("%d voters: votes counted", voters), "", float64(figures.Counted))
		t.add(fmt.Sprintf("%d voters: commits for the ballot", voters), "", float64(figures.commits))
		t.add(fmt.Sprintf("%d voters: bytes to one watcher", voters), "B", float64(figures.Bytes))
		all = append(all, figures)
	}
	many := all[2]
	ratio(t.report, "bytes, 10000 against 1000", many.Bytes, all[1].Bytes)
	t.millis("10000 voters: deadline to the last watcher", many.Delay)
	t.millis("10000 voters: a plain broadcast, median of 9", many.broadcast)
	ratio(t.report, "deadline to the last watcher, against a broadcast", many.Delay, many.broadcast)
	return nil
}

// ballot has the default length of 15 s, except in the smoke test.
func (t *trial) ballot(voters int) (figures ballotFigures, _ error) {
	defer t.clear()
	target, show, err := t.openShow(rig.TwoNodes, voters, max(t.size(15), 2))
	if err != nil {
		return figures, err
	}
	broadcasts, err := show.Broadcasts(9)
	if err != nil {
		return figures, err
	}
	before, err := target.Notices(t.ctx)
	if err != nil {
		return figures, err
	}
	if figures.Ballot, err = show.Vote(); err != nil {
		return figures, err
	}
	if figures.Counted != voters {
		return figures, fmt.Errorf("%d of %d votes were counted", figures.Counted, voters)
	}
	after, err := target.Notices(t.ctx)
	const hostsGuess = 1
	figures.commits, figures.broadcast = after-before-hostsGuess, broadcasts.Percentile(50)
	return figures, err
}

// influx keeps 300 watchers in the room. In every other stretch, each is replaced ten times a second.
func influx(t *trial) error {
	const stretches, period = 3, 100 * time.Millisecond
	_, show, err := t.openShow(rig.UnevenNodes, t.size(300), 0)
	if err != nil {
		return err
	}
	var quiet, busy crowd.Delays
	lasting, arrivals := t.span(4*time.Second), 0
	for range stretches {
		delays, err := show.Moves(lasting)
		if err != nil {
			return err
		}
		quiet = append(quiet, delays...)
		delays, entered, err := show.MovesInInflux(lasting, period)
		if err != nil {
			return err
		}
		busy, arrivals = append(busy, delays...), arrivals+entered
	}
	t.add("watchers who arrived", "/s", float64(arrivals)/(stretches*lasting.Seconds()))
	t.millis("quiet: p99", quiet.Percentile(99))
	t.millis("while they arrive: p99", busy.Percentile(99))
	ratio(t.report, "p99 against the quiet one", busy.Percentile(99), quiet.Percentile(99))
	return nil
}

func (t *trial) openShow(kind rig.Kind, watchers, voteSeconds int) (*rig.Target, *viewers.Show, error) {
	target, err := t.start(kind)
	if err != nil {
		return nil, nil, err
	}
	show, err := viewers.Open(t.ctx, target.URLs, watchers, voteSeconds)
	if err == nil {
		t.cleanups = append(t.cleanups, show.Close)
	}
	return target, show, err
}
