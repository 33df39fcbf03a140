package boltstore

import (
	"context"
	"maps"
	"sync"
	"time"
)

type leases struct {
	mu       sync.Mutex
	expiries map[string]time.Time // by node
}

// Renew implements store.Leases.
func (s *Store) Renew(ctx context.Context, node string, ttl time.Duration) (time.Time, error) {
	if err := s.checkHeadroom(ctx); err != nil {
		return time.Time{}, err
	}
	now := s.now()
	s.leases.mu.Lock()
	defer s.leases.mu.Unlock()
	s.leases.expiries[node] = now.Add(ttl)
	return now, nil
}

// Alive implements store.Leases.
func (s *Store) Alive(ctx context.Context, nodes []string) ([]bool, error) {
	if err := s.usable(ctx); err != nil {
		return nil, err
	}
	s.leases.mu.Lock()
	defer s.leases.mu.Unlock()
	alive := make([]bool, len(nodes))
	for i, node := range nodes {
		alive[i] = s.leases.expiries[node].After(s.now())
	}
	return alive, nil
}

func (l *leases) sweep(now time.Time) {
	l.mu.Lock()
	defer l.mu.Unlock()
	maps.DeleteFunc(l.expiries, func(_ string, expiry time.Time) bool { return !expiry.After(now) })
}
