package servertest

import (
	"context"
	"net"
	"sync"
	"sync/atomic"
	"testing"
)

// listener keeps hold of what it accepts, so that a test can cut it.
type listener struct {
	net.Listener
	dial  func(ctx context.Context, network, address string) (net.Conn, error)
	muted atomic.Bool

	mu    sync.Mutex
	conns []net.Conn
}

func listen(t testing.TB, inMemory bool) *listener {
	if inMemory {
		pipes := &pipeListener{arrivals: make(chan net.Conn), closed: make(chan struct{})}
		return &listener{Listener: pipes, dial: pipes.dial}
	}
	tcp, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	return &listener{Listener: tcp, dial: func(ctx context.Context, _, _ string) (net.Conn, error) {
		return new(net.Dialer).DialContext(ctx, "tcp", tcp.Addr().String())
	}}
}

func (l *listener) Accept() (net.Conn, error) {
	conn, err := l.Listener.Accept()
	if err != nil {
		return nil, err
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	l.conns = append(l.conns, conn)
	return mutableConn{conn, &l.muted}, nil
}

// mute swallows all further writes.
func (l *listener) mute() { l.muted.Store(true) }

func (l *listener) cut() {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, conn := range l.conns {
		conn.Close()
	}
	l.conns = nil
}

type mutableConn struct {
	net.Conn
	muted *atomic.Bool
}

func (c mutableConn) Write(p []byte) (int, error) {
	if c.muted.Load() {
		return len(p), nil
	}
	return c.Conn.Write(p)
}

type pipeListener struct {
	arrivals chan net.Conn
	closed   chan struct{}
	closing  sync.Once
}

func (p *pipeListener) dial(ctx context.Context, _, _ string) (net.Conn, error) {
	near, far := net.Pipe()
	select {
	case p.arrivals <- fromLoopback{far}:
		return near, nil
	case <-p.closed:
		return nil, net.ErrClosed
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

// fromLoopback gives a pipe the address that a real test client would have.
type fromLoopback struct{ net.Conn }

func (fromLoopback) RemoteAddr() net.Addr { return &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1), Port: 1} }

func (p *pipeListener) Accept() (net.Conn, error) {
	select {
	case conn := <-p.arrivals:
		return conn, nil
	case <-p.closed:
		return nil, net.ErrClosed
	}
}

func (p *pipeListener) Close() error {
	p.closing.Do(func() { close(p.closed) })
	return nil
}

func (p *pipeListener) Addr() net.Addr { return &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1), Port: 8080} }
