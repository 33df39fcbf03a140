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
// is slow to agree, the room goes on with the sweep alone until it does.
func (r *liveRoom) subscribe() {
	var ctx context.Context
	ctx, r.unsubscribe = context.WithCancel(r.hub.ctx)
	var late atomic.Bool
	subscribed := make(chan struct{})
	r.hub.running.Go(func() {
		cancel := r.keepSubscribing(ctx)
		if cancel == nil {
			return
		}
		context.AfterFunc(ctx, cancel)
		close(subscribed)
		if late.Load() {
			r.inbox.remind(reload) // a commit may have fallen between the load and now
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
func (r *liveRoom) keepSubscribing(ctx context.Context) (cancel func()) {
	for {
		cancel, err := r.hub.cfg.Store.Subscribe(ctx, r.code, r.hear)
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

func (r *liveRoom) hear(notice store.Notice) {
	if !r.proposed(notice.ID) {
		r.inbox.notify(notice)
	}
}
