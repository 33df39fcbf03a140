package redistest

import (
	"bytes"
	"net"
	"sync"
	"testing"
)

// Links chooses the connections that a fault strikes.
type Links int

// The choices of connections.
const (
	All           Links = iota
	Subscriptions       // those that have sent SUBSCRIBE
)

// Proxy passes TCP traffic on to a Redis, until a test tells it otherwise.
type Proxy struct {
	Addr string

	target string
	pumps  sync.WaitGroup

	mu         sync.Mutex
	links      map[*link]bool
	swallowing map[Links]bool
	loseMarker []byte
	lost       chan struct{}
}

// link is one connection through the proxy. The proxy's lock guards its state.
type link struct {
	client, server net.Conn
	subscribed     bool
	swallowed      bool          // for good, as when a firewall forgets a connection
	lost           chan struct{} // if not nil, the next reply ends the link
}

// NewProxy listens on loopback, until the test ends, for connections to target.
func NewProxy(t testing.TB, target string) *Proxy {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	p := &Proxy{Addr: listener.Addr().String(), target: target, links: map[*link]bool{}, swallowing: map[Links]bool{}}
	var acceptor sync.WaitGroup
	acceptor.Go(func() {
		for {
			client, err := listener.Accept()
			if err != nil {
				return
			}
			p.connect(client)
		}
	})
	t.Cleanup(func() {
		_ = listener.Close()
		acceptor.Wait()
		p.Cut(All)
		p.pumps.Wait()
	})
	return p
}

// URL returns the proxy's redis:// URL.
func (p *Proxy) URL() string { return "redis://" + p.Addr }

// Cut closes connections. New ones work.
func (p *Proxy) Cut(which Links) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for l := range p.links {
		if which == All || l.subscribed {
			l.close()
		}
	}
}

// Swallow drops all traffic on connections, old and new, without closing them.
func (p *Proxy) Swallow(which Links) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.swallowing[which] = true
	for l := range p.links {
		l.swallowed = l.swallowed || which == All || l.subscribed
	}
}

// Mend lets new connections work after Swallow. The old ones stay silent.
func (p *Proxy) Mend() {
	p.mu.Lock()
	defer p.mu.Unlock()
	clear(p.swallowing)
}

// LoseReply lets through the next request that contains marker, and then closes
// its connection in place of the reply. The result is closed when that is done.
func (p *Proxy) LoseReply(marker string) <-chan struct{} {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.loseMarker, p.lost = []byte(marker), make(chan struct{})
	return p.lost
}

func (p *Proxy) connect(client net.Conn) {
	server, err := net.Dial("tcp", p.target)
	if err != nil {
		_ = client.Close()
		return
	}
	l := &link{client: client, server: server}
	p.mu.Lock()
	p.links[l], l.swallowed = true, p.swallowing[All]
	p.mu.Unlock()
	p.pumps.Go(func() { p.pump(l, client, server, p.admitRequest) })
	p.pumps.Go(func() { p.pump(l, server, client, p.admitReply) })
}

func (p *Proxy) pump(l *link, from, to net.Conn, admit func(*link, []byte) bool) {
	buffer := make([]byte, 64<<10)
	for {
		n, err := from.Read(buffer)
		if err == nil && admit(l, buffer[:n]) {
			_, err = to.Write(buffer[:n])
		}
		if err != nil {
			break
		}
	}
	l.close()
	p.mu.Lock()
	delete(p.links, l)
	p.mu.Unlock()
}

func (p *Proxy) admitRequest(l *link, request []byte) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	if !l.subscribed && bytes.Contains(request, []byte("\r\nsubscribe\r\n")) {
		l.subscribed = true
		l.swallowed = l.swallowed || p.swallowing[Subscriptions]
	}
	if p.lost != nil && !l.swallowed && bytes.Contains(request, p.loseMarker) {
		l.lost, p.lost = p.lost, nil
	}
	return !l.swallowed
}

func (p *Proxy) admitReply(l *link, _ []byte) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	if l.lost != nil {
		l.close()
		close(l.lost)
		l.lost = nil
		return false
	}
	return !l.swallowed
}

func (l *link) close() {
	_ = l.client.Close()
	_ = l.server.Close()
}
