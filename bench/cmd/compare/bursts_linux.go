package main

import (
	"fmt"
	"time"

	"hangmand/bench/internal/crowd"
	"hangmand/bench/internal/rig"
	"hangmand/internal/wire"
)

// In these workloads everyone does the same thing at the same moment.

func arrival(t *trial) error {
	return t.burst("watchers", 1000, 5000, func(n int) (*entrant, func() error, error) {
		all, err := t.enter(t.roomsOfEight(1), rig.Hangmand)
		if err != nil {
			return nil, nil, err
		}
		e := all[0]
		return e, func() error { return e.crowd.Watch(t.size(n)) }, e.take(t.rush(30))
	})
}

func resumption(t *trial) error {
	return t.burst("players", 2000, 10000, func(n int) (*entrant, func() error, error) {
		all, err := t.enter(t.roomsOfEight(n/seatsPerRoom), rig.Hangmand)
		if err != nil {
			return nil, nil, err
		}
		e := all[0]
		if err := e.take(t.rush(n)); err != nil {
			return nil, nil, err
		}
		e.crowd.HangUp()
		return e, func() error { return e.crowd.Resume(e.URLs) }, e.Restart(t.ctx)
	})
}

// burst times what prepare sets up, at two sizes, and checks that play goes on.
func (t *trial) burst(who string, few, many int, prepare func(n int) (*entrant, func() error, error)) error {
	var each []time.Duration
	for _, n := range []int{few, many} {
		e, rushIn, err := prepare(n)
		if err != nil {
			return err
		}
		var spent rig.CPU
		start := time.Now()
		if err := e.Meter(&spent, rushIn); err != nil {
			return err
		}
		t.millis(fmt.Sprintf("%d %s: until all are welcomed", n, who), time.Since(start))
		each = append(each, spent.Total()/time.Duration(t.size(n)))
		if _, err := e.crowd.Rounds(1); err != nil {
			return err
		}
		t.clear()
	}
	t.micros(fmt.Sprintf("%d %s: CPU for each, server and Redis", many, who), each[1])
	ratio(t.report, fmt.Sprintf("CPU for each, %d against %d", many, few), each[1], each[0])
	return nil
}

func votes(t *trial) error {
	all, err := t.enter(crowd.Config{Rooms: 1, Seats: 50, Mode: wire.VoteMode}, rig.TwoNodes)
	if err != nil {
		return err
	}
	delays, err := all[0].crowd.Ballots(t.size(50))
	if err != nil {
		return err
	}
	t.millis("median of 50 ballots", delays.Percentile(50))
	t.millis("slowest", delays.Percentile(100))
	return nil
}
