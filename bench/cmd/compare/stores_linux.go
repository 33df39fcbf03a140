package main

import (
	"fmt"

	"hangmand/bench/internal/rig"
)

func otherDeployments(t *trial) error {
	all, err := t.enter(t.roomsOfEight(250), rig.Hangmand, rig.TwoNodes, rig.Embedded)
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

// storedSize plays a hundred rounds, and weighs the rooms on the way. By round 20
// their rings of events are full.
func storedSize(t *trial) error {
	all, err := t.enter(t.roomsOfEight(40), rig.Hangmand)
	if err != nil {
		return err
	}
	e, played := all[0], 0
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
