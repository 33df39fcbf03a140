package main

import (
	"context"
	"fmt"
	"runtime"
	"slices"
	"time"

	"hangmand/bench/internal/crowd"
	"hangmand/bench/internal/rig"
)

const seatsPerRoom = 8

// trial is one run of one workload.
type trial struct {
	*report
	ctx      context.Context
	rig      *rig.Rig
	others   []rig.Kind // the binary of -beside, if any
	shrink   int        // divides every size; above 1 only in the smoke test
	cleanups []func()
}

func (t *trial) run(w workload) error {
	defer t.clear()
	return w.run(t)
}

// clear stops every server and crowd so far.
func (t *trial) clear() {
	for _, cleanup := range slices.Backward(t.cleanups) {
		cleanup()
	}
	t.cleanups = nil
}

func (t *trial) size(full int) int { return max(full/t.shrink, 1) }

func (t *trial) span(full time.Duration) time.Duration { return full / time.Duration(t.shrink) }

func (t *trial) start(kind rig.Kind) (*rig.Target, error) {
	target, err := t.rig.Start(t.ctx, kind)
	if err == nil {
		t.cleanups = append(t.cleanups, target.Stop)
	}
	return target, err
}

// entrant is a target with a crowd on it, and what its turns have added up to.
type entrant struct {
	*rig.Target
	crowd  *crowd.Crowd
	spent  rig.CPU
	delays crowd.Delays // one for each guess
	bytes  int          // to one player of each room
}

func (t *trial) seat(target *rig.Target, cfg crowd.Config) (*entrant, error) {
	cfg.URLs, cfg.Dialect, cfg.Proxied = target.URLs, target.Dialect, target.Proxied
	players, err := crowd.Gather(t.ctx, cfg)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", target.Name, err)
	}
	t.cleanups = append(t.cleanups, players.Close)
	return &entrant{Target: target, crowd: players}, nil
}

func (t *trial) roomsOfEight(n int) crowd.Config {
	return crowd.Config{Rooms: t.size(n), Seats: seatsPerRoom}
}

// enter starts a target of each kind, and seats the same crowd on each.
func (t *trial) enter(cfg crowd.Config, kinds ...rig.Kind) ([]*entrant, error) {
	var entrants []*entrant
	for _, kind := range kinds {
		target, err := t.start(kind)
		if err != nil {
			return nil, err
		}
		e, err := t.seat(target, cfg)
		if err != nil {
			return nil, err
		}
		entrants = append(entrants, e)
	}
	return entrants, nil
}

// turn is a stretch of play on one crowd.
type turn func(*crowd.Crowd) (crowd.Delays, error)

func (t *trial) rush(guesses int) turn {
	return func(c *crowd.Crowd) (crowd.Delays, error) { return c.Rush(t.size(guesses)) }
}

// alternate gives each entrant a turn to warm up and then n that count. Short turns
// let a drifting machine favour none. They go round in one order, so that all rest
// equally long: reversing it made the first and the last of four equal binaries dearer.
func (t *trial) alternate(entrants []*entrant, n int, warmUp, play turn) error {
	for _, e := range entrants {
		if _, err := warmUp(e.crowd); err != nil {
			return fmt.Errorf("%s: %w", e.Name, err)
		}
	}
	runtime.GC() // now, rather than in somebody's turn
	for range t.size(n) {
		for _, e := range entrants {
			if err := e.take(play); err != nil {
				return err
			}
		}
	}
	return nil
}

func (e *entrant) take(play turn) error {
	return e.Meter(&e.spent, func() error {
		before := e.crowd.Received()
		delays, err := play(e.crowd)
		if err != nil {
			return fmt.Errorf("%s: %w", e.Name, err)
		}
		e.delays, e.bytes = append(e.delays, delays...), e.bytes+e.crowd.Received()-before
		return nil
	})
}

func (e *entrant) perGuess() rig.CPU {
	guesses := time.Duration(len(e.delays))
	return rig.CPU{Server: e.spent.Server / guesses, Redis: e.spent.Redis / guesses}
}

func (t *trial) reportCPU(entrants []*entrant) {
	for _, e := range entrants {
		t.micros(e.Name+": server CPU per guess", e.perGuess().Server)
		if e.spent.Redis > 0 {
			t.micros(e.Name+": Redis CPU per guess", e.perGuess().Redis)
		}
	}
}
