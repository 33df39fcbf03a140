// Package hub assigns players to rooms and runs the rooms that are live on this
// node. The store is the authority: a live room is a cache with some sockets,
// which applies a command, stores the result, and only then tells anyone.
//
// To follow a guess, start at Session.Handle in session.go, and go on to
// liveRoom.step in liveroom.go.
package hub

import (
	"context"
	"crypto/rand"
	"fmt"
	"log/slog"
	"maps"
	"slices"
	"sync"
	"sync/atomic"

	"hangmand/internal/hub/audience"
	"hangmand/internal/hub/lease"
	"hangmand/internal/limit"
	"hangmand/internal/metrics"
	"hangmand/internal/room"
	"hangmand/internal/store"
	"hangmand/internal/store/space"
)

// Config is what a Hub needs. A cap of 0 is no cap.
type Config struct {
	Store   store.Store
	Space   *space.Gauge // nil: the store is never nearly full
	Words   room.Words
	Log     *slog.Logger
	Metrics *metrics.Set

	MaxRooms      int // live on this node, beyond which it makes no new one
	MaxWatchers   int // of one room, on this node
	VoteLimits    audience.Limits
	SendRate      limit.Rate // KiB that a room sends each reader, besides moves
	NoPublicRooms bool
}

// Hub is one node's share of the game.
type Hub struct {
	cfg   Config
	lease *lease.Keeper

	ctx     context.Context // ends with Close
	stop    context.CancelFunc
	running sync.WaitGroup

	lastConn atomic.Uint64
	sessions atomic.Int64

	mu       sync.Mutex
	rooms    map[string]*liveRoom
	matchers map[string]*matcher // by group
}

// New starts a hub. ctx bounds only the start; Close stops it.
func New(ctx context.Context, cfg Config) (*Hub, error) {
	keeper, err := lease.Take(ctx, cfg.Store, cfg.Log)
	if err != nil {
		return nil, fmt.Errorf("the store takes no writes: %w", err)
	}
	h := &Hub{cfg: cfg, lease: keeper, matchers: map[string]*matcher{}, rooms: map[string]*liveRoom{}}
	h.ctx, h.stop = context.WithCancel(context.WithoutCancel(ctx))
	h.storeChanged(keeper.Up())
	h.running.Go(func() { keeper.Run(h.ctx, h.idle, h.storeChanged) })
	h.running.Go(h.sweepUntilClosed)
	if cfg.Space != nil {
		h.running.Go(func() { cfg.Space.Run(h.ctx, h.idle) })
	}
	return h, nil
}

// Close stops the hub and waits for it. It writes nothing to the store, so that
// every deploy tests what a crash would do.
func (h *Hub) Close() {
	h.mu.Lock()
	h.stop()
	h.mu.Unlock()
	for _, r := range h.liveRooms() {
		r.inbox.wake()
	}
	h.running.Wait()
}

// Ready reports whether the store takes this node's writes. An idle node has to ask it.
func (h *Hub) Ready() bool {
	h.lease.Refresh(h.ctx)
	return h.lease.Up()
}

// idle reports whether the node has no session and no live room.
func (h *Hub) idle() bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.sessions.Load() == 0 && len(h.rooms) == 0
}

// PublicRooms reports whether this node offers public rooms.
func (h *Hub) PublicRooms() bool { return !h.cfg.NoPublicRooms }

// env is the world as the pure rules may see it.
func (h *Hub) env() room.Env {
	return room.Env{Now: h.lease.Now(), UpSince: h.lease.UpSince(), Random: rand.Reader, Words: h.cfg.Words}
}

func (h *Hub) storeChanged(up bool) {
	if !up {
		h.cfg.Metrics.StoreUp.Set(0)
		for _, r := range h.liveRooms() {
			r.inbox.wake() // to tell its members
		}
		return
	}
	h.cfg.Metrics.StoreUp.Set(1)
	for _, r := range h.liveRooms() {
		r.inbox.put(func(m *mail) { m.reload, m.report = true, true })
	}
}

// hold returns a code's live room, starting it if need be, and keeps it from
// retiring until release. It returns nil once the hub is closed.
func (h *Hub) hold(code string) *liveRoom {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.ctx.Err() != nil {
		return nil
	}
	r := h.rooms[code]
	if r == nil {
		r = newLiveRoom(h, code)
		h.rooms[code] = r
		h.cfg.Metrics.Rooms.Inc()
		h.running.Go(r.run)
	}
	r.holders++
	return r
}

func (h *Hub) release(r *liveRoom) {
	h.mu.Lock()
	r.holders--
	last := r.holders == 0
	h.mu.Unlock()
	if last {
		r.inbox.wake()
	}
}

// retire forgets r unless somebody holds it.
func (h *Hub) retire(r *liveRoom) bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	if r.holders > 0 {
		return false
	}
	h.forgetLocked(r)
	return true
}

func (h *Hub) forget(r *liveRoom) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.forgetLocked(r)
}

func (h *Hub) forgetLocked(r *liveRoom) {
	if h.rooms[r.code] == r {
		delete(h.rooms, r.code)
		h.cfg.Metrics.Rooms.Dec()
	}
}

func (h *Hub) liveRooms() []*liveRoom {
	h.mu.Lock()
	defer h.mu.Unlock()
	return slices.Collect(maps.Values(h.rooms))
}

func (h *Hub) atRoomCap() bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.cfg.MaxRooms > 0 && len(h.rooms) >= h.cfg.MaxRooms
}
