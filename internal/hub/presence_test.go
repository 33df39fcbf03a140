package hub_test

import (
	"testing"
	"time"

	"github.com/coder/websocket/wsjson"
	"github.com/prometheus/client_golang/prometheus/testutil"

	"hangmand/internal/wire"
)

func TestAReloadWithinTheGraceMakesNoEvent(t *testing.T) {
	withCluster(t, func(t *testing.T, c *cluster) {
		ana, ben := c.playing()
		before := len(ben.Frames())
		ana.Drop()
		pass(9 * time.Second)
		ana = c.b.Enter(resume(ana))
		pass(15 * time.Second)
		if got := ben.Frames()[before:]; len(got) > 0 {
			t.Errorf("the reload sent %s", got)
		}
		ana.Must(guess("e"))
	})
}

func TestTheLastPlayerToGoIsMarkedAwayAndTheRoomRetires(t *testing.T) {
	withCluster(t, func(t *testing.T, c *cluster) {
		ana, ben := c.playing()
		ana.Drop()
		ben.Drop()
		pass(12 * time.Second)
		if a, b := testutil.ToFloat64(c.a.Metrics.Rooms), testutil.ToFloat64(c.b.Metrics.Rooms); a+b != 0 {
			t.Errorf("%v and %v rooms are still live", a, b)
		}
		if channels := c.redis.PubSubChannels("*" + ana.Code + "*"); len(channels) > 0 {
			t.Errorf("still subscribed to %v", channels)
		}
		pass(10 * time.Minute)
		room := c.a.Enter(watch(ana.Code)).Room()
		if room.Players[0].Connected || room.Players[1].Connected || room.Round.Deadline != 0 || room.Round.Chances != 6 {
			t.Errorf("the room is not paused: %+v %+v", room.Players, room.Round)
		}
	})
}

func TestThePlayersOfADeadNodeAreAwayWithin20Seconds(t *testing.T) {
	withCluster(t, func(t *testing.T, c *cluster) {
		ana, ben := c.playing()
		c.a.Enter(watch(ana.Code))
		c.a.Kill()
		died := time.Now()
		room := ben.Await("Ana away", func(r wire.Room) bool { return !r.Players[0].Connected })
		if took := time.Since(died); took < 10*time.Second || took > 20*time.Second {
			t.Errorf("she was away after %v", took)
		}
		if room.Host != ben.ID || room.Round.Turn != ben.ID || room.Watchers != 0 {
			t.Errorf("host %s, turn %s, %d watchers", room.Host, room.Round.Turn, room.Watchers)
		}
	})
}

func TestANodeThatLostItsLeaseAnnouncesItsPlayersAgain(t *testing.T) {
	withCluster(t, func(t *testing.T, c *cluster) {
		ana, ben := c.playing()
		c.a.store.down.Store(true)
		ben.Await("Ana away", func(r wire.Room) bool { return !r.Players[0].Connected })
		c.a.store.down.Store(false)
		pass(15 * time.Second)
		if events := eventsOf(ben, wire.Presence); len(events) != 2 || !ben.Room().Players[0].Connected {
			t.Errorf("want away and then back, got %d presence events", len(events))
		}
		ana.Must(chat("still here"))
	})
}

func TestASilentSocketIsAwayWithin60Seconds(t *testing.T) {
	withCluster(t, func(t *testing.T, c *cluster) {
		ana := c.a.Enter(wire.Command{Type: wire.Create, Name: "Ana"})
		silent := c.b.Open(nil)
		pass(time.Second) // just after a beat is the worst moment to fall silent
		if err := wsjson.Write(t.Context(), silent, numbered(1, join(ana.Code, "Ben"))); err != nil {
			t.Fatal(err)
		}
		if _, _, err := silent.Read(t.Context()); err != nil {
			t.Fatal(err)
		}
		fellSilent := time.Now()
		ana.Await("Ben away", func(r wire.Room) bool { return len(r.Players) == 2 && !r.Players[1].Connected })
		if took := time.Since(fellSilent); took > time.Minute {
			t.Errorf("he was away after %v", took)
		}
		pass(10 * time.Minute)
		ana.Must(chat("a quiet player who answers pings stays"))
	})
}

// The sweep renews only quiet rooms, so this one's commits must.
func TestARoomThatIsNeverQuietOutlivesItsLifetime(t *testing.T) {
	withCluster(t, func(_ *testing.T, c *cluster) {
		ana := c.a.Enter(wire.Command{Type: wire.Create, Name: "Ana", Settings: wire.SettingsChange{"public": true}})
		const pause = 1900 * time.Millisecond
		for range 11 * time.Minute / pause {
			pass(pause)
			ana.Must(chat("still here"))
		}
	})
}

func TestARoomMadePrivateIsKeptLongerAtOnce(t *testing.T) {
	withCluster(t, func(_ *testing.T, c *cluster) {
		ana := c.a.Enter(wire.Command{Type: wire.Create, Name: "Ana", Settings: wire.SettingsChange{"public": true}})
		ana.Must(chat("renewed just now"))
		ana.Must(wire.Command{Type: wire.Configure, Settings: wire.SettingsChange{"public": false}})
		c.a.store.down.Store(true)
		ana.Drop()
		pass(11 * time.Minute)
		c.b.Enter(resume(ana))
	})
}

func TestARoomInUseOutlivesItsLifetimeAndThenExpires(t *testing.T) {
	withCluster(t, func(_ *testing.T, c *cluster) {
		ana, ben := c.pair(wire.SettingsChange{"public": true, "turnSeconds": 0})
		pass(11 * time.Minute)
		ana.Must(chat("still here"))
		ana.Drop()
		ben.Drop()
		pass(11 * time.Minute)
		c.a.Dial().Refused(wire.RoomNotFound, resume(ana))
	})
}
