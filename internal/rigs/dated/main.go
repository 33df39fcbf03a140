// Dated serves the game as if it were another day, for the browser's tests of today's word
// and of groups. A node takes its time from the store, so only the store's clock is moved.
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"log/slog"
	"net"
	"os/signal"
	"syscall"
	"time"

	"hangmand/internal/dict"
	"hangmand/internal/dict/library"
	"hangmand/internal/hub"
	"hangmand/internal/metrics"
	"hangmand/internal/server"
	"hangmand/internal/store"
	"hangmand/internal/store/boltstore"
	"hangmand/web"
)

// shifted is a store whose clock is some time ahead.
type shifted struct {
	store.Store
	ahead time.Duration
}

func (s shifted) Renew(ctx context.Context, node string, ttl time.Duration) (time.Time, error) {
	now, err := s.Store.Renew(ctx, node, ttl)
	return now.Add(s.ahead), err
}

func main() {
	listen := flag.String("listen", "127.0.0.1:0", "the address to serve")
	data := flag.String("data", "", "the folder of the embedded store")
	var now time.Time
	flag.TextVar(&now, "now", time.Now(), "the time at which the clock starts, as in RFC 3339")
	flag.Parse()
	if err := serve(*listen, *data, time.Until(now)); err != nil {
		log.Fatal(err)
	}
}

func serve(address, data string, ahead time.Duration) error {
	ctx, stop := signal.NotifyContext(context.Background(), syscall.SIGTERM)
	defer stop()
	rooms, err := boltstore.Open(data)
	if err != nil {
		return err
	}
	defer rooms.Close()
	shelf, counts := dict.Builtin(), metrics.New()
	games, err := hub.New(ctx, hub.Config{Store: shifted{rooms, ahead}, Words: library.New(shelf), Log: slog.Default(), Metrics: counts})
	if err != nil {
		return err
	}
	defer games.Close()
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", address)
	if err != nil {
		return err
	}
	front := server.NewFront(server.Deadlines{}, slog.Default())
	defer front.Close()
	front.Open(server.New(server.Config{Hub: games, Shelf: shelf, App: web.Handler(web.Options{}), Log: slog.Default(), Metrics: counts}))
	context.AfterFunc(ctx, func() { _ = listener.Close() })
	fmt.Printf("http://%s/\n", listener.Addr())
	if err := front.Serve(listener); ctx.Err() == nil {
		return err
	}
	return nil
}
