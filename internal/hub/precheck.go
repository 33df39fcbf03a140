package hub

import (
	"context"
	"sync"

	"hangmand/internal/store"
)

// precheck asks the store, for arriving watchers, whether a room's cache is
// current. The room would otherwise ask before each welcome, and keep the players
// waiting meanwhile. It runs on the sessions' goroutines, and those who arrive
// during one question share the next.
type precheck struct {
	mu            sync.Mutex
	next, running *question
}

type question struct {
	done     chan struct{}
	sighting sighting
	err      error
}

// sighting is the commit that the store had at some moment after a command came.
type sighting struct {
	stored store.CommitID // 0 if nobody has looked
	cached bool           // the cache had it already
}

// confirms reports whether a cache that is now at a commit has all that was sighted.
func (s sighting) confirms(cached store.CommitID) bool { return s.cached || s.stored == cached }

// sight does not ask for a node's first watcher, who needs a commit anyway.
func (p *precheck) sight(c *cache) (sighting, error) {
	head := c.published.Load()
	if head == nil {
		return sighting{}, nil
	}
	if _, listed := head.state.Watchers()[c.hub.lease.Node()]; !listed {
		return sighting{}, nil
	}
	p.mu.Lock()
	q, earlier, leads := p.next, p.running, p.next == nil
	if leads {
		q = &question{done: make(chan struct{})}
		p.next = q
	}
	p.mu.Unlock()
	if leads {
		p.askStore(c, q, earlier)
	}
	<-q.done
	return q.sighting, q.err
}

// askStore answers q, once the earlier question is out of the way.
func (p *precheck) askStore(c *cache, q, earlier *question) {
	defer close(q.done)
	ctx, cancel := context.WithTimeout(c.hub.ctx, store.Timeout)
	defer cancel()
	if earlier != nil {
		<-earlier.done
	}
	p.mu.Lock()
	p.next, p.running = nil, q
	p.mu.Unlock()

	before := c.published.Load()
	ids, err := c.hub.cfg.Store.Check(ctx, []store.Probe{{Code: c.code, Lifetime: before.state.Lifetime()}})
	if q.err = err; err == nil {
		q.sighting = sighting{stored: ids[0], cached: ids[0] == before.id}
	}
}
