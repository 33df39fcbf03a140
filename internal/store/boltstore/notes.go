package boltstore

import (
	"context"
	"maps"
	"sync"
	"time"
)

type notes struct {
	mu     sync.Mutex
	byRoom map[string]roomNotes
}

type roomNotes struct {
	byNode map[string][]byte
	expiry time.Time
}

// SwapNotes implements store.Notes.
func (s *Store) SwapNotes(ctx context.Context, code, node string, note []byte, ttl time.Duration) (map[string][]byte, error) {
	if err := s.usable(ctx); err != nil {
		return nil, err
	}
	n, now := &s.notes, s.now()
	n.mu.Lock()
	defer n.mu.Unlock()
	byNode := map[string][]byte{}
	if kept := n.byRoom[code]; kept.expiry.After(now) {
		maps.Copy(byNode, kept.byNode)
	}
	if len(note) > 0 {
		if n.byRoom == nil {
			n.byRoom = map[string]roomNotes{}
		}
		byNode[node] = note
		n.byRoom[code] = roomNotes{maps.Clone(byNode), now.Add(ttl)}
	}
	delete(byNode, node)
	return byNode, nil
}

func (n *notes) sweep(now time.Time) {
	n.mu.Lock()
	defer n.mu.Unlock()
	maps.DeleteFunc(n.byRoom, func(_ string, kept roomNotes) bool { return !kept.expiry.After(now) })
}
