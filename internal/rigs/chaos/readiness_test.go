//go:build chaos

package chaos

import (
	"context"
	"net/http"
	"slices"
	"sync"
	"testing"
	"time"

	"hangmand/internal/rigs/proctest"
)

const pollEvery = 25 * time.Millisecond

// The only things that /readyz may say over a whole test.
var (
	alwaysReady = []int{http.StatusOK}
	oneOutage   = []int{http.StatusOK, http.StatusServiceUnavailable, http.StatusOK}
)

// readiness polls one node's /readyz as a load balancer would, and keeps each change.
type readiness struct {
	node *proctest.Node

	mu       sync.Mutex
	statuses []int
	times    []time.Time
	changed  chan struct{} // holds a signal after a change
}

func watchReadiness(t *testing.T, nodes []*proctest.Node) []*readiness {
	var watched []*readiness
	var polling sync.WaitGroup
	t.Cleanup(polling.Wait)
	for _, node := range nodes {
		r := &readiness{node: node, changed: make(chan struct{}, 1)}
		r.poll()
		polling.Go(func() {
			for range ticks(t.Context(), pollEvery) {
				r.poll()
			}
		})
		watched = append(watched, r)
	}
	return watched
}

func (r *readiness) poll() {
	status := r.node.Status("readyz")
	r.mu.Lock()
	defer r.mu.Unlock()
	if n := len(r.statuses); n == 0 || r.statuses[n-1] != status {
		r.statuses, r.times = append(r.statuses, status), append(r.times, time.Now())
		select {
		case r.changed <- struct{}{}:
		default:
		}
	}
}

// expect waits until /readyz has said just these things so far, and returns how
// long after its cause it began to say the last.
func (r *readiness) expect(t *testing.T, want []int, cause time.Time) time.Duration {
	t.Helper()
	for deadline := time.After(time.Until(cause.Add(promised))); ; {
		r.mu.Lock()
		statuses, delay := r.statuses, r.times[len(r.times)-1].Sub(cause)
		r.mu.Unlock()
		if slices.Equal(statuses, want) && delay <= promised {
			return delay
		}
		select {
		case <-r.changed:
		case <-deadline:
			t.Fatalf("/readyz of %s said %v, the last after %v; want %v within %v", r.node.Addr, statuses, delay, want, promised)
		}
	}
}

func expectAlwaysReady(t *testing.T, watched []*readiness) {
	t.Helper()
	for _, r := range watched {
		r.expect(t, alwaysReady, time.Now())
	}
}

// ticks yields at once, and then at intervals until ctx ends.
func ticks(ctx context.Context, every time.Duration) func(func() bool) {
	return func(yield func() bool) {
		for tick := time.Tick(every); yield(); {
			select {
			case <-tick:
			case <-ctx.Done():
				return
			}
		}
	}
}
