package redisstore

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"
)

// A lease is one key, which is all that the first release writes and reads. On a
// Cluster each master also has a copy, so that no one master decides whether a
// node is alive.
const (
	// A copy stays this long after it has run out. It then shows that its node has
	// died, where no copy at all may only mean a node of the first release.
	lapsedFor = time.Hour
	// stragglerPatience is how long the other masters are waited for, once one has answered.
	stragglerPatience = 300 * time.Millisecond
)

var errStraggler = errors.New("this master is slower than the others")

// Renew implements store.Leases. It shares the commits' pipelines, so a stall there
// fails it too. On a Cluster one master's answer is enough.
func (s *Store) Renew(ctx context.Context, node string, ttl time.Duration) (time.Time, error) {
	if err := ctx.Err(); err != nil {
		return time.Time{}, err
	}
	var renewals []func() (any, error)
	for m := range s.masters.all(ctx) {
		renewals = append(renewals, func() (any, error) { return s.renewCopy(m, node, ttl+lapsedFor) })
	}
	renewals = append(renewals, func() (any, error) {
		return s.do(background, urgent, renewScript.command(leasePrefix+node, milliseconds(ttl)))
	})
	replies := gather(ctx, renewals)
	// The time is the first master's, so that it is the same for all nodes.
	first := slices.IndexFunc(replies, func(r reply) bool { return r.err == nil })
	if first < 0 {
		return time.Time{}, replies[len(replies)-1].err
	}
	if err := s.checkHeadroom(ctx); err != nil {
		return time.Time{}, err
	}
	return decodeTime(replies[first].value)
}

// renewCopy is also how the node learns whether a master answers.
func (s *Store) renewCopy(m master, node string, ttl time.Duration) (any, error) {
	clock, err := s.do(background, urgent, renewScript.command(leasePrefix+node+m.tag, milliseconds(ttl)))
	s.masters.record(m, err)
	return clock, err
}

func decodeTime(value any) (time.Time, error) {
	var seconds, microseconds int64
	if _, err := fmt.Sscanf(fmt.Sprint(value), "[%d %d]", &seconds, &microseconds); err != nil {
		return time.Time{}, fmt.Errorf("unexpected time %v from Redis", value)
	}
	return time.Unix(seconds, microseconds*int64(time.Microsecond)), nil
}

// Alive implements store.Leases.
func (s *Store) Alive(ctx context.Context, nodes []string) ([]bool, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	tags := []string{""}
	for m := range s.masters.answering(ctx) {
		tags = append(tags, m.tag)
	}
	var lookups []func() (any, error)
	for _, node := range nodes {
		for _, tag := range tags {
			lookups = append(lookups, func() (any, error) { return s.do(background, urgent, newCommand("pttl", leasePrefix+node+tag)) })
		}
	}
	replies := gather(ctx, lookups)
	if len(replies) > 0 && !slices.ContainsFunc(replies, func(r reply) bool { return r.err == nil }) {
		return nil, replies[0].err
	}
	var alive []bool
	for ofNode := range slices.Chunk(replies, len(tags)) {
		alive = append(alive, stands(ofNode[0], ofNode[1:]))
	}
	return alive, nil
}

// stands judges a lease by the milliseconds that it and its copies have left. A
// node counts as alive unless there is evidence that it has died.
func stands(lease reply, copies []reply) bool {
	const missing = int64(-2)
	if lease.err == nil && lease.value != missing {
		return true
	}
	lapsed := lease.err == nil
	for _, c := range copies {
		left, answered := c.value.(int64)
		if left > lapsedFor.Milliseconds() {
			return true
		}
		lapsed = lapsed || answered && left != missing
	}
	return !lapsed
}

type reply struct {
	value any
	err   error
}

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
