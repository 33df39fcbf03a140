// Package servertest runs whole nodes inside a test, and plays on them through
// real WebSocket clients.
package servertest

import (
	"context"
	"log/slog"
	"net"
	"net/http"
	"sync"
	"testing"

	"hangmand/internal/dict"
	"hangmand/internal/dict/library"
	"hangmand/internal/hub"
	"hangmand/internal/metrics"
	"hangmand/internal/server"
	"hangmand/internal/store"
	"hangmand/web"
)

// Options adjusts a node. By default it has no limits and logs to the test.
type Options struct {
	// InMemory connects clients by pipes rather than loopback, as a
	// testing/synctest bubble needs.
	InMemory bool
	Log      *slog.Logger
	Hub      func(*hub.Config)
	Server   func(*server.Config)
}

// Node is one running hangmand.
type Node struct {
	URL       string // http://host:port
	SocketURL string
	Client    *http.Client // reaches this node
	Server    *server.Server
	Hub       *hub.Hub
	Metrics   *metrics.Set

	t        testing.TB
	front    *server.Front
	listener *listener
	stopped  sync.Once
}

// Start runs a node on a store until the test ends.
func Start(t testing.TB, rooms store.Store, options Options) *Node {
	t.Helper()
	log := options.Log
	if log == nil {
		log = slog.New(slog.NewTextHandler(t.Output(), nil))
	}
	n := &Node{t: t, Metrics: metrics.New(), listener: listen(t, options.InMemory)}

	hubConfig := hub.Config{Store: rooms, Words: library.New(dict.Builtin()), Log: log, Metrics: n.Metrics}
	if options.Hub != nil {
		options.Hub(&hubConfig)
	}
	var err error
	if n.Hub, err = hub.New(t.Context(), hubConfig); err != nil {
		t.Fatal(err)
	}
	config := server.Config{Hub: n.Hub, Shelf: dict.Builtin(), Log: log, Metrics: n.Metrics, Version: "test"}
	if options.Server != nil {
		options.Server(&config)
	}
	config.App = web.Handler(web.Options{PublicURL: config.PublicURL})
	n.Server = server.New(config)
	n.front = server.NewFront(config.Deadlines, log)
	n.front.Open(n.Server)
	go func() { _ = n.front.Serve(n.listener) }()

	n.URL = "http://" + n.listener.Addr().String()
	n.SocketURL = "ws://" + n.listener.Addr().String() + "/ws"
	dial := n.listener.dial
	if options.InMemory {
		dial = func(ctx context.Context, network, address string) (net.Conn, error) {
			return buffered(n.listener.dial(ctx, network, address))
		}
	}
	n.Client = &http.Client{Transport: &http.Transport{DialContext: dial, DisableKeepAlives: true}}
	t.Cleanup(n.Kill)
	return n
}

// Stop ends the node as SIGTERM would.
func (n *Node) Stop() {
	n.stopped.Do(func() {
		_ = n.front.Close()
		n.Server.Drain(context.Background())
		n.Hub.Close()
	})
}

// Kill ends the node as kill -9 would: neither its clients nor the store hear why.
func (n *Node) Kill() {
	n.stopped.Do(func() {
		n.listener.mute()
		n.Hub.Close()
		n.listener.cut()
		_ = n.front.Close()
		n.Server.Drain(context.Background())
	})
}

// Cut drops every connection without a word, as a failing network would.
func (n *Node) Cut() { n.listener.cut() }

// Connect opens a plain connection to the node.
func (n *Node) Connect() net.Conn {
	n.t.Helper()
	conn, err := n.listener.dial(n.t.Context(), "", "")
	if err != nil {
		n.t.Fatal(err)
	}
	n.t.Cleanup(func() { conn.Close() })
	return conn
}
