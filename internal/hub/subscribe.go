package hub

import (
	"context"
	"sync/atomic"
	"time"

	"hangmand/internal/store"
)

// subscribePatience is how long a room's first load waits for its subscription.
const subscribePatience = 250 * time.Millisecond

// subscribe asks for the room's notices. They are only hints, so if the store
// is slow to subscribe, the room goes ahead and relies on the sweep meanwhile.
func (c *cache) subscribe() {
	var ctx context.Context
	ctx, c.unsubscribe = context.WithCancel(c.hub.ctx)
	var late atomic.Bool
	subscribed := make(chan struct{})
	c.hub.running.Go(func() {
		cancel := c.keepSubscribing(ctx)
		if cancel == nil {
			return
		}
		context.AfterFunc(ctx, cancel)
		close(subscribed)
		if late.Load() {
			c.inbox.askReload() // a commit may have fallen between the load and now
		}
	})
	select {
	case <-subscribed:
	case <-ctx.Done():
	case <-time.After(subscribePatience):
		late.Store(true)
	}
}

// keepSubscribing returns nil if ctx ends first.
func (c *cache) keepSubscribing(ctx context.Context) (cancel func()) {
	for {
		cancel, err := c.hub.cfg.Store.Subscribe(ctx, c.code, c.hear)
		if err == nil {
			return cancel
		}
		select {
		case <-ctx.Done():
			return nil
		case <-time.After(sweepEvery):
		}
	}
}

func (c *cache) hear(notice store.Notice) {
	if !c.wrote(notice.ID) {
		c.inbox.notify(notice)
	}
}

func (c *cache) close() {
	if c.unsubscribe != nil {
		c.unsubscribe()
	}
}
