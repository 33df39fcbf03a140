//go:build chaos

package chaos

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"hangmand/internal/store/redisstore/redistest"
	"hangmand/internal/wire"
)

const (
	// longestOutage outlasts a seat's grace and a node's lease.
	longestOutage = 15 * time.Second
	probeEvery    = 250 * time.Millisecond
)

// outage is a way for Redis to stop taking writes, and to start again.
type outage struct {
	name         string
	strike, mend func(*cluster)
}

var outages = []outage{
	{
		name:   "Redis killed",
		strike: func(c *cluster) { c.redis.Kill() },
		mend:   func(c *cluster) { c.redis.Restart() },
	},
	{
		name:   "memory full",
		strike: func(c *cluster) { c.redis.Do("config", "set", "maxmemory", 1) },
		mend:   func(c *cluster) { c.redis.Do("config", "set", "maxmemory", 0) },
	},
	{
		name:   "traffic swallowed",
		strike: func(c *cluster) { c.eachLink(func(link *redistest.Proxy) { link.Swallow(redistest.All) }) },
		mend:   func(c *cluster) { c.eachLink((*redistest.Proxy).Mend) },
	},
}

func TestPlayWaitsOutAnOutageAndGoesOnByItself(t *testing.T) {
	for _, o := range outages {
		t.Run(o.name, func(t *testing.T) {
			c := startBreakableCluster(t)
			cr := gather(t, c)
			witnesses := seatWitnesses(t, c.nodes, wire.SettingsChange{})
			watched := watchReadiness(t, c.nodes)
			for _, tb := range cr.tables {
				tb.storeFailed = true
			}

			rush := cr.rush(t)
			o.strike(c)
			struck := rush.mark()
			answers := expectUnavailable(t, witnesses, sized(2*time.Second, longestOutage))
			var toUnready, toReady timings
			for _, r := range watched {
				toUnready = append(toUnready, r.expect(t, oneOutage[:2], struck))
			}

			o.mend(c)
			mended := time.Now()
			toGuess, _ := rush.wait(t, mended)
			cr.auditUnbroken(t)
			cr.play(t)
			cr.auditUnbroken(t)
			for i, r := range watched {
				toReady = append(toReady, r.expect(t, oneOutage, mended))
				witnesses[i].expect(t, wire.Command{Type: wire.Back}, wire.TypeOK)
			}

			t.Logf("to an answer of unavailable: %v", answers)
			t.Logf("from the fault to /readyz 503: %v", toUnready)
			t.Logf("from its end to /readyz 200: %v", toReady)
			t.Logf("from its end to the next accepted guess: %v", toGuess)
		})
	}
}

// expectUnavailable keeps trying each witness's node for the length of an
// outage, and returns how long the answers took.
func expectUnavailable(t *testing.T, witnesses []*witness, length time.Duration) timings {
	t.Helper()
	lasting, cancel := context.WithTimeout(t.Context(), length)
	defer cancel()
	var probes errgroup.Group
	answers := make([]timings, 2*len(witnesses))
	for i, seated := range witnesses {
		newcomer, err := dialWitness(patiently(t), seated.node)
		must(t, err)
		defer newcomer.conn.Close()
		join := wire.Command{Type: wire.Join, Room: seated.welcome.Room.Code, Name: fmt.Sprintf("Guest %c", 'A'+i)}
		probes.Go(func() error { return seated.probe(lasting, wire.Command{Type: wire.Back}, &answers[2*i]) })
		probes.Go(func() error { return newcomer.probe(lasting, join, &answers[2*i+1]) })
	}
	must(t, probes.Wait())
	return slices.Concat(answers...)
}

func (w *witness) probe(lasting context.Context, cmd wire.Command, answers *timings) error {
	for range ticks(lasting, probeEvery) {
		sent := time.Now()
		reply, err := w.ask(context.WithoutCancel(lasting), cmd)
		if err != nil {
			return err
		}
		*answers = append(*answers, time.Since(sent))
		if reply.Code != wire.Unavailable {
			return fmt.Errorf("during the outage %s got %s %s from %s", cmd.Type, reply.Type, reply.Code, w.node.Addr)
		}
		if status := w.node.Status("healthz"); status != http.StatusOK {
			return fmt.Errorf("during the outage /healthz of %s said %d", w.node.Addr, status)
		}
	}
	return nil
}
