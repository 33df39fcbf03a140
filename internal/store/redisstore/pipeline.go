package redisstore

import (
	"context"
	"slices"
	"sync"

	"github.com/redis/go-redis/v9"
)

// pipeline sends the commands of concurrent callers together. A command is not
// held back to fill a batch: those that arrive during one round trip go in the next.
type pipeline struct {
	client  redis.UniversalClient
	arrived chan struct{} // holds a signal while the queue may not be empty

	mu    sync.Mutex
	queue []request
}

type request struct {
	commands []*command
	caller   context.Context // ends when the caller stops waiting
	done     chan struct{}   // closed once each command has its reply or its error
}

func newPipeline(client redis.UniversalClient) *pipeline {
	return &pipeline{client: client, arrived: make(chan struct{}, 1)}
}

// send queues commands. The caller must not read them until the channel is closed.
func (p *pipeline) send(ctx context.Context, commands []*command) <-chan struct{} {
	done := make(chan struct{})
	p.mu.Lock()
	p.queue = append(p.queue, request{commands, ctx, done})
	p.mu.Unlock()
	signal(p.arrived)
	return done
}

func (p *pipeline) run(ctx context.Context) {
	var batch []request
	for {
		select {
		case <-ctx.Done():
			return
		case <-p.arrived:
		}
		p.mu.Lock()
		batch, p.queue = p.queue, batch[:0]
		p.mu.Unlock()
		p.exchange(ctx, batch)
		clear(batch)
	}
}

func (p *pipeline) exchange(ctx context.Context, batch []request) {
	// A command whose caller gave up while it was in the queue is not sent.
	batch = slices.DeleteFunc(batch, func(r request) bool { return r.caller.Err() != nil })
	ctx, cancel := withCallTimeout(ctx)
	defer cancel()
	p.roundTrip(ctx, batch, func(*command) bool { return true })
	p.roundTrip(ctx, batch, (*command).includeSource)
	for _, r := range batch {
		close(r.done)
	}
}

// roundTrip sends the chosen commands, if any. Each keeps its own error.
func (p *pipeline) roundTrip(ctx context.Context, batch []request, chosen func(*command) bool) {
	var commands []redis.Cmder
	for _, r := range batch {
		for _, c := range r.commands {
			if chosen(c) {
				commands = append(commands, c)
			}
		}
	}
	if len(commands) == 0 {
		return
	}
	pipe := p.client.Pipeline()
	_ = pipe.BatchProcess(ctx, commands...)
	_, _ = pipe.Exec(ctx)
}

// signal wakes the reader of c without blocking. One waiting signal is enough.
func signal(c chan<- struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}
