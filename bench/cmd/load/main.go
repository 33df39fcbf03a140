// Command load plays on a hangmand deployment of your own, checks that every
// client gets every event in order, and reports the delays.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"net/url"
	"os"
	"os/signal"
	"time"

	"hangmand/bench/internal/crowd"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := run(ctx, os.Args[1:], os.Stdout)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "load:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, args []string, out io.Writer) error {
	cfg := crowd.Config{Proxied: true}
	flags := flag.NewFlagSet("load", flag.ExitOnError)
	flags.IntVar(&cfg.Rooms, "rooms", 100, "how many rooms to make")
	flags.IntVar(&cfg.Seats, "seats", 8, "players in each room")
	every := flags.Duration("every", time.Second, "the time between two guesses in a room")
	span := flags.Duration("for", 30*time.Second, "how long to play")
	flags.Usage = func() {
		fmt.Fprintln(flags.Output(), "usage: load [flags] ws://HOST/ws [the URLs of further nodes]")
		flags.PrintDefaults()
	}
	_ = flags.Parse(args) // exits on an error
	if cfg.URLs = flags.Args(); len(cfg.URLs) == 0 {
		return errors.New("give the socket URL of a deployment of your own, such as ws://localhost:8080/ws")
	}
	for _, address := range cfg.URLs {
		if u, err := url.Parse(address); err != nil || u.Scheme != "ws" && u.Scheme != "wss" {
			return fmt.Errorf("%q is not a ws:// or wss:// URL; flags go before the URLs", address)
		}
	}
	if *every <= 0 || *span < *every {
		return errors.New("-every must be above 0, and -for no shorter")
	}

	players, err := crowd.Gather(ctx, cfg)
	if err != nil {
		return err
	}
	defer players.Close()
	start := time.Now()
	delays, err := players.Pace(*every, *span)
	if err != nil {
		return err
	}
	fmt.Fprintf(out, "%d guesses in %.1f s; all %d clients got every event in order\n",
		len(delays), time.Since(start).Seconds(), cfg.Rooms*cfg.Seats)
	fmt.Fprintf(out, "send to last receipt: p50 %v, p99 %v, worst %v\n", delays.Percentile(50).Round(time.Microsecond),
		delays.Percentile(99).Round(time.Microsecond), delays.Percentile(100).Round(time.Microsecond))
	return nil
}
