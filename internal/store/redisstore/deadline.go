package redisstore

import (
	"context"
	"fmt"
	"sync"
	"time"

	"hangmand/internal/store"
)

const (
	// callTimeout is a little short of store.Timeout, so that a call returns within that.
	callTimeout = store.Timeout - 100*time.Millisecond
	// Calls that start within deadlineGrain of one another share a deadline.
	deadlineGrain = 200 * time.Millisecond
)

var errTimeout = fmt.Errorf("no answer from Redis: %w", context.DeadlineExceeded)

// deadlines bounds calls without a timer for each: those that start at about
// the same time share one context.
type deadlines struct {
	parent context.Context

	mu      sync.Mutex
	current context.Context
	made    time.Time
}

// next returns a context that ends within store.Timeout, or when the store closes.
func (d *deadlines) next() context.Context {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.current == nil || time.Since(d.made) > deadlineGrain {
		ctx, release := context.WithTimeoutCause(d.parent, callTimeout, errTimeout)
		context.AfterFunc(ctx, release) // many calls use the context, so none of them may cancel it
		d.current, d.made = ctx, time.Now()
	}
	return d.current
}

// await waits for done, unless the caller's context or the deadline ends first.
func await(ctx, deadline context.Context, done <-chan struct{}) error {
	select {
	case <-done:
		return nil
	case <-ctx.Done():
		return context.Cause(ctx)
	case <-deadline.Done():
		return context.Cause(deadline)
	}
}
