//go:build chaos

package chaos

import (
	"testing"
	"time"

	"hangmand/internal/client"
	"hangmand/internal/wire"
)

const (
	turnSeconds = 6
	// clockTolerance is how far a node lets its time differ from Redis's.
	clockTolerance = 100 * time.Millisecond
)

func TestATurnThatRanOutInAnOutageStartsAfresh(t *testing.T) {
	t.Parallel()
	everyNodeKilled := outage{
		name: "every node killed",
		strike: func(c *cluster) {
			for _, node := range c.nodes {
				node.Kill()
			}
		},
		mend: func(c *cluster) {
			for _, node := range c.nodes {
				node.Restart()
			}
		},
	}
	for _, o := range append(outages, everyNodeKilled) {
		t.Run(o.name, func(t *testing.T) {
			t.Parallel()
			c := startBreakableCluster(t)
			tb := seatOne(t, c.nodes, roomSize, wire.SettingsChange{"turnSeconds": turnSeconds})
			_, _, err := tb.move(patiently(t))
			must(t, err)
			started := tb.awaitNext(t, 0, wire.Started)
			turn := started.Room.Round

			o.strike(c)
			<-time.After(time.Until(time.UnixMilli(turn.Deadline).Add(time.Second)))
			mending := time.Now()
			o.mend(c)

			// Nobody moves, so the turn's end is a timeout, but only after a full clock.
			timeout := tb.awaitNext(t, started.Message.Seq, wire.TimedOut)
			if player := timeout.Message.Event.Player; player != turn.Turn {
				t.Errorf("the turn was %s's before the outage, and %s's after it", turn.Turn, player)
			}
			nextBegan := time.UnixMilli(timeout.Room.Round.Deadline).Add(-turnSeconds * time.Second)
			if had := nextBegan.Sub(mending); had < turnSeconds*time.Second-clockTolerance {
				t.Errorf("after the outage the player had %v of %d s", had, turnSeconds)
			}
		})
	}
}

func TestTheTurnClockOutlivesTheNodeThatStartedIt(t *testing.T) {
	t.Parallel()
	c := startCluster(t)
	witnesses := seatWitnesses(t, c.nodes, wire.SettingsChange{"turnSeconds": turnSeconds})
	host := witnesses[0]
	host.expect(t, wire.Command{Type: wire.Start}, wire.TypeOK)
	host.node.Kill()

	for _, w := range witnesses[1:] {
		started, timeout := w.awaitEvent(t, wire.Started), w.awaitEvent(t, wire.TimedOut)
		if timeout.Seq != started.Seq+1 || timeout.Event.Player != host.welcome.You {
			t.Errorf("after the start at event %d came %s at event %d", started.Seq, jsonOf(timeout.Event), timeout.Seq)
		}
	}
}

// awaitNext returns the first event of a kind after seq that any player hears.
func (tb *table) awaitNext(t *testing.T, seq int64, kind wire.EventKind) (first client.Update) {
	t.Helper()
	must(t, tb.await(patiently(t), "an event of kind "+string(kind), func() bool {
		for _, p := range tb.players {
			for _, u := range p.heard {
				if m := u.Message; m.Event.Kind == kind && m.Seq > seq && (first.Message.Seq == 0 || m.Seq < first.Message.Seq) {
					first = u
				}
			}
		}
		return first.Message.Seq != 0
	}))
	return first
}
