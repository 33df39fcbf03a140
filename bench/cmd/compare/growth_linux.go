package main

import (
	"fmt"

	"hangmand/bench/internal/crowd"
	"hangmand/bench/internal/rig"
)

// These workloads set hangmand against itself: deployed otherwise, fuller, older.

var deployments = []rig.Kind{rig.Hangmand, rig.TwoNodes, rig.Embedded}

func otherDeployments(t *trial) error {
	all, err := t.enter(t.roomsOfEight(250), deployments...)
	if err != nil {
		return err
	}
	if err := t.alternate(all, 4, t.rush(2500), t.rush(3000)); err != nil {
		return err
	}
	t.reportCPU(all)
	for _, e := range all[1:] {
		ratio(t.report, e.Name+": all CPU, against one node and Redis", e.perGuess().Total(), all[0].perGuess().Total())
	}
	return nil
}

// moreRooms includes the floor, to show what ten times the sockets cost the
// machine's caches. The warm-up takes even 1,000 rooms through a round.
func moreRooms(t *trial) error {
	for _, kind := range append(deployments, rig.Floor) {
		few, err := t.enter(t.roomsOfEight(100), kind)
		if err != nil {
			return err
		}
		many, err := t.enter(t.roomsOfEight(1000), kind)
		if err != nil {
			return err
		}
		if err := t.alternate(append(few, many...), 4, t.rush(15000), t.rush(5000)); err != nil {
			return err
		}
		ratio(t.report, kind.Name+": CPU per guess, 1,000 rooms against 100", many[0].perGuess().Total(), few[0].perGuess().Total())
		t.clear()
	}
	return nil
}

func laterRounds(t *trial) error {
	const rooms, turns = 40, 10
	all, err := t.enter(t.roomsOfEight(rooms), rig.Hangmand)
	if err != nil {
		return err
	}
	old := all[0]
	if err := t.age(old); err != nil {
		return err
	}
	oneRound := func(c *crowd.Crowd) (crowd.Delays, error) { return c.Rounds(1) }
	young := &entrant{Target: old.Target}
	for range t.size(turns) {
		fresh, err := t.seat(old.Target, t.roomsOfEight(rooms))
		if err != nil {
			return err
		}
		young.crowd = fresh.crowd
		for _, e := range []*entrant{young, old} {
			if err := e.take(oneRound); err != nil {
				return err
			}
		}
	}
	ratio(t.report, "CPU per guess, after round 100 against round 1", old.perGuess().Total(), young.perGuess().Total())
	return nil
}

// age plays a hundred rounds, and weighs the rooms on the way. By round 20
// their rings of events are full.
func (t *trial) age(e *entrant) error {
	played := 0
	for _, round := range []int{1, 20, 100} {
		if _, err := e.crowd.Rounds(t.size(round - played)); err != nil {
			return err
		}
		played = round
		bytes, err := e.StoredPerRoom(t.ctx)
		if err != nil {
			return err
		}
		t.kibibytes(fmt.Sprintf("stored for a room after round %d", round), bytes)
	}
	return nil
}
