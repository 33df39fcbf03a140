package limit

import (
	"net/netip"

	"hangmand/internal/wire"
)

const (
	// plainPerSocket is how many connections a browser may open to load a page.
	plainPerSocket = 6
	// ownFiles are kept back for the store, the listeners and the admin address.
	ownFiles = 128
	// maxDoubtful bounds the sockets that are over a cap, and get a moment to resume a seat.
	maxDoubtful = 1000
)

// connectionFiles is how many files the connections may use together; 0 for any number.
func (c Config) connectionFiles() int { return c.Files - min(ownFiles, c.Files/2) }

// fitted lowers the caps to what the open files allow. Of those files, sockets get
// 80%, resumes past the cap 5%, doubtful sockets 5% and plain HTTP the rest. One
// address gets at most a third of the sockets.
func (c Config) fitted() Config {
	if sockets := c.connectionFiles() * 4 / 5; sockets > 0 {
		if c.Connections == 0 || c.Connections > sockets {
			c.Connections = sockets
		}
		c.PerAddress = min(c.PerAddress, max(sockets/3, 1))
	}
	return c
}

// Doubtful returns how many sockets that are over a cap may be open at once, while
// the node waits to see whether they resume a seat.
func (g *Gate) Doubtful() int {
	if g.cfg.Files == 0 {
		return maxDoubtful
	}
	return min(maxDoubtful, max(g.cfg.connectionFiles()/20, 1))
}

// OutOfFiles reports whether so many connections, of all kinds, are too many.
func (g *Gate) OutOfFiles(connections int) bool {
	return g.cfg.Files > 0 && connections > g.cfg.connectionFiles()
}

// Connect admits a connection, which the caller must Release.
func (g *Gate) Connect(from netip.Addr) (*Allowance, *wire.Error) {
	return g.connect(from, g.cfg.Connections, g.cfg.PerAddress)
}

// ConnectToResume is Connect with higher caps, so that whoever has filled the
// usual ones cannot keep a player from their seat.
func (g *Gate) ConnectToResume(from netip.Addr) (*Allowance, *wire.Error) {
	return g.connect(from, g.cfg.Connections+(g.cfg.Connections+15)/16, 2*g.cfg.PerAddress)
}

func (g *Gate) connect(from netip.Addr, inAll, perAddress int) (*Allowance, *wire.Error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if inAll > 0 && g.connections >= inAll {
		return nil, Refuse(retryWhenFull, wire.TooManySockets, "This server is full. Try again in a moment.")
	}
	a := g.address(from)
	if perAddress > 0 && a.connections >= perAddress {
		return nil, Refuse(retryWhenFull, wire.TooManySockets, "There are too many connections from your network.")
	}
	g.connections++
	a.connections++
	return &Allowance{gate: g, address: a, commands: g.cfg.Commands.bucket()}, nil
}

// Release gives the connection's place back.
func (a *Allowance) Release() {
	a.gate.mu.Lock()
	defer a.gate.mu.Unlock()
	a.gate.connections--
	a.address.connections--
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
