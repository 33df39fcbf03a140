// Package space keeps the last part of the store for the games in progress. It
// watches how full the store is, and says when to refuse new rooms and word lists.
package space

import (
	"context"
	"log/slog"
	"sync"
	"time"

	"hangmand/internal/metrics"
	"hangmand/internal/store"
)

const (
	// The store is nearly full from one share of its limit until it falls below a
	// lower one, so that a store on the edge does not fill the log.
	nearlyFullFrom  = 0.8
	nearlyFullUntil = 0.75
	// A reading does not show the writes that are under way. Together they may take
	// the store to this share of its limit, and no further.
	mostUnderWay = 0.9

	readEvery = 2 * time.Second
	// An idle node reads only for its metrics, and a hosted Redis may charge for each command.
	readIdleEvery = 5 * time.Minute
	// readAfter is how many bytes may be written before the store is measured again,
	// so that a flood cannot fill it between two of the regular readings.
	readAfter = 512 << 10
)

// Gauge knows how full the store is. It is safe for concurrent use.
type Gauge struct {
	store   store.Capacity
	size    int64
	log     *slog.Logger
	metrics *metrics.Set

	mu         sync.Mutex
	nearlyFull bool
	skipped    bool        // a regular reading has been left out since the latest
	space      store.Space // the latest reading
	shared     int64       // what Size returns
	written    int         // bytes, since that reading
	writing    int         // bytes that are admitted and not finished
}

// NewGauge takes a first reading. A size above 0 is a limit to keep to, if the
// store has no lower one of its own.
func NewGauge(ctx context.Context, capacity store.Capacity, size int64, log *slog.Logger, counts *metrics.Set) *Gauge {
	g := &Gauge{store: capacity, size: size, shared: size, log: log, metrics: counts}
	g.read(ctx)
	return g
}

// Run takes readings until ctx ends, and few while idle reports true.
func (g *Gauge) Run(ctx context.Context, idle func() bool) {
	for tick, readAt := time.Tick(readEvery), time.Now(); ; {
		select {
		case <-ctx.Done():
			return
		case <-tick:
		}
		if idle() && time.Since(readAt) < readIdleEvery {
			g.mu.Lock()
			g.skipped = true
			g.mu.Unlock()
			continue
		}
		readAt = time.Now()
		g.read(ctx)
	}
}

// Admit reports whether there is space for a new room or list of so many bytes.
// It may ask the store first. If there is, the caller must call Finish.
func (g *Gauge) Admit(ctx context.Context, bytes int) bool {
	g.mu.Lock()
	stale := g.skipped || !g.nearlyFull && g.written+g.writing+bytes > readAfter
	g.mu.Unlock()
	if stale {
		g.read(ctx)
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.nearlyFull || g.reaches(mostUnderWay, g.written+g.writing+bytes) {
		return false
	}
	g.writing += bytes
	return true
}

// Finish ends a write that Admit allowed, whether or not it succeeded.
func (g *Gauge) Finish(bytes int) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.writing -= bytes
	g.written += bytes
}

// reaches reports whether so many more bytes would take the store to a share of its limit.
func (g *Gauge) reaches(share float64, more int) bool {
	return g.space.Limit > 0 && float64(g.space.Used)+float64(more) >= share*float64(g.space.Limit)
}

// Size returns what the store may hold, or 0 if that is not known. A limit that is lowered
// below what is already stored does not count: it would leave games in progress no share.
func (g *Gauge) Size() int64 {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.shared
}

// Largest returns up to limit of the stored rooms, the largest first.
func (g *Gauge) Largest(ctx context.Context, limit int) ([]store.RoomSize, error) {
	return g.store.Largest(ctx, limit)
}

// read measures the store. If it does not answer, the last reading stands; logging an outage is the lease's job.
func (g *Gauge) read(ctx context.Context) {
	space, err := g.store.Space(ctx)
	if err != nil {
		return
	}
	if g.size > 0 && (space.Limit == 0 || g.size < space.Limit) {
		space.Limit = g.size
	}
	g.metrics.StoreUsedBytes.Set(float64(space.Used))
	g.metrics.StoreLimitBytes.Set(float64(space.Limit))

	g.mu.Lock()
	defer g.mu.Unlock()
	if space.Limit == 0 || space.Limit >= space.Used {
		g.shared = space.Limit
	}
	g.space, g.written, g.skipped = space, 0, false
	threshold := nearlyFullFrom
	if g.nearlyFull {
		threshold = nearlyFullUntil
	}
	nearlyFull := space.Scarce || g.reaches(threshold, 0)
	switch {
	case nearlyFull && !g.nearlyFull:
		g.log.Warn("the store is nearly full; new rooms and word lists are refused", "used", space.Used, "limit", space.Limit)
		g.metrics.StoreNearlyFull.Set(1)
	case !nearlyFull && g.nearlyFull:
		g.log.Info("the store has space again", "used", space.Used, "limit", space.Limit)
		g.metrics.StoreNearlyFull.Set(0)
	}
	g.nearlyFull = nearlyFull
}
