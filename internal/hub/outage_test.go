package hub_test

import (
	"slices"
	"testing"
	"time"

	"hangmand/internal/server/servertest"
	"hangmand/internal/wire"
)

func outagesToldTo(p *servertest.Player) (told []bool) {
	for _, message := range p.Received(wire.TypeOutage) {
		told = append(told, message.On)
	}
	return told
}

func TestAllWhoAskAreToldOfAnOutageThoughNobodyMoves(t *testing.T) {
	withCluster(t, func(t *testing.T, c *cluster) {
		ana, _ := c.playing()
		player, watcher := join(ana.Code, "Cy"), watch(ana.Code)
		player.Outages, watcher.Outages = true, true
		askers := []*servertest.Player{c.a.Enter(player), c.b.Enter(watcher)}
		var want []bool
		for _, down := range []bool{true, false} {
			c.a.store.down.Store(down)
			c.b.store.down.Store(down)
			pass(2 * time.Second)
			want = append(want, down)
			for _, asker := range askers {
				if got := outagesToldTo(asker); !slices.Equal(got, want) {
					t.Errorf("was told %v, want %v", got, want)
				}
			}
		}
		if got := outagesToldTo(ana); got != nil {
			t.Errorf("one who did not ask was told %v", got)
		}
	})
}

func TestATurnHasItsFullTimeAsSoonAsAnOutageEnds(t *testing.T) {
	withCluster(t, func(t *testing.T, c *cluster) {
		ana, _ := c.playing()
		pass(10 * time.Second)
		c.a.store.down.Store(true)
		c.b.store.down.Store(true)
		pass(15 * time.Second)
		c.a.store.down.Store(false)
		c.b.store.down.Store(false)
		pass(time.Second)
		round := ana.Room().Round
		if left := time.Until(time.UnixMilli(round.Deadline)); round.Turn != ana.ID || left < 29*time.Second {
			t.Errorf("it is %s's turn, with %v left", round.Turn, left)
		}
		pass(31 * time.Second)
		if resets, timeouts := eventsOf(ana, wire.ClockReset), eventsOf(ana, wire.TimedOut); len(resets) != 1 || len(timeouts) != 1 {
			t.Errorf("got %d fresh clocks and %d timeouts", len(resets), len(timeouts))
		}
	})
}
