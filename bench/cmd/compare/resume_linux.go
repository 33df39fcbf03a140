package main

import (
	"time"

	"hangmand/bench/internal/rig"
)

// resumption times everyone's return to a new node, and checks that play goes on.
func resumption(t *trial) error {
	const players = 10000
	all, err := t.enter(t.roomsOfEight(players/seatsPerRoom), rig.Hangmand)
	if err != nil {
		return err
	}
	e := all[0]
	if err := e.take(t.rush(players)); err != nil {
		return err
	}
	e.crowd.HangUp()
	if err := e.Restart(t.ctx); err != nil {
		return err
	}
	var spent rig.CPU
	start := time.Now()
	if err := e.Meter(&spent, func() error { return e.crowd.Resume(e.URLs) }); err != nil {
		return err
	}
	t.millis("until all are welcomed", time.Since(start))
	t.micros("CPU for each, server and Redis", spent.Total()/time.Duration(t.size(players)))
	_, err = e.crowd.Rounds(1)
	return err
}
