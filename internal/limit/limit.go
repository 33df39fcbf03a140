package limit

import (
	"net/netip"
	"sync"
	"time"

	"hangmand/internal/wire"
)

const (
	// bytesPerCommand makes a large message count as several commands.
	bytesPerCommand = 16 << 10
	// bytesPerUpload does the same for a word file, which costs many times its size to read.
	bytesPerUpload = 128 << 10
	// plainPerSocket is how many connections a browser may open to load a page.
	plainPerSocket = 6
	// retryWhenFull is the advice for a refusal that no clock will lift.
	retryWhenFull = 10 * time.Second
	pruneEvery    = time.Minute
)

// flooding is how many refusals a connection may earn before it is closed.
var flooding = Rate{200, 20 * time.Second}

// Config holds the limits. A zero field is no limit.
type Config struct {
	Commands Rate // for each connection
	Chat     Rate

	Rooms        Rate // for each address
	Uploads      Rate
	FailedJoins  Rate
	PerAddress   int   // connections
	StoredPerDay int64 // bytes

	Connections int // in all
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
	connections, plain          int // guarded by Gate.mu
	rooms, uploads, failedJoins bucket
	storage                     Storage
}

// NewGate returns a Gate that has seen nobody yet.
func NewGate(cfg Config) *Gate {
	return &Gate{cfg: cfg, addresses: map[netip.Prefix]*address{}, pruned: time.Now()}
}

// Connect admits a connection, which the caller must Release.
func (g *Gate) Connect(from netip.Addr) (*Pass, *wire.Error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.cfg.Connections > 0 && g.connections >= g.cfg.Connections {
		return nil, refuse(retryWhenFull, wire.TooManySockets, "This server is full. Try again in a moment.")
	}
	a := g.address(from)
	if g.cfg.PerAddress > 0 && a.connections >= g.cfg.PerAddress {
		return nil, refuse(retryWhenFull, wire.TooManySockets, "There are too many connections from your network.")
	}
	g.connections++
	a.connections++
	return &Pass{gate: g, address: a, commands: g.cfg.Commands.bucket()}, nil
}

// ConnectPlain admits an HTTP connection, which the caller must release when it
// closes or becomes a socket. It returns nil for an address that has too many.
func (g *Gate) ConnectPlain(from netip.Addr) (release func()) {
	g.mu.Lock()
	defer g.mu.Unlock()
	a := g.address(from)
	if g.cfg.PerAddress > 0 && a.plain/plainPerSocket >= g.cfg.PerAddress {
		return nil
	}
	a.plain++
	return func() {
		g.mu.Lock()
		defer g.mu.Unlock()
		a.plain--
	}
}

// Upload counts a word file of the given size.
func (g *Gate) Upload(from netip.Addr, size int) *wire.Error {
	g.mu.Lock()
	defer g.mu.Unlock()
	wait := g.address(from).uploads.take(1 + size/bytesPerUpload)
	return refuse(wait, "", "Too many word lists were sent from your network. Wait a moment.")
}

// address returns the counts of from's subscriber, who in IPv6 has a whole /64.
func (g *Gate) address(from netip.Addr) *address {
	if time.Since(g.pruned) > pruneEvery {
		g.prune()
	}
	from = from.Unmap()
	network, _ := from.Prefix(min(from.BitLen(), 64))
	a := g.addresses[network]
	if a == nil {
		a = &address{rooms: g.cfg.Rooms.bucket(), uploads: g.cfg.Uploads.bucket(), failedJoins: g.cfg.FailedJoins.bucket()}
		a.storage.perDay = g.cfg.StoredPerDay
		g.addresses[network] = a
	}
	return a
}

// prune forgets the addresses that are as good as new.
func (g *Gate) prune() {
	g.pruned = time.Now()
	for network, a := range g.addresses {
		if a.connections+a.plain == 0 && a.rooms.full() && a.uploads.full() && a.failedJoins.full() && a.storage.unused() {
			delete(g.addresses, network)
		}
	}
}

// Pass holds one connection's allowances. It is not safe for concurrent use.
type Pass struct {
	gate     *Gate
	address  *address
	commands bucket
	chat     bucket // made on first use, like refusals: most connections need neither
	refusals bucket
}

// Release gives the connection's place back.
func (p *Pass) Release() {
	p.gate.mu.Lock()
	defer p.gate.mu.Unlock()
	p.gate.connections--
	p.address.connections--
}

// Command counts a message of the given size, and says whether to run it.
func (p *Pass) Command(kind wire.CommandType, size int) *wire.Error {
	if wait := p.commands.take(1 + size/bytesPerCommand); wait > 0 {
		return refuse(wait, "", "You are going too fast. Wait a moment.")
	}
	switch kind {
	case wire.Chat:
		if p.chat == (bucket{}) {
			p.chat = p.gate.cfg.Chat.bucket()
		}
		return refuse(p.chat.take(1), "", "You are chatting too fast. Wait a moment.")
	case wire.Join:
		return p.tooManyMisses()
	}
	return nil
}

// Refused counts a command's refusal, and returns the one to send. Once an
// address has tried too many codes, its players can still resume their seats,
// but a failed resume no longer tells whether the room exists.
func (p *Pass) Refused(kind wire.CommandType, refusal *wire.Error) *wire.Error {
	missed := refusal.Code == wire.RoomNotFound && kind.Class() == wire.Entering
	if kind == wire.Resume && (missed || refusal.Code == wire.BadToken) {
		if masked := p.tooManyMisses(); masked != nil {
			return masked
		}
	}
	if missed {
		p.address.failedJoins.charge()
	}
	return refusal
}

// Flooding counts one rate_limited answer, and reports whether the client has
// ignored so many that it should be closed.
func (p *Pass) Flooding() bool {
	if p.refusals == (bucket{}) {
		p.refusals = flooding.bucket()
	}
	return p.refusals.take(1) > 0
}

// NewRoom counts one new room.
func (p *Pass) NewRoom() *wire.Error {
	return refuse(p.address.rooms.take(1), wire.TooManyRooms, "Too many rooms were made from your network. Wait a moment.")
}

func (p *Pass) tooManyMisses() *wire.Error {
	return refuse(p.address.failedJoins.wait(1), wire.TooManyMisses,
		"Too many wrong room codes were tried from your network. Wait a moment.")
}

// refuse returns nil when there is no need to wait.
func refuse(wait time.Duration, reason wire.Reason, message string) *wire.Error {
	if wait == 0 {
		return nil
	}
	return &wire.Error{Code: wire.RateLimited, Reason: reason, Message: message, RetryAfter: wait.Milliseconds()}
}
