package boltstore

import (
	"context"
	"maps"
	"sync"
	"time"
)

// Renew implements store.Leases.
func (s *Store) Renew(ctx context.Context, node string, ttl time.Duration) (time.Time, error) {
	if err := s.checkHeadroom(ctx); err != nil {
		return time.Time{}, err
	}
	now := s.now()
	s.leases.put(node, struct{}{}, now.Add(ttl))
	return now, nil
}

// Alive implements store.Leases.
func (s *Store) Alive(ctx context.Context, nodes []string) ([]bool, error) {
	if err := s.usable(ctx); err != nil {
		return nil, err
	}
	standing := s.leases.standing(s.now())
	alive := make([]bool, len(nodes))
	for i, node := range nodes {
		_, alive[i] = standing[node]
	}
	return alive, nil
}

// List implements store.Directory.
func (s *Store) List(ctx context.Context, code string, listing []byte, ttl time.Duration) error {
	if err := s.usable(ctx); err != nil {
		return err
	}
	s.listings.put(code, listing, s.now().Add(ttl))
	return nil
}

// Unlist implements store.Directory.
func (s *Store) Unlist(ctx context.Context, code string) error {
	return s.List(ctx, code, nil, 0)
}

// Listings implements store.Directory.
func (s *Store) Listings(ctx context.Context) ([][]byte, error) {
	if err := s.usable(ctx); err != nil {
		return nil, err
	}
	var listings [][]byte
	for _, listing := range s.listings.standing(s.now()) {
		listings = append(listings, listing)
	}
	return listings, nil
}

// expiring is a map whose entries each last until their own time.
type expiring[V any] struct {
	mu      sync.Mutex
	entries map[string]entry[V]
}

type entry[V any] struct {
	value  V
	expiry time.Time
}

func (m *expiring[V]) put(key string, value V, expiry time.Time) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.entries == nil {
		m.entries = map[string]entry[V]{}
	}
	m.entries[key] = entry[V]{value, expiry}
}

func (m *expiring[V]) standing(now time.Time) map[string]V {
	m.mu.Lock()
	defer m.mu.Unlock()
	values := make(map[string]V, len(m.entries))
	for key, e := range m.entries {
		if e.expiry.After(now) {
			values[key] = e.value
		}
	}
	return values
}

func (m *expiring[V]) sweep(now time.Time) {
	m.mu.Lock()
	defer m.mu.Unlock()
	maps.DeleteFunc(m.entries, func(_ string, e entry[V]) bool { return !e.expiry.After(now) })
}
