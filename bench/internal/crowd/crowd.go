// Package crowd is the load generator: rooms of players who speak the public
// protocol. A move is over only when every client in its room has its event, and
// any gap, repeat, refusal or lost connection fails the whole crowd.
package crowd

import (
	"context"
	"errors"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"hangmand/internal/wire"
)

const (
	// patience is how long an entry or a move may take.
	patience = 30 * time.Second
	// orderly is how many enter at a time when their entry is not what is measured.
	orderly = 64
	// The clock runs, as it does for people, but outlasts any workload.
	turnSeconds = 600
)

// Config describes a crowd.
type Config struct {
	URLs    []string // of the nodes' sockets; each room's clients take them in turn
	Dialect Dialect  // nil for hangmand's own
	Rooms   int
	Seats   int // in each room
	// Proxied means that a URL may lead to several nodes. The maker of each room
	// then comes back through a socket that names it, before the others join.
	Proxied bool
}

// Crowd is a set of rooms with their clients. Call one method at a time.
type Crowd struct {
	cfg   Config
	rooms []*room

	received atomic.Int64 // bytes of the messages to each room's host

	ctx  context.Context // ends with the first failure, or with Close
	fail context.CancelCauseFunc
}

// Gather makes the rooms and seats their players.
func Gather(ctx context.Context, cfg Config) (*Crowd, error) {
	if len(cfg.URLs) == 0 || cfg.Rooms < 1 || cfg.Seats < 1 {
		return nil, errors.New("a crowd needs a URL, a room and a seat")
	}
	if cfg.Dialect == nil {
		cfg.Dialect = native{}
	}
	c := &Crowd{cfg: cfg}
	c.ctx, c.fail = context.WithCancelCause(ctx)
	for range cfg.Rooms {
		c.rooms = append(c.rooms, newRoom(c))
	}
	if err := each(c, c.rooms, orderly, (*room).fill); err != nil {
		c.Close()
		return nil, err
	}
	return c, nil
}

// Watch adds n watchers to the first room, all at once.
func (c *Crowd) Watch(n int) error {
	r := c.rooms[0]
	for range n {
		r.addClient()
	}
	return each(c, r.clients[len(r.clients)-n:], n, func(watcher *client) error {
		return watcher.enterAt(r.seq, wire.Command{Type: wire.Join, Room: r.code, Watch: true})
	})
}

// HangUp drops every connection, and leaves the seats taken.
func (c *Crowd) HangUp() {
	for _, r := range c.rooms {
		for _, client := range r.clients {
			client.hangUp()
		}
	}
}

// Resume brings back all players at once after HangUp, by way of new URLs. Each
// must find the room as they left it.
func (c *Crowd) Resume(urls []string) error {
	c.cfg.URLs = urls
	var players []*client
	for _, r := range c.rooms {
		players = append(players, r.players()...)
	}
	return each(c, players, len(players), (*client).resume)
}

// Received returns the bytes of all messages so far to one player of each room.
func (c *Crowd) Received() int { return int(c.received.Load()) }

// Err returns the first failure, which may have come between two calls.
func (c *Crowd) Err() error { return context.Cause(c.ctx) }

// Close drops every connection for good.
func (c *Crowd) Close() {
	c.fail(nil)
	c.HangUp()
}

// each runs do on all items, limit at a time. A failure ends the others' waits.
func each[T any](c *Crowd, items []T, limit int, do func(T) error) error {
	var group errgroup.Group
	group.SetLimit(limit)
	for _, item := range items {
		group.Go(func() error {
			if err := do(item); err != nil {
				c.fail(err)
			}
			return c.Err()
		})
	}
	return group.Wait()
}
