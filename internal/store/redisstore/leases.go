package redisstore

import (
	"context"
	"fmt"
	"time"
)

// Renew implements store.Leases. It shares the commits' pipeline, so a stall there fails it too.
func (s *Store) Renew(ctx context.Context, node string, ttl time.Duration) (time.Time, error) {
	renewal := renewScript.command(leasePrefix+node, milliseconds(ttl))
	if _, err := s.do(ctx, urgent, renewal); err != nil {
		return time.Time{}, err
	}
	if err := s.checkHeadroom(ctx); err != nil {
		return time.Time{}, err
	}
	clock, err := renewal.Int64Slice()
	if err != nil || len(clock) != 2 {
		return time.Time{}, fmt.Errorf("unexpected time %v from Redis", renewal.Val())
	}
	return time.Unix(clock[0], clock[1]*int64(time.Microsecond)), nil
}

// Alive implements store.Leases.
func (s *Store) Alive(ctx context.Context, nodes []string) ([]bool, error) {
	commands := make([]*command, len(nodes))
	for i, node := range nodes {
		commands[i] = newCommand("exists", leasePrefix+node)
	}
	if err := s.doAll(ctx, urgent, commands...); err != nil {
		return nil, err
	}
	alive := make([]bool, len(nodes))
	for i, c := range commands {
		var err error
		if alive[i], err = c.Bool(); err != nil {
			return nil, err
		}
	}
	return alive, nil
}
