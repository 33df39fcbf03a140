package ledger

import (
	"context"
	"maps"
	"slices"
	"time"

	"hangmand/internal/store"
)

// An audit gives a network back the bytes of rooms that have gone or shrunk.
const (
	// AuditEvery is how often that happens for a network that holds much, and wants more.
	AuditEvery    = 10 * time.Minute
	auditAllEvery = 12 * time.Hour
	// settling is longer than any room or list takes to be stored, once it is charged.
	settling = 5 * store.Timeout

	networksAtOnce   = 1000
	amendmentsAtOnce = 500
)

func (k *Keeper) auditRegularly(ctx context.Context) {
	var auditedAllAt time.Time
	for tick := time.Tick(time.Minute); ; {
		select {
		case <-ctx.Done():
			return
		case <-tick:
		}
		var err error
		if time.Since(auditedAllAt) >= auditAllEvery {
			auditedAllAt, err = time.Now(), k.auditAll(ctx)
		} else {
			err = k.audit(ctx, k.networksWhere(k.claimAudit))
		}
		if err != nil && ctx.Err() == nil {
			k.cfg.Log.Warn("could not check which of the networks' rooms are gone", "cause", err)
		}
	}
}

// claimAudit reports whether an account is due for an audit, and if so counts it as done.
func (k *Keeper) claimAudit(a *account) bool {
	due := a.used && k.holdsMuch(a) && time.Since(a.auditedAt) >= AuditEvery
	if due {
		a.used, a.auditedAt = false, time.Now()
	}
	return due
}

func (k *Keeper) auditAll(ctx context.Context) error {
	networks, err := k.cfg.Store.Networks(ctx)
	if err != nil {
		return err
	}
	return k.audit(ctx, networks)
}

func (k *Keeper) audit(ctx context.Context, networks []string) (err error) {
	for batch := range slices.Chunk(networks, networksAtOnce) {
		entries := make([]map[string]int64, len(batch))
		for i, network := range batch {
			if entries[i], err = k.cfg.Store.Entries(ctx, network); err != nil {
				return err
			}
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(settling):
		}
		for i, network := range batch {
			if err := k.lowerToSizes(ctx, network, entries[i]); err != nil {
				return err
			}
		}
	}
	return nil
}

// lowerToSizes cuts each entry down to its room's size. An entry that has changed
// since it was read is left for the next audit, so two nodes may audit at once.
func (k *Keeper) lowerToSizes(ctx context.Context, network string, entries map[string]int64) error {
	for codes := range slices.Chunk(slices.Collect(maps.Keys(entries)), amendmentsAtOnce) {
		sizes, err := k.cfg.Store.Sizes(ctx, codes)
		if err != nil {
			return err
		}
		var amendments []store.Amendment
		for i, code := range codes {
			if charged := entries[code]; charged > sizes[i] {
				amendments = append(amendments, store.Amendment{Code: code, Add: sizes[i] - charged, If: charged})
			}
		}
		if err := k.amend(ctx, network, amendments); err != nil {
			return err
		}
	}
	return nil
}
