//go:build chaos

package chaos

import (
	"context"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"
)

// rush is all rooms moving at once, with no time to think. A fault that strikes
// then finds commands at every stage, and any wait that follows is its doing.
type rush struct {
	playing *errgroup.Group
	marked  atomic.Bool

	mu       sync.Mutex
	finishes []finish
}

// finish is a room's first accepted guess among those sent after the mark.
type finish struct {
	at     time.Time
	cutOff bool // its player had to reconnect first
}

// rush returns at a random point in the rooms' first moves. They go on until
// mark, and from there to one more accepted guess each.
func (cr *crowd) rush(t *testing.T) *rush {
	r := &rush{}
	ctx, cancel := context.WithTimeout(t.Context(), longestOutage+patience)
	t.Cleanup(cancel)
	var moves atomic.Int64
	cue, underWay := 1+rand.N(int64(len(cr.tables))/2), make(chan struct{})
	r.playing = cr.start(ctx, func(ctx context.Context, tb *table) error {
		for {
			counts := r.marked.Load()
			mover, cmd, err := cr.takeTurn(ctx, tb)
			if moves.Add(1) == cue {
				close(underWay)
			}
			if err != nil {
				return err
			}
			if counts && isGuess(cmd) {
				r.record(finish{time.Now(), tb.wasCutOff(mover)})
				return nil
			}
		}
	})
	<-underWay
	return r
}

func (r *rush) mark() time.Time {
	r.marked.Store(true)
	return time.Now()
}

func (r *rush) record(f finish) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.finishes = append(r.finishes, f)
}

// wait returns how long after an instant the rooms finished: all of them, and
// those in which the guess came from a player who had been cut off.
func (r *rush) wait(t *testing.T, since time.Time) (all, cutOff timings) {
	t.Helper()
	must(t, r.playing.Wait())
	for _, f := range r.finishes {
		waited := max(0, f.at.Sub(since))
		all = append(all, waited)
		if f.cutOff {
			cutOff = append(cutOff, waited)
		}
	}
	return all, cutOff
}
