package hub_test

import (
	"context"
	"testing"
	"time"

	"hangmand/internal/server/servertest"
	"hangmand/internal/store"
	"hangmand/internal/wire"
)

// silentStore holds back the renewals that are sent during an outage.
type silentStore struct {
	store.Store
	from, until time.Time
}

func (s silentStore) Renew(ctx context.Context, node string, ttl time.Duration) (time.Time, error) {
	if time.Now().After(s.from) {
		<-time.After(time.Until(s.until))
	}
	return s.Store.Renew(ctx, node, ttl)
}

// unsubscribedStore takes no subscriptions for a while.
type unsubscribedStore struct {
	store.Store
	until time.Time
}

func (s unsubscribedStore) Subscribe(ctx context.Context, code string, notify func(store.Notice)) (func(), error) {
	if time.Now().Before(s.until) {
		return nil, errFault
	}
	return s.Store.Subscribe(ctx, code, notify)
}

func TestARoomIsServedWithoutASubscriptionUntilItGetsOne(t *testing.T) {
	withCluster(t, func(t *testing.T, c *cluster) {
		ana, _ := c.pair(nil)
		rooms := unsubscribedStore{c.b.store, time.Now().Add(time.Minute)}
		cy := servertest.Start(t, rooms, servertest.Options{InMemory: true}).Enter(join(ana.Code, "Cy"))
		cy.AwaitSeq(ana.Must(chat("found by the sweep")).Seq)
		pass(65 * time.Second)
		sent := time.Now()
		cy.AwaitSeq(ana.Must(chat("told at once")).Seq)
		if waited := time.Since(sent); waited > 0 {
			t.Errorf("the event took %v", waited)
		}
	})
}

func TestNobodyLosesATurnToAnOutageThatFailsNoCall(t *testing.T) {
	for name, begins := range map[string]time.Duration{"within the turn": 9500 * time.Millisecond, "at its end": 27500 * time.Millisecond} {
		t.Run(name, func(t *testing.T) {
			withCluster(t, func(t *testing.T, c *cluster) {
				from := time.Now().Add(begins)
				silent := silentStore{c.a.store, from, from.Add(store.Timeout)}
				ana := servertest.Start(t, silent, servertest.Options{InMemory: true}).Enter(wire.Command{Type: wire.Create, Name: "Ana"})
				ana.Must(start)
				pass(45 * time.Second)
				if resets, timeouts := eventsOf(ana, wire.ClockReset), eventsOf(ana, wire.TimedOut); len(resets) != 1 || len(timeouts) != 0 {
					t.Errorf("got %d fresh clocks and %d timeouts", len(resets), len(timeouts))
				}
				pass(time.Minute)
				if len(eventsOf(ana, wire.TimedOut)) == 0 {
					t.Error("the clock never ran out again")
				}
			})
		})
	}
}
