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

// sweepUntilClosed makes up for lost notices. A room sees that one was lost when
// the next arrives, but in a game of turns there may never be a next one.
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

// sweep wakes the rooms that have somebody on a dead node, or a listing to renew.
// It also compares the rooms that have had no commit lately with the store, which
// keeps them from expiring too.
func (h *Hub) sweep(renewListings bool) {
	var quiet []*liveRoom
	others, dead := map[string]struct{}{}, h.lease.Dead()
	for _, r := range h.liveRooms() {
		head := r.cache.published.Load()
		if head == nil {
			continue
		}
		for _, node := range head.state.Nodes() {
			others[node] = struct{}{}
			if _, isDead := dead[node]; isDead {
				r.inbox.askReport()
			}
		}
		if renewListings && head.state.Public() {
			r.inbox.askRelist()
		}
		if !r.cache.confirmed.Swap(false) {
			quiet = append(quiet, r)
		}
	}
	delete(others, h.lease.Node())
	h.lease.Watch(slices.Collect(maps.Keys(others)))

	for rooms := range slices.Chunk(quiet, probesPerCheck) {
		probes := make([]store.Probe, len(rooms))
		for i, r := range rooms {
			probes[i] = store.Probe{Code: r.code, Lifetime: r.cache.published.Load().state.Lifetime()}
		}
		ids, err := h.cfg.Store.Check(h.ctx, probes)
		if err != nil {
			return // the next sweep tries again
		}
		for i, r := range rooms {
			if ids[i] != r.cache.published.Load().id {
				r.inbox.askReload()
			}
		}
	}
}
