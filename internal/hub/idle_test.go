package hub_test

import (
	"log/slog"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"hangmand/internal/hub"
	"hangmand/internal/limit/ledger"
	"hangmand/internal/server/servertest"
	"hangmand/internal/store"
	"hangmand/internal/store/space"
	"hangmand/internal/wire"
)

func TestAnIdleNodeIsNearlySilent(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		redis := servertest.NewRedis(t)
		rooms := redis.Open()
		defer ledger.Start(ledger.Config{
			Store: rooms.(store.Ledger), StoreSize: func() int64 { return 0 }, PerDay: 1 << 20, Log: slog.New(slog.DiscardHandler),
		}).Close()
		n := servertest.Start(t, rooms, servertest.Options{InMemory: true, Hub: func(cfg *hub.Config) {
			cfg.Space = space.NewGauge(t.Context(), rooms.(store.Capacity), 0, cfg.Log, cfg.Metrics)
		}})
		ana := n.Enter(wire.Command{Type: wire.Create, Name: "Ana"})
		ana.Drop()
		pass(time.Minute)

		before := redis.CommandCount() // which counts a script, and also each command in it
		pass(24 * time.Hour)
		perDay := redis.CommandCount() - before
		if t.Logf("%d commands in a day", perDay); perDay > 1200 {
			t.Error("that is too many")
		}
		n.Enter(wire.Command{Type: wire.Create, Name: "Ben"}).Must(chat("hello"))
	})
}

func TestAnIdleNodeIsHonestAboutReadiness(t *testing.T) {
	withCluster(t, func(t *testing.T, c *cluster) {
		pass(time.Minute)
		before := c.redis.CommandCount()
		for range 100 {
			if !c.a.Hub.Ready() {
				t.Fatal("it is not ready")
			}
		}
		if sent := c.redis.CommandCount() - before; sent != 3 {
			t.Errorf("probes at one moment took %d commands, want one script with its two", sent)
		}
		pass(time.Second)
		c.a.store.down.Store(true)
		if c.a.Hub.Ready() {
			t.Error("it is ready with no store")
		}
		c.a.store.down.Store(false)
		if pass(time.Second); !c.a.Hub.Ready() {
			t.Error("it is not ready with the store back")
		}
	})
}

func TestANodeThatWakesKeepsItsPlayersAndTheTurnsClock(t *testing.T) {
	withCluster(t, func(t *testing.T, c *cluster) {
		ana := c.a.Enter(wire.Command{Type: wire.Create, Name: "Ana", Settings: words("breakage")})
		ben := c.a.Enter(join(ana.Code, "Ben"))
		pass(time.Minute)
		ana.Must(start)
		deadline := time.UnixMilli(ana.Room().Round.Deadline)
		pass(time.Second)

		// Only the node that has rested is left to end the turn.
		ana, ben = c.b.Enter(resume(ana)), c.b.Enter(resume(ben))
		c.a.Kill()
		if pass(time.Until(deadline)); ana.Room().Round.Turn != ben.ID {
			t.Error("the turn outlasted its deadline")
		}
		if leases := c.redis.Keys(); !slices.ContainsFunc(leases, func(key string) bool { return strings.HasPrefix(key, "hangmand:node:") }) {
			t.Errorf("the node has no lease: %v", leases)
		}
	})
}
