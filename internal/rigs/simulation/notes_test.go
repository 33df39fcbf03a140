package simulation

import (
	"context"
	"maps"
	"time"
)

type storedNotes struct {
	byNode map[string][]byte
	expiry time.Time
}

func (m *memory) SwapNotes(ctx context.Context, code, node string, note []byte, ttl time.Duration) (map[string][]byte, error) {
	notes := map[string][]byte{}
	return notes, m.do(ctx, func() error {
		if kept := m.notes[code]; m.standing(kept.expiry) {
			maps.Copy(notes, kept.byNode)
		}
		if len(note) > 0 {
			notes[node] = note
			m.notes[code] = storedNotes{maps.Clone(notes), m.now().Add(ttl)}
		}
		delete(notes, node)
		return nil
	})
}

func (l link) SwapNotes(ctx context.Context, code, node string, note []byte, ttl time.Duration) (map[string][]byte, error) {
	return call(ctx, l, "notes"+code, func(ctx context.Context) (map[string][]byte, error) {
		return l.memory.SwapNotes(ctx, code, node, note, ttl)
	})
}
