package ledger

import (
	"context"
	"maps"
	"time"

	"golang.org/x/sync/errgroup"

	"hangmand/internal/store"
)

// Games grow by a few bytes at a time, so their charges are saved together: once a
// minute, or as soon as a network has mostUnsaved. A crash forgets no more than that.
const (
	saveEvery   = time.Minute
	mostUnsaved = 64 << 10
	savesAtOnce = 32
)

// Charge counts bytes that are already stored. It does not block.
func (k *Keeper) Charge(network, code string, bytes int64) {
	k.mu.Lock()
	defer k.mu.Unlock()
	a := k.account(network)
	a.used = true
	if a.add(code, bytes); a.unsavedBytes >= mostUnsaved {
		select {
		case k.backlog <- struct{}{}:
		default:
		}
	}
}

func (a *account) add(code string, bytes int64) {
	if a.unsaved == nil {
		a.unsaved = map[string]int64{}
	}
	a.unsaved[code] += bytes
	a.unsavedBytes += bytes
}

func (k *Keeper) saveRegularly(ctx context.Context) {
	anyUnsaved := func(a *account) bool { return len(a.unsaved) > 0 }
	for tick := time.Tick(saveEvery); ; {
		select {
		case <-k.backlog:
			k.save(ctx, k.networksWhere(func(a *account) bool { return a.unsavedBytes >= mostUnsaved }))
		case <-tick:
			// Saving also fetches the total, which other nodes may have changed.
			k.save(ctx, k.networksWhere(func(a *account) bool { return anyUnsaved(a) || k.holdsMuch(a) }))
			k.mu.Lock()
			maps.DeleteFunc(k.accounts, func(_ string, a *account) bool { return !anyUnsaved(a) && !k.holdsMuch(a) })
			k.mu.Unlock()
		case <-ctx.Done():
			last, cancel := context.WithTimeout(context.WithoutCancel(ctx), patience)
			k.save(last, k.networksWhere(anyUnsaved))
			cancel()
			return
		}
	}
}

// holdsMuch reports whether a network is near enough to its share to be watched closely.
func (k *Keeper) holdsMuch(a *account) bool { return a.total() >= k.Share()/2 }

func (k *Keeper) networksWhere(matches func(*account) bool) (networks []string) {
	k.mu.Lock()
	defer k.mu.Unlock()
	for network, a := range k.accounts {
		if matches(a) {
			networks = append(networks, network)
		}
	}
	return networks
}

func (k *Keeper) save(ctx context.Context, networks []string) {
	var saves errgroup.Group
	saves.SetLimit(savesAtOnce)
	for _, network := range networks {
		saves.Go(func() error { return k.saveOne(ctx, network) })
	}
	_ = saves.Wait() // what failed is kept, and the lease reports a store that is down
}

func (k *Keeper) saveOne(ctx context.Context, network string) error {
	var amendments []store.Amendment
	k.mu.Lock()
	a := k.account(network)
	for code, bytes := range a.unsaved {
		amendments = append(amendments, store.Amendment{Code: code, Add: bytes})
	}
	a.unsaved = nil
	k.mu.Unlock()

	err := k.amend(ctx, network, amendments)

	k.mu.Lock()
	defer k.mu.Unlock()
	for _, sent := range amendments {
		a.unsavedBytes -= sent.Add
		if err != nil { // if the store took it after all, an audit removes the second charge
			a.add(sent.Code, sent.Add)
		}
	}
	return err
}
