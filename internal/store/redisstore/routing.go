package redisstore

import (
	"context"
	"errors"
	"sync"

	"github.com/redis/go-redis/v9"
)

// lane puts commits and large reads on separate connections, so that no guess waits behind a long read.
type lane int

const (
	urgent lane = iota
	bulky
)

// route names a pipeline. On a Cluster each master has pipelines of its own, so
// that a master that is down delays only its own rooms.
type route struct {
	lane   lane
	master string
}

// pipelines starts a pipeline for each route when it is first used.
type pipelines struct {
	client  redis.UniversalClient
	running context.Context

	mu      sync.Mutex
	byRoute map[route]*pipeline
	workers sync.WaitGroup
}

// do runs one command and returns its reply.
func (s *Store) do(ctx context.Context, lane lane, c *command) (any, error) {
	if err := s.doAll(ctx, lane, c); err != nil {
		return nil, err
	}
	if err := s.retryIfFull(ctx, lane, c); err != nil {
		return nil, err
	}
	return c.Val(), nil
}

// doAll runs commands, each of which then has its reply or its own error.
// After an error from doAll itself they may still be in flight.
func (s *Store) doAll(ctx context.Context, lane lane, commands ...*command) error {
	ctx, cancel := withCallTimeout(ctx)
	defer cancel()
	if err := errors.Join(ctx.Err(), context.Cause(s.running)); err != nil {
		return err
	}
	clusterClient, sharded := s.client.(*redis.ClusterClient)
	if !sharded {
		return s.await(ctx, s.pipelines.get(route{lane: lane}).send(ctx, commands))
	}
	shares := map[route][]*command{}
	for _, c := range commands {
		master, err := clusterClient.MasterForKey(ctx, c.key)
		if err != nil {
			return err
		}
		r := route{lane, master.Options().Addr}
		shares[r] = append(shares[r], c)
	}
	var sent []<-chan struct{}
	for r, share := range shares {
		sent = append(sent, s.pipelines.get(r).send(ctx, share))
	}
	for _, done := range sent {
		if err := s.await(ctx, done); err != nil {
			return err
		}
	}
	return nil
}

func withCallTimeout(ctx context.Context) (context.Context, context.CancelFunc) {
	return context.WithTimeoutCause(ctx, callTimeout, errTimeout)
}

// await waits for done, unless ctx ends or the store is closed first.
func (s *Store) await(ctx context.Context, done <-chan struct{}) error {
	select {
	case <-done:
		return nil
	case <-ctx.Done():
		return context.Cause(ctx)
	case <-s.running.Done():
		return errClosed
	}
}

func (ps *pipelines) get(r route) *pipeline {
	ps.mu.Lock()
	defer ps.mu.Unlock()
	p := ps.byRoute[r]
	if p == nil {
		p = newPipeline(ps.client)
		ps.byRoute[r] = p
		ps.workers.Go(func() { p.run(ps.running) })
	}
	return p
}

// wait returns once the pipelines have stopped, after running has ended.
func (ps *pipelines) wait() {
	ps.mu.Lock()
	defer ps.mu.Unlock()
	ps.workers.Wait()
}
