// Package ledger keeps one network from filling the store, however long it tries.
// The bytes that a network stores in a room count against its share for as long
// as that room exists. The counts are in the store, so all nodes have the same,
// and a restart forgets none.
package ledger

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"log/slog"
	"net/netip"
	"sync"
	"time"

	"hangmand/internal/store"
)

const (
	// NewThingsShare is how much of a network's bytes may go to new rooms and lists.
	// The rest is kept for its games in progress.
	NewThingsShare = 0.75
	// A network's share is a part of the store, and at most so many days' bytes.
	partsOfStore = 4
	mostDays     = 8
	// patience is how long a new room waits for the ledger, before it goes by what this node knows.
	patience = time.Second
)

// Config is what a Keeper needs.
type Config struct {
	Store     store.Ledger
	StoreSize func() int64 // what the store may hold; 0 if that is not known
	PerDay    int64        // bytes that an address may add in a day; above 0
	Log       *slog.Logger
}

// Keeper is one node's use of the ledger. It is safe for concurrent use.
type Keeper struct {
	cfg     Config
	stop    context.CancelFunc
	running sync.WaitGroup
	backlog chan struct{} // holds a signal while some network has much that is unsaved

	mu       sync.Mutex
	accounts map[string]*account // by network; only those in use, or with much stored
}

type account struct {
	saved        int64            // the total, as the store last gave it
	unsaved      map[string]int64 // by room
	unsavedBytes int64            // their sum, and the bytes that are being saved now
	used         bool             // since the last audit
	auditedAt    time.Time
}

func (a *account) total() int64 { return a.saved + a.unsavedBytes }

// Start returns a Keeper that saves and audits its counts until Close.
func Start(cfg Config) *Keeper {
	ctx, stop := context.WithCancel(context.Background())
	k := &Keeper{cfg: cfg, stop: stop, backlog: make(chan struct{}, 1), accounts: map[string]*account{}}
	k.running.Go(func() { k.auditRegularly(ctx) })
	k.running.Go(func() { k.saveRegularly(ctx) })
	return k
}

// Close saves the latest charges, if the store takes them at once.
func (k *Keeper) Close() {
	k.stop()
	k.running.Wait()
}

// NetworkOf names an IPv4 address, or an IPv6 /48, which is the most that one customer
// of a provider gets. The name is stored, so it is too short to give the address back.
func NetworkOf(address netip.Addr) string {
	address = address.Unmap()
	network, _ := address.Prefix(min(address.BitLen(), 48))
	hash := sha256.Sum256([]byte(network.String()))
	return hex.EncodeToString(hash[:3])
}

// Share is how many bytes one network may hold.
func (k *Keeper) Share() int64 {
	share := mostDays * min(k.cfg.PerDay, 1<<56)
	if size := k.cfg.StoreSize(); size > 0 {
		share = min(share, size/partsOfStore)
	}
	return share
}

// Take charges for a new room or list, or reports false and charges nothing. It
// charges before it checks, so that several nodes cannot all give out the same bytes.
func (k *Keeper) Take(ctx context.Context, network, code string, bytes int64) bool {
	most := int64(NewThingsShare * float64(k.Share()))
	if k.use(network)+bytes > most {
		return false
	}
	k.amendNow(ctx, network, code, bytes)
	if k.use(network) > most {
		k.Refund(ctx, network, code, bytes)
		return false
	}
	return true
}

// Refund gives back what Take charged.
func (k *Keeper) Refund(ctx context.Context, network, code string, bytes int64) {
	k.amendNow(ctx, network, code, -bytes)
}

// MayGrow reports whether a network has any of its share left. It does not block.
func (k *Keeper) MayGrow(network string) bool {
	k.mu.Lock()
	defer k.mu.Unlock()
	a := k.accounts[network]
	if a == nil || a.total() < k.Share() {
		return true
	}
	a.used = true
	return false
}

// use marks a network's account as used, and returns its total.
func (k *Keeper) use(network string) int64 {
	k.mu.Lock()
	defer k.mu.Unlock()
	a := k.account(network)
	a.used = true
	return a.total()
}

// account needs the lock.
func (k *Keeper) account(network string) *account {
	if k.accounts[network] == nil {
		k.accounts[network] = &account{}
	}
	return k.accounts[network]
}

// amendNow writes one charge to the store, or keeps it for later if that fails.
func (k *Keeper) amendNow(ctx context.Context, network, code string, bytes int64) {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	if err := k.amend(ctx, network, []store.Amendment{{Code: code, Add: bytes}}); err != nil {
		k.Charge(network, code, bytes)
	}
}

func (k *Keeper) amend(ctx context.Context, network string, amendments []store.Amendment) error {
	total, err := k.cfg.Store.Amend(ctx, network, amendments)
	if err == nil {
		k.mu.Lock()
		defer k.mu.Unlock()
		k.account(network).saved = total
	}
	return err
}
