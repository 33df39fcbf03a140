// Package lease is a node's heartbeat. Renewing one lease tells it whether the
// store is up and what time it is there; watching the others' leases tells it
// which nodes have died. No room depends on an idle node, so its heartbeat rests:
// a hosted Redis may charge for each command.
package lease

import (
	"context"
	"crypto/rand"
	"errors"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"hangmand/internal/store"
)

const (
	renewEvery = time.Second
	probeEvery = 200 * time.Millisecond // while the store is down
	ttl        = 5 * time.Second
	// longestRest keeps an idle node's log and metrics from missing a long outage.
	longestRest = 5 * time.Minute

	// Going longer than this without a renewal counts as an outage, even if none has
	// failed: one may still be waiting for its timeout, or the process was frozen.
	maxSilence = 2 * time.Second

	// A lease must stay missing this long before its node counts as dead. With
	// ttl, that gives the node's players the usual 10 s to come back elsewhere,
	// and gives a live node time to renew after the store lost its keys.
	patience = 8 * time.Second

	// The node's idea of the store's time is corrected only if it is off by more than
	// this, and by more than the round trip that measured it. Each correction makes
	// time jump.
	clockTolerance = 100 * time.Millisecond
)

// Keeper holds this node's lease. Times are Unix milliseconds on the store's clock.
type Keeper struct {
	leases store.Leases
	log    *slog.Logger
	node   string

	offset  atomic.Int64 // from this machine's clock to the store's, as a Duration
	up      atomic.Bool
	upSince atomic.Int64
	renewed atomic.Int64 // when the latest renewal succeeded

	mu      sync.Mutex
	watched []string
	dead    map[string]int64 // copied on each change, so that callers can read it without the lock

	rested chan struct{} // nil but during a rest; closed after the renewal that ends it

	wake chan struct{} // ends a rest

	missingSince map[string]int64
}

// Take takes a lease under a fresh node id. On a full store the keeper starts out
// down, so that the node runs, and the operator can use it to find and close rooms.
func Take(ctx context.Context, leases store.Leases, log *slog.Logger) (*Keeper, error) {
	k := &Keeper{leases: leases, log: log, node: rand.Text()[:10], wake: make(chan struct{})}
	switch err := k.renew(ctx, false); {
	case errors.Is(err, store.ErrFull):
		k.recordOutage(err)
	case err != nil:
		return nil, err
	default:
		k.up.Store(true)
	}
	return k, nil
}

// Node returns this node's id.
func (k *Keeper) Node() string { return k.node }

// Now returns the store's time, on which all nodes agree.
func (k *Keeper) Now() int64 { return time.Now().Add(time.Duration(k.offset.Load())).UnixMilli() }

// Up reports whether the latest renewal succeeded.
func (k *Keeper) Up() bool { return k.up.Load() }

// UpSince returns when the node started or its latest outage ended. While a renewal
// is overdue, an outage may have begun, so it returns when the renewal was due.
func (k *Keeper) UpSince() int64 {
	if overdue := k.renewed.Load() + maxSilence.Milliseconds(); overdue < k.Now() {
		return overdue
	}
	return k.upSince.Load()
}

// Watch names the other nodes to look after, in place of those named before.
func (k *Keeper) Watch(nodes []string) {
	k.mu.Lock()
	defer k.mu.Unlock()
	k.watched = nodes
}

// Dead returns the watched nodes that have died, each with the time when that
// was last confirmed. The caller must not change the map.
func (k *Keeper) Dead() map[string]int64 {
	k.mu.Lock()
	defer k.mu.Unlock()
	return k.dead
}

// Refresh returns once Up and Now are current. If the keeper rests, that takes a renewal.
func (k *Keeper) Refresh(ctx context.Context) {
	k.mu.Lock()
	rested := k.rested
	k.mu.Unlock()
	for rested != nil {
		select {
		case k.wake <- struct{}{}:
		case <-rested:
			return
		case <-ctx.Done():
			return
		}
	}
}

// Run renews the lease until ctx ends, and calls changed whenever Up changes. It rests
// while idle reports true. Whoever makes that false must call Refresh before using a room.
func (k *Keeper) Run(ctx context.Context, idle func() bool, changed func(up bool)) {
	timer := time.NewTimer(renewEvery)
	defer timer.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-timer.C:
		}
		rested := k.restIf(ctx, idle)
		err := k.renew(ctx, rested)
		if ctx.Err() != nil {
			return
		}
		if up := err == nil; up != k.Up() {
			k.recordOutage(err)
			changed(up)
		}
		if rested {
			k.endRest()
		}
		if err != nil {
			timer.Reset(probeEvery)
			continue
		}
		timer.Reset(renewEvery)
		k.inspect(ctx)
	}
}

// restIf waits for Refresh, or for longestRest, and reports whether it did.
func (k *Keeper) restIf(ctx context.Context, idle func() bool) bool {
	k.mu.Lock() // so that a Refresh either finds the rest, or has made idle false before it
	rests := k.Up() && idle()
	if rests {
		k.rested = make(chan struct{})
	}
	k.mu.Unlock()
	if rests {
		select {
		case <-k.wake:
		case <-time.After(longestRest):
		case <-ctx.Done():
		}
	}
	return rests
}

func (k *Keeper) endRest() {
	k.mu.Lock()
	defer k.mu.Unlock()
	close(k.rested)
	k.rested = nil
}

// renew does not take a rest for an outage, or each node that woke would restart a turn's clock.
func (k *Keeper) renew(ctx context.Context, afterRest bool) error {
	sent := time.Now()
	now, err := k.leases.Renew(ctx, k.node, ttl)
	if err != nil {
		return err
	}
	trip := time.Since(sent)
	offset := now.Sub(sent.Add(trip / 2))
	if drift := offset - time.Duration(k.offset.Load()); drift.Abs() > max(trip, clockTolerance) {
		k.offset.Store(int64(offset))
	}
	renewed := k.Now()
	if !k.Up() || !afterRest && renewed-k.renewed.Load() > maxSilence.Milliseconds() {
		k.upSince.Store(renewed)
	}
	k.renewed.Store(renewed)
	return nil
}

// recordOutage marks the start of an outage, or with a nil cause its end.
func (k *Keeper) recordOutage(cause error) {
	if cause != nil {
		k.log.Error("the store is unavailable; games wait for it", "cause", cause)
		k.up.Store(false)
		k.forget()
		return
	}
	k.log.Info("the store is back")
	k.up.Store(true)
}

// inspect finds the watched nodes whose leases have been missing for too long.
func (k *Keeper) inspect(ctx context.Context) {
	k.mu.Lock()
	watched := k.watched
	k.mu.Unlock()
	if len(watched) == 0 {
		k.forget()
		return
	}
	now := k.Now()
	alive, err := k.leases.Alive(ctx, watched)
	if err != nil {
		k.forget()
		return
	}
	missingSince, dead := map[string]int64{}, map[string]int64{}
	for i, node := range watched {
		if alive[i] {
			continue
		}
		since, known := k.missingSince[node]
		if !known {
			since = now
		}
		missingSince[node] = since
		if now-since >= patience.Milliseconds() {
			dead[node] = now
		}
	}
	k.setFindings(missingSince, dead)
}

// forget stops counting the time that other leases have been missing. While this
// node could not reach the store, the others may not have been able to either.
func (k *Keeper) forget() { k.setFindings(nil, nil) }

func (k *Keeper) setFindings(missingSince, dead map[string]int64) {
	k.missingSince = missingSince
	k.mu.Lock()
	defer k.mu.Unlock()
	k.dead = dead
}
