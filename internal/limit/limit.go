package limit

import (
	"net/netip"
	"sync"
	"time"

	"hangmand/internal/limit/ledger"
	"hangmand/internal/wire"
)

const (
	// bytesPerUpload makes a large word file, which costs many times its size to
	// read, count as several.
	bytesPerUpload = 128 << 10
	// bytesPerQR does the same for a QR code of more than an invite link.
	bytesPerQR = 256
	// retryWhenFull is the advice to a client that is refused for a cap, not a rate.
	retryWhenFull = 10 * time.Second
	// How long a request and a resume wait once their address is past its rate.
	requestDelay = time.Second
	resumeDelay  = 2 * time.Second

	pruneEvery = time.Minute
)

// Config holds the limits. A zero field is no limit.
type Config struct {
	Commands Rate // for each connection
	Chat     Rate // reactions, renames and the like get as many again

	Rooms        Rate // for each address
	Uploads      Rate
	FailedJoins  Rate
	Entries      Rate // and as many resumes
	Requests     Rate
	QRs          Rate
	Work         Rate           // in milliseconds of processor time
	PerAddress   int            // connections
	StoredPerDay int64          // bytes
	Ledger       *ledger.Keeper // bounds what each network holds in the store

	Connections int // in all
	Files       int // that the process may have open; the caps are lowered to fit
}

// Gate applies a Config to every client of one node.
type Gate struct {
	cfg Config

	mu          sync.Mutex
	connections int
	addresses   map[netip.Prefix]*address
	pruned      time.Time
}

type address struct {
	name                            string
	connections, plain              int // guarded by Gate.mu
	rooms, uploads, failedJoins     bucket
	entries, resumes, requests, qrs bucket
	work                            Meter
	storage                         Storage
}

// NewGate returns a Gate that has seen nobody yet.
func NewGate(cfg Config) *Gate {
	return &Gate{cfg: cfg.fitted(), addresses: map[netip.Prefix]*address{}, pruned: time.Now()}
}

// RequestDelay counts an HTTP request, and returns how long to hold it back. Past
// its rate an address is slowed rather than refused: a refusal would cost as much
// as most answers, and would break the page for everyone there.
func (g *Gate) RequestDelay(from netip.Addr) time.Duration {
	if g.cfg.Requests.Count == 0 {
		return 0
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.address(from).requests.take(1) > 0 {
		return requestDelay
	}
	return 0
}

// QR counts a QR code of a text of the given size.
func (g *Gate) QR(from netip.Addr, size int) *wire.Error {
	g.mu.Lock()
	defer g.mu.Unlock()
	return Refuse(g.address(from).qrs.take(1+size/bytesPerQR), "", "Too many QR codes were asked for from your network. Wait a moment.")
}

// Upload counts a word file or a parcel of the given size.
func (g *Gate) Upload(from netip.Addr, size int) *wire.Error {
	g.mu.Lock()
	defer g.mu.Unlock()
	wait := g.address(from).uploads.take(1 + size/bytesPerUpload)
	return Refuse(wait, "", tooManyUploads)
}

const tooManyUploads = "Too many word lists were sent from your network. Wait a moment."

// ChargeAnswer counts the answer to an upload. Its size is known only once the work
// is done, so it is not refused, but may leave the address in debt.
func (g *Gate) ChargeAnswer(from netip.Addr, size int) {
	g.mu.Lock()
	defer g.mu.Unlock()
	for range size / bytesPerUpload {
		g.address(from).uploads.charge()
	}
}

// UploadDebt refuses an upload that was let in earlier, if the address has run into debt since.
func (g *Gate) UploadDebt(from netip.Addr) *wire.Error {
	g.mu.Lock()
	defer g.mu.Unlock()
	return Refuse(g.address(from).uploads.wait(0), "", tooManyUploads)
}

// Network returns the addresses that count as one with from. In IPv6 that is its /64,
// since one customer of a provider has them all.
func Network(from netip.Addr) netip.Prefix {
	from = from.Unmap()
	network, _ := from.Prefix(min(from.BitLen(), 64))
	return network
}

// address returns the counts for from.
func (g *Gate) address(from netip.Addr) *address {
	if time.Since(g.pruned) > pruneEvery {
		g.prune()
	}
	from = from.Unmap()
	network := Network(from)
	a := g.addresses[network]
	if a == nil {
		a = &address{
			name:        network.String(),
			rooms:       g.cfg.Rooms.bucket(),
			uploads:     g.cfg.Uploads.bucket(),
			failedJoins: g.cfg.FailedJoins.bucket(),
			entries:     g.cfg.Entries.bucket(),
			resumes:     g.cfg.Entries.bucket(),
			requests:    g.cfg.Requests.bucket(),
			qrs:         g.cfg.QRs.bucket(),
		}
		a.storage.perDay, a.storage.ledger, a.storage.network = g.cfg.StoredPerDay, g.cfg.Ledger, ledger.NetworkOf(from)
		g.addresses[network] = a
	}
	return a
}

// prune forgets each address that has no connection and has all of its budgets back.
func (g *Gate) prune() {
	g.pruned = time.Now()
	for network, a := range g.addresses {
		if a.connections+a.plain == 0 && a.rested() {
			delete(g.addresses, network)
		}
	}
}

func (a *address) rested() bool {
	for _, b := range []bucket{a.rooms, a.uploads, a.failedJoins, a.entries, a.resumes, a.requests, a.qrs} {
		if !b.full() {
			return false
		}
	}
	return a.work.Rested() && a.storage.unused()
}

// Refuse makes a rate_limited refusal, or returns nil if there is no need to wait.
func Refuse(wait time.Duration, reason wire.Reason, message string) *wire.Error {
	if wait == 0 {
		return nil
	}
	return &wire.Error{Code: wire.RateLimited, Reason: reason, Message: message, RetryAfter: (wait + time.Millisecond - 1).Milliseconds()}
}
