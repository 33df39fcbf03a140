package hub_test

import (
	"testing"
	"time"

	"hangmand/internal/server/servertest"
	"hangmand/internal/wire"
)

// What goes wrong when the store loses writes, beyond the writes themselves.

func TestASeatLostInARewindIsNotMistakenForAStrangers(t *testing.T) {
	for name, kicked := range map[string]bool{"who is seated": false, "who was kicked": true} {
		t.Run(name, func(t *testing.T) {
			withCluster(t, func(t *testing.T, c *cluster) {
				ana, _ := c.pair(nil)
				rewind := c.save(ana.Code)
				cy := c.b.Enter(join(ana.Code, "Cy"))
				c.b.store.deaf.Store(true)
				rewind()
				if dan := c.a.Enter(join(ana.Code, "Dan")); dan.ID != cy.ID {
					t.Fatalf("the stranger got seat %s, not %s", dan.ID, cy.ID)
				}
				if kicked {
					ana.Must(wire.Command{Type: wire.Kick, Player: cy.ID})
				}
				if code := cy.AwaitClose(); code != wire.CloseRestarting {
					t.Errorf("closed with %d, after which a client stays away", code)
				}
			})
		})
	}
}

func TestALinkThatARewindBringsBackCannotStallTheRoom(t *testing.T) {
	withCluster(t, func(t *testing.T, c *cluster) {
		settings := words("breakage")
		settings.TurnSeconds = new(0)
		ana, ben := c.pair(settings)
		ana.Must(start)
		rewind := c.save(ana.Code)
		ana.Drop()
		pass(time.Minute) // Ana's node lives on, and forgets the room
		rewind()
		pass(20 * time.Second)
		if room := ben.Room(); room.Players[0].Connected || !room.Players[1].Connected || room.Round.Turn != ben.ID {
			t.Errorf("it is the turn of %s, among %+v", room.Round.Turn, room.Players)
		}
	})
}

func TestANewNodeDoesNotProlongTheWaitForADeadNodesPlayers(t *testing.T) {
	withCluster(t, func(t *testing.T, c *cluster) {
		ana, ben := c.playing()
		c.a.Kill()
		pass(12 * time.Second)
		c.start(servertest.Options{}).Enter(watch(ana.Code))
		pass(8 * time.Second)
		if players := ben.Room().Players; players[0].Connected || !players[1].Connected {
			t.Errorf("20 s after the death, the players are %+v", players)
		}
	})
}

func TestAMoveLostInARewindCanBeMadeAgain(t *testing.T) {
	withCluster(t, func(t *testing.T, c *cluster) {
		ana, ben := c.playing()
		rewind := c.save(ana.Code)
		pass(29 * time.Second)
		ben.AwaitSeq(ana.Must(guess("e")).Seq)
		pass(2 * time.Second)
		rewind()
		pass(20 * time.Second)
		ana.Must(guess("e"))
		if away := eventsOf(ben, wire.Presence); len(away) > 0 {
			t.Errorf("the rewind caused %+v", away)
		}
	})
}
