package hub_test

import (
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"hangmand/internal/server/servertest"
	"hangmand/internal/store"
	"hangmand/internal/wire"
)

func TestARoomOnOneNodeSendsNoNotices(t *testing.T) {
	withCluster(t, func(t *testing.T, c *cluster) {
		ana := c.a.Enter(wire.Command{Type: wire.Create, Name: "Ana"})
		var notices atomic.Int64
		cancel, err := c.b.store.Subscribe(t.Context(), ana.Code, func(store.Notice) { notices.Add(1) })
		if err != nil {
			t.Fatal(err)
		}
		defer cancel()
		c.a.Enter(watch(ana.Code))
		c.a.Enter(join(ana.Code, "Ben")).Must(chat("hello"))
		if synctest.Wait(); notices.Load() != 0 {
			t.Errorf("%d notices were sent", notices.Load())
		}
	})
}

func TestARoomThatWasSpreadSendsNoNoticesOnceItIsOnOneNode(t *testing.T) {
	for name, gather := range map[string]func(c *cluster, ben *servertest.Player){
		"the other player moves":    func(c *cluster, ben *servertest.Player) { c.a.Enter(resume(ben)) },
		"the other player hangs up": func(_ *cluster, ben *servertest.Player) { ben.Drop() },
		"the other node dies":       func(c *cluster, _ *servertest.Player) { c.b.Kill(); pass(20 * time.Second) },
	} {
		t.Run(name, func(t *testing.T) {
			withCluster(t, func(t *testing.T, c *cluster) {
				ana, ben := c.pair(nil)
				gather(c, ben)
				synctest.Wait()
				var notices atomic.Int64
				cancel, err := c.a.store.Subscribe(t.Context(), ana.Code, func(store.Notice) { notices.Add(1) })
				if err != nil {
					t.Fatal(err)
				}
				defer cancel()
				ana.Must(chat("hello"))
				if synctest.Wait(); notices.Load() != 0 {
					t.Errorf("%d notices were sent", notices.Load())
				}
			})
		})
	}
}

func TestOnlyAPlayerWhoAskedIsToldToRegroupAndOnlyOnce(t *testing.T) {
	withCluster(t, func(t *testing.T, c *cluster) {
		ana := c.a.Enter(wire.Command{Type: wire.Create, Name: "Ana", Regroup: true})
		ben := c.a.Enter(join(ana.Code, "Ben"))
		c.b.Enter(watch(ana.Code))
		if synctest.Wait(); len(ana.Received(wire.TypeRegroup)) != 0 {
			t.Fatal("Ana was told while all the players were on her node")
		}
		c.b.Enter(join(ana.Code, "Cleo")).Must(chat("hello"))
		synctest.Wait()
		if toAna, toBen := len(ana.Received(wire.TypeRegroup)), len(ben.Received(wire.TypeRegroup)); toAna != 1 || toBen != 0 {
			t.Errorf("Ana was told %d times and Ben %d, want 1 and 0", toAna, toBen)
		}
	})
}

// No time passes here, so the sweep cannot make up for a missing notice.
func TestTheOnlyMemberOnAnotherNodeHearsAtOnce(t *testing.T) {
	for name, entry := range map[string]func(code string) wire.Command{
		"a player":  func(code string) wire.Command { return join(code, "Ben") },
		"a watcher": watch,
	} {
		t.Run(name, func(t *testing.T) {
			withCluster(t, func(t *testing.T, c *cluster) {
				ana := c.a.Enter(wire.Command{Type: wire.Create, Name: "Ana"})
				far := c.b.Enter(entry(ana.Code))
				ana.Must(chat("hello"))
				synctest.Wait()
				if events := far.Received(wire.TypeEvent); len(events) != 1 || events[0].Event.Text != "hello" {
					t.Errorf("got the events %+v", events)
				}
			})
		})
	}
}

// The commit that leaves the room to one node must still reach the other.
func TestTheLastSeatToLeaveANodeIsToldAtOnce(t *testing.T) {
	withCluster(t, func(t *testing.T, c *cluster) {
		_, ben := c.pair(nil)
		before := time.Now()
		c.a.Enter(resume(ben))
		if code := ben.AwaitClose(); code != wire.CloseReplaced || time.Since(before) != 0 {
			t.Errorf("closed with %d after %v", code, time.Since(before))
		}
	})
}
