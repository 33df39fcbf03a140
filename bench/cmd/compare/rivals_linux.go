package main

import (
	"fmt"
	"time"

	"hangmand/bench/internal/crowd"
	"hangmand/bench/internal/rig"
)

// These workloads set hangmand against Centrifuge.

func (t *trial) rivals() []rig.Kind {
	return append([]rig.Kind{rig.Hangmand, rig.Centrifuge}, t.others...)
}

func cpuOnOneCore(t *trial) error {
	release, err := t.rig.ReserveCore()
	if err != nil {
		return err
	}
	t.cleanups = append(t.cleanups, release)
	kinds := t.rivals()
	for i, kind := range kinds {
		kinds[i] = kind.Pinned()
	}
	all, err := t.enter(t.roomsOfEight(250), kinds...)
	if err != nil {
		return err
	}
	if err := t.alternate(all, 8, t.rush(5000), t.rush(5000)); err != nil {
		return err
	}
	ours, centrifuge := all[0].perGuess(), all[1].perGuess()
	t.reportCPU(all)
	for _, e := range all {
		t.add(e.Name+": bytes to a player per guess", "B", float64(e.bytes)/float64(len(e.delays)))
	}
	ratio(t.report, "server and Redis, against Centrifuge", ours.Total(), centrifuge.Total())
	for _, other := range all[2:] {
		ratio(t.report, "server and Redis, against the other binary", ours.Total(), other.perGuess().Total())
		ratio(t.report, "server alone, against the other binary", ours.Server, other.perGuess().Server)
	}
	return nil
}

func latency(t *trial) error {
	all, err := t.enter(t.roomsOfEight(1000), rig.Hangmand, rig.Centrifuge)
	if err != nil {
		return err
	}
	paced := func(c *crowd.Crowd) (crowd.Delays, error) { return c.Pace(t.span(time.Second), t.span(2*time.Second)) }
	if err := t.alternate(all, 5, t.rush(5000), paced); err != nil {
		return err
	}
	for _, p := range []int{50, 99} {
		ours, theirs := all[0].delays.Percentile(p), all[1].delays.Percentile(p)
		t.millis(fmt.Sprintf("hangmand: p%d", p), ours)
		t.millis(fmt.Sprintf("Centrifuge: p%d", p), theirs)
		ratio(t.report, fmt.Sprintf("p%d, against Centrifuge", p), ours, theirs)
	}
	t.reportCPU(all)
	return nil
}

// memory takes the targets one after the other, since memory does not drift.
func memory(t *trial) error {
	var each []int
	for _, kind := range t.rivals() {
		bytes, err := t.memoryPerConnection(kind)
		if err != nil {
			return err
		}
		t.clear()
		t.kibibytes(kind.Name+": resident memory for each", bytes)
		each = append(each, bytes)
	}
	ratio(t.report, "against Centrifuge", each[0], each[1])
	for _, other := range each[2:] {
		ratio(t.report, "against the other binary", each[0], other)
	}
	return nil
}

// memoryPerConnection has the players guess once each, on average, and then be
// quiet. It forces no collection.
func (t *trial) memoryPerConnection(kind rig.Kind) (int, error) {
	const rooms, quiet = 1250, 3 * time.Second
	target, err := t.start(kind)
	if err != nil {
		return 0, err
	}
	empty, err := target.Resident()
	if err != nil {
		return 0, err
	}
	e, err := t.seat(target, t.roomsOfEight(rooms))
	if err != nil {
		return 0, err
	}
	if _, err := e.crowd.Pace(t.span(time.Second), t.span(seatsPerRoom*time.Second)); err != nil {
		return 0, err
	}
	select {
	case <-time.After(t.span(quiet)):
	case <-t.ctx.Done():
	}
	if err := e.crowd.Err(); err != nil {
		return 0, err
	}
	full, err := target.Resident()
	return (full - empty) / (t.size(rooms) * seatsPerRoom), err
}

func fanOut(t *trial) error {
	all, err := t.enter(t.roomsOfEight(1), rig.Hangmand, rig.Centrifuge)
	if err != nil {
		return err
	}
	for _, e := range all {
		if err := e.crowd.Watch(t.size(5000)); err != nil {
			return fmt.Errorf("%s: %w", e.Name, err)
		}
	}
	if err := t.alternate(all, 8, t.rush(5), t.rush(5)); err != nil {
		return err
	}
	for _, e := range all {
		t.millis(e.Name+": p50", e.delays.Percentile(50))
	}
	ratio(t.report, "against Centrifuge", all[0].delays.Percentile(50), all[1].delays.Percentile(50))
	return nil
}
