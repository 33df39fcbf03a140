package redisstore

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"slices"
	"time"
)

// A lease is a key that expires unless its node renews it. On a Cluster each master
// has a copy, so that no one master decides whether a node is alive.

// stragglerPatience is how long the other masters are waited for, once one has answered.
const stragglerPatience = 300 * time.Millisecond

var (
	errStraggler = errors.New("this master is slower than the others")
	errNoMaster  = errors.New("no master of the Cluster answers")
)

// Renew implements store.Leases. It shares the commits' pipelines, so a stall there
// fails it too. On a Cluster one master's answer is enough.
func (s *Store) Renew(ctx context.Context, node string, ttl time.Duration) (time.Time, error) {
	if err := ctx.Err(); err != nil {
		return time.Time{}, err
	}
	var renewals []func() (any, error)
	for _, m := range s.leaseHolders(s.masters.all(ctx)) {
		renewals = append(renewals, func() (any, error) { return s.renewOn(m, node, ttl) })
	}
	if len(renewals) == 0 {
		return time.Time{}, errNoMaster
	}
	replies := gather(ctx, renewals)
	// The time is the first master's, so that it is the same for all nodes.
	first := slices.IndexFunc(replies, reply.answered)
	if first < 0 {
		return time.Time{}, replies[len(replies)-1].err
	}
	if err := s.checkHeadroom(ctx); err != nil {
		return time.Time{}, err
	}
	return decodeTime(replies[first].value)
}

// leaseHolders lists the given masters of a Cluster. For a single server it lists
// the zero master, whose empty tag leaves a key as it is.
func (s *Store) leaseHolders(ofCluster iter.Seq[master]) []master {
	if s.masters.cluster == nil {
		return []master{{}}
	}
	return slices.Collect(ofCluster)
}

// renewOn is also how the node learns whether a Cluster's master answers.
func (s *Store) renewOn(m master, node string, ttl time.Duration) (any, error) {
	clock, err := s.do(background, urgent, renewScript.command(leasePrefix+node+m.tag, milliseconds(ttl)))
	if m.Client != nil && s.running.Err() == nil { // Close fails every call, whatever the master does
		s.masters.record(m, err)
	}
	return clock, err
}

func decodeTime(value any) (time.Time, error) {
	var seconds, microseconds int64
	if _, err := fmt.Sscanf(fmt.Sprint(value), "[%d %d]", &seconds, &microseconds); err != nil {
		return time.Time{}, fmt.Errorf("unexpected time %v from Redis", value)
	}
	return time.Unix(seconds, microseconds*int64(time.Microsecond)), nil
}

// Alive implements store.Leases. A node is dead if a master answers, and none has its lease.
func (s *Store) Alive(ctx context.Context, nodes []string) ([]bool, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	holders := s.leaseHolders(s.masters.answering(ctx))
	if len(holders) == 0 {
		return nil, errNoMaster
	}
	var lookups []func() (any, error)
	for _, node := range nodes {
		for _, m := range holders {
			lookups = append(lookups, func() (any, error) { return s.do(background, urgent, newCommand("exists", leasePrefix+node+m.tag)) })
		}
	}
	replies := gather(ctx, lookups)
	if len(replies) > 0 && !slices.ContainsFunc(replies, reply.answered) {
		return nil, replies[0].err
	}
	var alive []bool
	for copies := range slices.Chunk(replies, len(holders)) {
		found := slices.ContainsFunc(copies, func(r reply) bool { return r.value == int64(1) })
		alive = append(alive, found || !slices.ContainsFunc(copies, reply.answered))
	}
	return alive, nil
}

type reply struct {
	value any
	err   error
}

func (r reply) answered() bool { return r.err == nil }

// gather makes the calls at once, and returns their replies in order. It leaves
// stragglers to finish by themselves, so that a silent master delays it only briefly.
func gather(ctx context.Context, calls []func() (any, error)) []reply {
	type arrival struct {
		index int
		reply
	}
	arrivals := make(chan arrival, len(calls))
	replies := make([]reply, len(calls))
	for i, call := range calls {
		replies[i].err = errStraggler
		go func() {
			value, err := call()
			arrivals <- arrival{i, reply{value, err}}
		}()
	}
	var impatience <-chan time.Time
	for range calls {
		select {
		case a := <-arrivals:
			if replies[a.index] = a.reply; a.err == nil && impatience == nil {
				impatience = time.After(stragglerPatience)
			}
		case <-impatience:
			return replies
		case <-ctx.Done():
			return slices.Repeat([]reply{{err: ctx.Err()}}, len(calls))
		}
	}
	return replies
}
