//go:build chaos

// Package chaos breaks real hangmand and Redis processes while rooms are in
// play. The tests assert what must hold on any machine, and only report timings.
// Run them with `make chaos`, or `make chaos-short`.
package chaos

import (
	"context"
	"fmt"
	"log"
	"os"
	"slices"
	"testing"
	"time"

	"hangmand/internal/rigs/proctest"
)

const (
	// promised is the protocol's bound on an answer, and on a node's exit.
	promised = 10 * time.Second
	// patience is how long to wait for what must happen, on the busiest machine.
	patience = 30 * time.Second
)

var hangmand proctest.Binary

func TestMain(m *testing.M) {
	if name := os.Getenv(nuisanceVariable); name != "" {
		visit(name, os.Getenv(portVariable))
		return
	}
	dir, err := os.MkdirTemp("", "chaos")
	if err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(dir)
	if hangmand, err = proctest.Build(dir); err != nil {
		log.Panic(err)
	}
	m.Run()
}

// sized picks how much to do, by the -short flag.
func sized[T any](short, full T) T {
	if testing.Short() {
		return short
	}
	return full
}

func patiently(t testing.TB) context.Context {
	ctx, cancel := context.WithTimeout(t.Context(), patience)
	t.Cleanup(cancel)
	return ctx
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// timings are samples of one wait.
type timings []time.Duration

func (ts timings) percentile(p int) time.Duration {
	rank := (len(ts)*p + 99) / 100
	return slices.Sorted(slices.Values(ts))[rank-1]
}

func (ts timings) String() string {
	if len(ts) == 0 {
		return "no samples"
	}
	at := func(p int) time.Duration { return ts.percentile(p).Round(10 * time.Microsecond) }
	return fmt.Sprintf("p50 %v, p99 %v, max %v (%d samples)", at(50), at(99), at(100), len(ts))
}
