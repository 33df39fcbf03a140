package hub_test

import (
	"encoding/json"
	"testing"
	"time"

	"hangmand/internal/server/servertest"
	"hangmand/internal/wire"
)

var (
	lock           = wire.Command{Type: wire.Lock}
	removeWatchers = wire.Command{Type: wire.RemoveWatchers}
	screenPass     = wire.Command{Type: wire.ScreenPass}
)

func watchWith(code, pass string) wire.Command {
	entry := watch(code)
	entry.Pass = pass
	return entry
}

func passOf(p *servertest.Player) string { return p.Received(wire.TypeWelcome)[0].Pass }

func wantClose(t *testing.T, p *servertest.Player, want wire.CloseCode) {
	t.Helper()
	if code := p.AwaitClose(); code != want {
		t.Errorf("closed with %d, want %d", code, want)
	}
}

func TestAPassServesOneConnection(t *testing.T) {
	withCluster(t, func(t *testing.T, c *cluster) {
		ana, _ := c.pair(nil)
		eve := c.a.Enter(watch(ana.Code))
		secondTab := c.a.Enter(watchWith(ana.Code, passOf(eve)))
		eve.Must(askBoard) // the room was open, so the second tab took nothing from her

		ana.Must(lock)
		for range 5 {
			again := c.a.Enter(watchWith(ana.Code, passOf(eve)))
			if wantClose(t, eve, wire.CloseReplaced); passOf(again) != passOf(eve) {
				t.Error("a pass was turned into another")
			}
			eve = again
		}
		secondTab.Must(askBoard)
		ana.Must(chat("How many?"))
		if got := ana.Room().Watchers; got != 2 {
			t.Errorf("%d watchers", got)
		}
	})
}

func TestAWatcherWhoReplacesTheirConnectionIsToldTheTrueCount(t *testing.T) {
	withCluster(t, func(t *testing.T, c *cluster) {
		ana, _ := c.pair(nil)
		entry := watchWith(ana.Code, passOf(c.a.Enter(watch(ana.Code))))
		entry.Tallies = true
		ana.Must(lock)
		pass(time.Second)
		again := c.a.Enter(entry)
		pass(time.Second)
		if tallies := again.Received(wire.TypeTally); len(tallies) == 0 || lastOf(tallies).Watchers != 1 {
			t.Errorf("after a welcome with %d watchers came the tallies %+v", again.Room().Watchers, tallies)
		}
	})
}

func TestTheHostRemovesAllWatchersAndTheirPasses(t *testing.T) {
	withCluster(t, func(t *testing.T, c *cluster) {
		ana, ben := c.pair(nil)
		ben.Refused(wire.NotHost, removeWatchers)
		for range 2 {
			ana.Must(wire.Command{Type: wire.Unlock})
			watchers := []*servertest.Player{c.a.Enter(watch(ana.Code)), c.b.Enter(watch(ana.Code))}
			ana.Must(lock)
			ana.Must(removeWatchers)
			for _, w := range watchers {
				wantClose(t, w, wire.CloseKicked)
				c.b.Dial().Refused(wire.RoomFull, watchWith(ana.Code, passOf(w)))
			}
		}
		pass(0)
		if ben.Must(chat("Alone at last")); ben.Room().Watchers != 0 {
			t.Errorf("%d watchers", ben.Room().Watchers)
		}
	})
}

func TestTheHostsScreenGetsThroughALock(t *testing.T) {
	withCluster(t, func(t *testing.T, c *cluster) {
		ana, ben := c.pair(nil)
		ana.Must(lock)
		var got wire.WatchPass
		if err := json.Unmarshal(ana.Must(screenPass).Result, &got); err != nil {
			t.Fatal(err)
		}
		c.b.Enter(watchWith(ana.Code, got.Pass)).Refused(wire.NotInRoom, screenPass)
		ben.Refused(wire.NotHost, screenPass)

		other, _ := c.pair(nil)
		other.Must(lock)
		other.Must(screenPass)
		c.a.Dial().Refused(wire.RoomFull, watchWith(other.Code, got.Pass))
	})
}

func TestARewindRemovesNoWatcherAndRenewsALostPass(t *testing.T) {
	withCluster(t, func(_ *testing.T, c *cluster) {
		ana, _ := c.pair(nil)
		ana.Must(screenPass)
		rewind := c.save(ana.Code)
		ana.Must(removeWatchers)
		screen := c.b.Enter(watch(ana.Code))
		ana.Must(chat("This will be lost"))
		pass(0)
		rewind()
		pass(5 * time.Second)
		screen.Must(askBoard)
		ana.Must(lock)
		c.a.Enter(watchWith(ana.Code, screen.Received(wire.TypeSync)[0].Pass))
	})
}

func TestANodesNewWatcherIsNotTakenForThoseWhoLeftIt(t *testing.T) {
	withCluster(t, func(t *testing.T, c *cluster) {
		ana, _ := c.pair(nil)
		entry := watch(ana.Code)
		entry.Tallies = true
		eve := c.a.Enter(entry)
		gone := []*servertest.Player{c.b.Enter(entry), c.b.Enter(entry), c.b.Enter(entry)}
		pass(5 * time.Second)
		for _, w := range gone {
			w.Must(wire.Command{Type: wire.Leave})
		}
		pass(100 * time.Millisecond)
		before := len(eve.Received(wire.TypeTally))
		c.b.Enter(entry)
		pass(5 * time.Second)
		tallies := eve.Received(wire.TypeTally)[before:]
		if len(tallies) != 1 || tallies[0].Watchers != 2 {
			t.Errorf("with two watchers came the tallies %+v", tallies)
		}
	})
}
