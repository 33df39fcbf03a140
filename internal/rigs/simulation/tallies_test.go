package simulation

import (
	"context"
	"maps"
	"time"
)

type storedTallies struct {
	byNode map[string][]byte
	expiry time.Time
}

func (m *memory) SwapTallies(ctx context.Context, code, node string, tally []byte, ttl time.Duration) (map[string][]byte, error) {
	tallies := map[string][]byte{}
	return tallies, m.do(ctx, func() error {
		if kept := m.tallies[code]; m.standing(kept.expiry) {
			maps.Copy(tallies, kept.byNode)
		}
		if len(tally) > 0 {
			tallies[node] = tally
			m.tallies[code] = storedTallies{maps.Clone(tallies), m.now().Add(ttl)}
		}
		delete(tallies, node)
		return nil
	})
}

func (l link) SwapTallies(ctx context.Context, code, node string, tally []byte, ttl time.Duration) (map[string][]byte, error) {
	return call(ctx, l, "tallies"+code, func(ctx context.Context) (map[string][]byte, error) {
		return l.memory.SwapTallies(ctx, code, node, tally, ttl)
	})
}
