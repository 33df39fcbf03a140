package hub_test

import (
	"crypto/rand"
	"testing"
	"time"

	"hangmand/internal/dict"
	"hangmand/internal/dict/library"
	"hangmand/internal/room"
	"hangmand/internal/server/servertest"
	"hangmand/internal/store"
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
		settings["turnSeconds"] = 0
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

// A rewind can take a room back to before its first event.
func TestAWatcherOfAnEmptyRoomCatchesUpWithoutASync(t *testing.T) {
	withCluster(t, func(t *testing.T, c *cluster) {
		const code = "KQ7MX9D2"
		empty, _ := room.New(code, nil, room.Env{Random: rand.Reader, Words: library.New(dict.Builtin())})
		write := store.Write{Record: store.Record{ID: 1, State: empty.State.Encode()}, Code: code, Lifetime: time.Hour}
		if err := c.a.store.Create(t.Context(), write); err != nil {
			t.Fatal(err)
		}
		watcher := c.a.Enter(watch(code))
		c.a.store.deaf.Store(true)
		for _, entry := range []wire.Command{watch(code), join(code, "Ana")} {
			c.b.Enter(entry)
			pass(5 * time.Second)
		}
		if syncs, joins := watcher.Received(wire.TypeSync), eventsOf(watcher, wire.Joined); len(syncs) != 0 || len(joins) != 1 {
			t.Errorf("the watcher got %d syncs and %d joins", len(syncs), len(joins))
		}
	})
}
