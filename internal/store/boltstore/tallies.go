package boltstore

import (
	"context"
	"maps"
	"sync"
	"time"
)

type tallies struct {
	mu     sync.Mutex
	byRoom map[string]roomTallies
}

type roomTallies struct {
	byNode map[string][]byte
	expiry time.Time
}

// SwapTallies implements store.Tallies.
func (s *Store) SwapTallies(ctx context.Context, code, node string, tally []byte, ttl time.Duration) (map[string][]byte, error) {
	if err := s.usable(ctx); err != nil {
		return nil, err
	}
	n, now := &s.tallies, s.now()
	n.mu.Lock()
	defer n.mu.Unlock()
	byNode := map[string][]byte{}
	if kept := n.byRoom[code]; kept.expiry.After(now) {
		maps.Copy(byNode, kept.byNode)
	}
	if len(tally) > 0 {
		if n.byRoom == nil {
			n.byRoom = map[string]roomTallies{}
		}
		byNode[node] = tally
		n.byRoom[code] = roomTallies{maps.Clone(byNode), now.Add(ttl)}
	}
	delete(byNode, node)
	return byNode, nil
}

func (n *tallies) sweep(now time.Time) {
	n.mu.Lock()
	defer n.mu.Unlock()
	maps.DeleteFunc(n.byRoom, func(_ string, kept roomTallies) bool { return !kept.expiry.After(now) })
}
