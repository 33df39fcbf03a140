//go:build chaos

package chaos

import (
	"context"
	"fmt"
	"math/rand/v2"
	"net"
	"sync/atomic"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"hangmand/internal/rigs/moves"
	"hangmand/internal/wire"
)

const (
	roomSize = 8

	// A player thinks for between one and three times this long.
	shortestThought = 400 * time.Millisecond
	// One move in this many comes with a line of chat.
	movesPerChat = 3
)

// crowd is the rooms in play on a cluster, in all modes. Each has an address of its own.
type crowd struct {
	cluster *cluster
	tables  []*table
	guesses atomic.Int64 // acknowledged so far
	chats   atomic.Int64
}

// gather fills the rooms and starts a round in each. Their turn clocks outlast
// any test, so that whatever happens in a room was asked for by a player.
func gather(t *testing.T, c *cluster) *crowd {
	t.Helper()
	return gatherWithClock(t, c, 600)
}

func gatherWithClock(t *testing.T, c *cluster, turnSeconds int) *crowd {
	t.Helper()
	cr := &crowd{cluster: c, tables: make([]*table, sized(70, 200))}
	ctx := patiently(t)
	var seating errgroup.Group
	for i := range cr.tables {
		seating.Go(func() (err error) {
			settings := wire.SettingsChange{"mode": moves.Modes[i%len(moves.Modes)], "turnSeconds": turnSeconds}
			cr.tables[i], err = seatTable(ctx, c.nodes, net.IPv4(127, 0, 1, byte(i+1)), roomSize, settings)
			t.Cleanup(cr.tables[i].close)
			return err
		})
	}
	must(t, seating.Wait())
	cr.each(t, func(ctx context.Context, tb *table) error {
		if err := tb.adopt(ctx, c.stored); err != nil {
			return err
		}
		_, _, err := tb.move(ctx)
		return err
	})
	return cr
}

// each does something at all tables at once, and waits for them.
func (cr *crowd) each(t *testing.T, do func(context.Context, *table) error) {
	t.Helper()
	must(t, cr.start(patiently(t), do).Wait())
}

func (cr *crowd) start(ctx context.Context, do func(context.Context, *table) error) *errgroup.Group {
	var group errgroup.Group
	for _, tb := range cr.tables {
		group.Go(func() error {
			if err := do(ctx, tb); err != nil {
				return fmt.Errorf("room %s: %w", tb.code, err)
			}
			return nil
		})
	}
	return &group
}

// play has every room think and make a move.
func (cr *crowd) play(t *testing.T) {
	t.Helper()
	cr.each(t, func(ctx context.Context, tb *table) error {
		time.Sleep(shortestThought + rand.N(2*shortestThought))
		_, _, err := cr.takeTurn(ctx, tb)
		return err
	})
}

func (cr *crowd) takeTurn(ctx context.Context, tb *table) (*player, wire.Command, error) {
	if rand.N(movesPerChat) == 0 {
		if err := tb.chat(ctx); err != nil {
			return nil, wire.Command{}, err
		}
		cr.chats.Add(1)
	}
	mover, cmd, err := tb.move(ctx)
	if isGuess(cmd) {
		cr.guesses.Add(1)
	}
	return mover, cmd, err
}

// audit checks every room, and returns why connections were lost since the last time.
func (cr *crowd) audit(t *testing.T) (losses []error) {
	t.Helper()
	cr.each(t, func(ctx context.Context, tb *table) error {
		if err := tb.rollCall(ctx); err != nil {
			return err
		}
		return tb.audit(ctx, cr.cluster.stored)
	})
	for _, tb := range cr.tables {
		losses = append(losses, tb.takeLosses()...)
	}
	return losses
}

// auditUnbroken also requires that every socket stayed open.
func (cr *crowd) auditUnbroken(t *testing.T) {
	t.Helper()
	if losses := cr.audit(t); len(losses) > 0 {
		t.Fatalf("%d sockets closed, the first with: %v", len(losses), losses[0])
	}
}
