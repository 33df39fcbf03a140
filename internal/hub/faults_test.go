package hub_test

import (
	"bytes"
	"fmt"
	"reflect"
	"testing"
	"testing/synctest"
	"time"

	"github.com/prometheus/client_golang/prometheus/testutil"

	"hangmand/internal/room"
	"hangmand/internal/server/servertest"
	"hangmand/internal/store"
	"hangmand/internal/wire"
)

func TestARefusalIsNeverMadeFromAStaleCache(t *testing.T) {
	withCluster(t, func(t *testing.T, c *cluster) {
		ana, ben := c.playing()
		c.b.store.deaf.Store(true)
		ana.Must(guess("e"))
		ben.Must(guess("a"))
		if syncs := ben.Received(wire.TypeSync); len(syncs) > 0 {
			t.Errorf("a gap that the ring can fill took a sync")
		}
	})
}

func TestAnEntryWhoseReplyWasLostFindsItsSeat(t *testing.T) {
	withCluster(t, func(t *testing.T, c *cluster) {
		ana, _ := c.pair(nil)
		cy := c.a.Dial()
		c.a.store.loseReply.Store(true)
		cy.Refused(wire.Unavailable, join(ana.Code, "Cy"))
		cy.Must(join(ana.Code, "Cy"))
		pass(time.Minute)
		if players := ana.Room().Players; len(players) != 3 || !players[2].Connected {
			t.Errorf("the players are %+v", players)
		}
	})
}

func TestALeaveWhoseReplyWasLostIsAcknowledged(t *testing.T) {
	withCluster(t, func(_ *testing.T, c *cluster) {
		ana, ben := c.pair(nil)
		c.b.store.loseReply.Store(true)
		ben.Refused(wire.Unavailable, numbered(7, leave))
		pass(time.Second)
		ben.Must(numbered(7, leave))
		ben.Must(join(ana.Code, "Ben"))
	})
}

func TestANodeBeyondTheRingSendsASync(t *testing.T) {
	withCluster(t, func(t *testing.T, c *cluster) {
		ana, ben := c.playing()
		ben.Must(numbered(9, chat("mine")))
		c.b.store.deaf.Store(true)
		var last int64
		for i := range store.RingSize + 1 {
			last = ana.Must(chat(fmt.Sprint(i))).Seq
		}
		ben.AwaitSeq(last)
		syncs := ben.Received(wire.TypeSync)
		if len(syncs) != 1 || syncs[0].LastID != 9 || syncs[0].Recent[len(syncs[0].Recent)-1].Text != fmt.Sprint(store.RingSize) {
			t.Errorf("got the syncs %+v", syncs)
		}
	})
}

// save returns a function that puts a room back as it is now, as a failover to
// a lagging replica would.
func (c *cluster) save(code string) (rewind func()) {
	synctest.Wait()
	key := "hangmand:room:" + code
	fields, err := c.redis.HKeys(key)
	if err != nil {
		c.t.Fatal(err)
	}
	var pairs []string
	for _, field := range fields {
		pairs = append(pairs, field, c.redis.HGet(key, field))
	}
	return func() {
		synctest.Wait()
		c.redis.Del(key)
		c.redis.HSet(key, pairs...)
	}
}

func TestARewoundStoreIsNoticedEvenAtTheSameSeq(t *testing.T) {
	withCluster(t, func(t *testing.T, c *cluster) {
		ana, ben := c.playing()
		rewind := c.save(ana.Code)
		ben.AwaitSeq(ana.Must(guess("e")).Seq)
		rewind()
		c.b.store.deaf.Store(true)
		ana.Must(guess("k"))
		pass(5 * time.Second)
		if a, b := ana.Room(), ben.Room(); !reflect.DeepEqual(a, b) || fmt.Sprint(b.Round.Used) != "[K]" {
			t.Errorf("the boards are %+v and %+v", a.Round, b.Round)
		}
	})
}

func TestARewindKeepsAResumedSeatAndReturnsALostOne(t *testing.T) {
	withCluster(t, func(t *testing.T, c *cluster) {
		ana, ben := c.playing()
		rewind := c.save(ana.Code)
		ana = c.b.Enter(resume(ana))
		cy := c.a.Enter(join(ana.Code, "Cy"))
		rewind()
		if code := cy.AwaitClose(); code != wire.CloseRestarting {
			t.Errorf("the lost seat was closed with %d", code)
		}
		pass(20 * time.Second)
		ben.AwaitSeq(ana.Must(guess("e")).Seq)
	})
}

func TestAFlushedStoreClosesItsRoomsAndServesNewOnes(t *testing.T) {
	withCluster(t, func(t *testing.T, c *cluster) {
		ana, ben := c.playing()
		c.redis.FlushAll()
		if a, b := ana.AwaitClose(), ben.AwaitClose(); a != wire.CloseRoomGone || b != wire.CloseRoomGone {
			t.Errorf("closed with %d and %d", a, b)
		}
		c.playing()
	})
}

// overwrite commits other bytes as a room's state.
func (c *cluster) overwrite(code string, change func([]byte) []byte) {
	rooms := c.a.store.Store
	record, err := rooms.Load(c.t.Context(), code, 0)
	if err != nil {
		c.t.Fatal(err)
	}
	conflict, err := rooms.Commit(c.t.Context(), store.Write{
		Record:   store.Record{ID: 1, State: change(record.State)},
		Code:     code,
		Parent:   record.ID,
		Seq:      record.Events[len(record.Events)-1].Seq,
		Lifetime: time.Hour,
	}, 0)
	if err != nil || conflict != nil {
		c.t.Fatal(conflict, err)
	}
}

func TestADamagedRoomIsReportedAndCostsOnlyItself(t *testing.T) {
	withCluster(t, func(t *testing.T, c *cluster) {
		ana, _ := c.playing()
		other, _ := c.playing()
		c.overwrite(ana.Code, func(state []byte) []byte { return state[:len(state)/2] })
		if code := ana.AwaitClose(); code != wire.CloseRoomGone {
			t.Errorf("closed with %d", code)
		}
		if reply := c.a.Dial().Refused(wire.RoomNotFound, resume(ana)); reply.Reason != wire.DamagedRoom {
			t.Errorf("the reason is %q", reply.Reason)
		}
		if testutil.ToFloat64(c.a.Metrics.DamagedRooms) == 0 {
			t.Error("the damage was not counted")
		}
		other.Must(guess("e"))
	})
}

func TestARoomInANewerFormatIsLeftAlone(t *testing.T) {
	withCluster(t, func(t *testing.T, c *cluster) {
		ana, _ := c.playing()
		var newer []byte
		c.overwrite(ana.Code, func(state []byte) []byte {
			newer = bytes.Replace(state, fmt.Appendf(nil, ":%d,", room.Format), []byte(":99,"), 1) // the format comes first
			return newer
		})
		late := c.b.Dial()
		late.Send(resume(ana))
		for _, p := range []*servertest.Player{ana, late} {
			if code := p.AwaitClose(); code != wire.CloseRestarting {
				t.Errorf("closed with %d", code)
			}
		}
		pass(time.Minute)
		if record, err := c.a.store.Load(t.Context(), ana.Code, 0); err != nil || !bytes.Equal(record.State, newer) {
			t.Errorf("the room was changed to %s (%v)", record.State, err)
		}
	})
}

func TestAPanicCostsOneRoomAReconnect(t *testing.T) {
	withCluster(t, func(t *testing.T, c *cluster) {
		ana, _ := c.playing()
		other, _ := c.playing()
		c.a.store.panicsOnce.Store(true)
		ana.Send(guess("e"))
		if code := ana.AwaitClose(); code != wire.CloseInternal {
			t.Errorf("closed with %d", code)
		}
		other.Must(guess("e"))
		c.a.Enter(resume(ana)).Must(guess("e"))
	})
}
