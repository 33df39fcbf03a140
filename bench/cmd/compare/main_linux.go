// Command compare measures hangmand beside Centrifuge. It builds and starts
// both itself, on loopback.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"runtime/debug"
	"slices"
	"syscall"

	"hangmand/bench/internal/rig"
)

type workload struct {
	name, title string
	run         func(*trial) error
}

var workloads = []workload{
	{"pinned", "250 rooms of 8, closed loop, with each server pinned to one core", cpuOnOneCore},
	{"latency", "1,000 rooms of 8 at 1,000 guesses a second: send to last receipt", latency},
	{"memory", "10,000 seated sockets, 3 s after play", memory},
	{"watchers", "One room with 5,000 watchers: guess to last watcher", fanOut},
	{"stores", "250 rooms of 8, closed loop, each spread over two nodes, and on the embedded store", otherDeployments},
	{"stored", "A room's size in Redis, from round 1 to round 100", storedSize},
	{"proxied", "250 rooms of 8, closed loop, on two nodes behind Caddy", behindCaddy},
	{"cluster", "250 rooms of 8, closed loop, on three nodes behind Caddy and a Cluster of three masters", onCluster},
	{"resume", "10,000 players resuming at once after a restart", resumption},
	{"audience", "10,000 watchers on two nodes, who all vote in one turn", audience},
}

func main() {
	runs := flag.Int("runs", 3, "how often to run each workload, on fresh servers")
	beside := flag.String("beside", "", "the `path` of another hangmand, as one more target of pinned and memory")
	flag.Usage = func() {
		fmt.Fprintln(os.Stderr, "usage: compare [flags] [WORKLOAD...]")
		flag.PrintDefaults()
		for _, w := range workloads {
			fmt.Fprintf(os.Stderr, "  %-9s %s\n", w.name, w.title)
		}
	}
	flag.Parse()
	// The generator's own collections would show up as the servers' delays.
	debug.SetGCPercent(400)
	if err := run(*runs, *beside, flag.Args()); err != nil {
		fmt.Fprintln(os.Stderr, "compare:", err)
		os.Exit(1)
	}
}

func run(runs int, beside string, names []string) error {
	chosen, err := choose(names)
	if err != nil {
		return err
	}
	if runs < 1 {
		return errors.New("-runs must be at least 1")
	}
	others, err := otherBinary(beside)
	if err != nil {
		return err
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	dir, err := os.MkdirTemp("", "hangmand-bench")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	servers, err := rig.Build(ctx, dir)
	if err != nil {
		return err
	}
	for _, w := range chosen {
		fmt.Printf("\n%s: %s\n", w.name, w.title)
		var results report
		for range runs {
			t := &trial{ctx: ctx, rig: servers, others: others, shrink: 1, report: &results}
			if err := t.run(w); err != nil {
				return fmt.Errorf("%s: %w", w.name, err)
			}
		}
		fmt.Print(&results)
	}
	return nil
}

func otherBinary(path string) ([]rig.Kind, error) {
	if path == "" {
		return nil, nil
	}
	path, err := filepath.Abs(path)
	if err == nil {
		_, err = exec.LookPath(path)
	}
	if err != nil {
		return nil, fmt.Errorf("-beside: %w", err)
	}
	return []rig.Kind{rig.Binary(path)}, nil
}

func choose(names []string) ([]workload, error) {
	if len(names) == 0 {
		return workloads, nil
	}
	var chosen []workload
	for _, name := range names {
		i := slices.IndexFunc(workloads, func(w workload) bool { return w.name == name })
		if i < 0 {
			return nil, fmt.Errorf("there is no workload %q; -help lists them", name)
		}
		chosen = append(chosen, workloads[i])
	}
	return chosen, nil
}
