package hub

import (
	"context"
	"sync"

	"hangmand/internal/store"
)

// precheck asks the store, for arriving watchers, whether a room's cache is
// current. The room would otherwise ask before each welcome, and keep the players
// waiting meanwhile. It runs on the sessions' goroutines. Only one call to the store
// is under way at a time, and all who arrive during it share the next.
type precheck struct {
	mu            sync.Mutex
	next, running *sharedCheck
}

// sharedCheck is one call to the store. Its other fields are set before done is closed.
type sharedCheck struct {
	done   chan struct{}
	result checkResult
	err    error
}

// checkResult is what the store had at some moment after a watcher arrived. The
// zero value means that nobody has looked.
type checkResult struct {
	stored     store.CommitID
	wasCurrent bool // the cache had that commit already
}

// confirms reports whether a cache that is now at the given commit is at least as
// new as the store was when the watcher arrived.
func (c checkResult) confirms(cached store.CommitID) bool { return c.wasCurrent || c.stored == cached }

// check asks nothing for a node's first watcher in a room: admitting them takes a
// commit, which fails if the cache is stale.
func (p *precheck) check(c *cache) (checkResult, error) {
	head := c.published.Load()
	if head == nil {
		return checkResult{}, nil
	}
	if _, listed := head.state.Watchers()[c.hub.lease.Node()]; !listed {
		return checkResult{}, nil
	}
	p.mu.Lock()
	earlier, first := p.running, p.next == nil
	if first {
		p.next = &sharedCheck{done: make(chan struct{})}
	}
	shared := p.next
	p.mu.Unlock()
	if first {
		p.askStore(c, shared, earlier)
	}
	<-shared.done
	return shared.result, shared.err
}

// askStore makes the shared call, once the earlier one is over.
func (p *precheck) askStore(c *cache, shared, earlier *sharedCheck) {
	defer close(shared.done)
	ctx, cancel := context.WithTimeout(c.hub.ctx, store.Timeout)
	defer cancel()
	if earlier != nil {
		<-earlier.done
	}
	p.mu.Lock()
	p.next, p.running = nil, shared
	p.mu.Unlock()

	before := c.published.Load()
	ids, err := c.hub.cfg.Store.Check(ctx, []store.Probe{{Code: c.code, Lifetime: before.state.Lifetime()}})
	if shared.err = err; err == nil {
		shared.result = checkResult{stored: ids[0], wasCurrent: ids[0] == before.id}
	}
}
