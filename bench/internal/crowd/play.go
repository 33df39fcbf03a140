package crowd

import (
	"math/rand/v2"
	"slices"
	"sync"
	"sync/atomic"
	"time"
)

// Rush plays n guesses in a closed loop: each room makes its next as soon as
// all its clients have the last.
func (c *Crowd) Rush(n int) (Delays, error) {
	var left atomic.Int64
	left.Store(int64(n))
	return c.play(func(r *room) (delays Delays, err error) {
		for left.Add(-1) >= 0 {
			delay, err := r.guess()
			if err != nil {
				return nil, err
			}
			delays = append(delays, delay)
		}
		return delays, nil
	})
}

// Pace plays in an open loop for a span of time: each room guesses once in every
// interval, at a moment of its own. A guess that its room holds up counts from
// when it was due, so that a stall cannot hide.
func (c *Crowd) Pace(interval, span time.Duration) (Delays, error) {
	start := time.Now()
	return c.play(func(r *room) (delays Delays, err error) {
		for offset := rand.N(interval); offset < span; offset += interval {
			early := time.Until(start.Add(offset))
			select {
			case <-time.After(early):
			case <-c.ctx.Done():
				return nil, c.Err()
			}
			delay, err := r.guess()
			if err != nil {
				return nil, err
			}
			delays = append(delays, delay-min(early, 0))
		}
		return delays, nil
	})
}

// Rounds plays n whole rounds in each room, in a closed loop.
func (c *Crowd) Rounds(n int) (Delays, error) {
	return c.play(func(r *room) (delays Delays, err error) {
		for last := r.round + n; r.round < last || r.playing; {
			delay, err := r.guess()
			if err != nil {
				return nil, err
			}
			delays = append(delays, delay)
		}
		return delays, nil
	})
}

// play runs all rooms at once, and pools their delays.
func (c *Crowd) play(run func(*room) (Delays, error)) (Delays, error) {
	var mu sync.Mutex
	var all Delays
	err := each(c, c.rooms, len(c.rooms), func(r *room) error {
		delays, err := run(r)
		mu.Lock()
		defer mu.Unlock()
		all = append(all, delays...)
		return err
	})
	return all, err
}

// Delays holds, for each move, the time from sending it until the last client
// in its room had its event.
type Delays []time.Duration

// Percentile returns the least delay that p percent do not exceed; 0 if there are none.
func (d Delays) Percentile(p int) time.Duration {
	if len(d) == 0 {
		return 0
	}
	rank := (len(d)*p + 99) / 100
	return slices.Sorted(slices.Values(d))[max(rank, 1)-1]
}
