package server

import (
	"context"
	"net/netip"
	"sync"

	"golang.org/x/sync/semaphore"
)

// turns lets a few jobs run at once, but only one of each network. So a network that
// sends many waits for itself, and leaves the other places free.
type turns struct {
	places *semaphore.Weighted

	mu     sync.Mutex
	queues map[netip.Prefix]*queue
}

type queue struct {
	head *semaphore.Weighted
	jobs int // guarded by turns.mu
}

func newTurns(places int64) *turns {
	return &turns{places: semaphore.NewWeighted(places), queues: map[netip.Prefix]*queue{}}
}

// take runs a job in its turn, unless the context ends first.
func (t *turns) take(ctx context.Context, from netip.Prefix, job func()) error {
	q := t.count(from, 1)
	defer t.count(from, -1)
	for _, gate := range []*semaphore.Weighted{q.head, t.places} {
		if err := gate.Acquire(ctx, 1); err != nil {
			return err
		}
		defer gate.Release(1)
	}
	job()
	return nil
}

// count changes how many jobs a network has, and forgets one that has none.
func (t *turns) count(from netip.Prefix, change int) *queue {
	t.mu.Lock()
	defer t.mu.Unlock()
	q := t.queues[from]
	if q == nil {
		q = &queue{head: semaphore.NewWeighted(1)}
		t.queues[from] = q
	}
	if q.jobs += change; q.jobs == 0 {
		delete(t.queues, from)
	}
	return q
}
