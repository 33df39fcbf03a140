package hub

import (
	"maps"
	"slices"
	"time"

	"hangmand/internal/store"
)

const (
	sweepEvery     = 2 * time.Second
	probesPerCheck = 500
)

// sweepUntilClosed is the safety net under pub/sub. A lost last notice leaves
// no gap to see, and a game of turns would wait for it for ever.
func (h *Hub) sweepUntilClosed() {
	ticker := time.NewTicker(sweepEvery)
	defer ticker.Stop()
	for n := 0; ; n++ {
		select {
		case <-h.ctx.Done():
			return
		case <-ticker.C:
		}
		if h.lease.Up() {
			h.sweep(n%2 == 0)
		}
	}
}

// sweep reminds the rooms of dead nodes and of their listings, and checks the
// quiet ones against the store, which also keeps them from expiring.
func (h *Hub) sweep(renewListings bool) {
	var quiet []*liveRoom
	others, dead := map[string]struct{}{}, h.lease.Dead()
	for _, r := range h.liveRooms() {
		head := r.published.Load()
		if head == nil {
			continue
		}
		for _, node := range head.state.Nodes() {
			others[node] = struct{}{}
			if _, isDead := dead[node]; isDead {
				r.inbox.remind(attend)
			}
		}
		if renewListings && head.state.Public() {
			r.inbox.remind(relist)
		}
		if !r.confirmed.Swap(false) {
			quiet = append(quiet, r)
		}
	}
	delete(others, h.lease.Node())
	h.lease.Watch(slices.Collect(maps.Keys(others)))

	for rooms := range slices.Chunk(quiet, probesPerCheck) {
		probes := make([]store.Probe, len(rooms))
		for i, r := range rooms {
			probes[i] = store.Probe{Code: r.code, Lifetime: r.published.Load().state.Lifetime()}
		}
		ids, err := h.cfg.Store.Check(h.ctx, probes)
		if err != nil {
			return // the next sweep tries again
		}
		for i, r := range rooms {
			if ids[i] != r.published.Load().id {
				r.inbox.remind(reload)
			}
		}
	}
}
