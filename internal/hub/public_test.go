package hub_test

import (
	"testing"
	"testing/synctest"
	"time"

	"hangmand/internal/hub"
	"hangmand/internal/server/servertest"
	"hangmand/internal/wire"
)

var quick = wire.Command{Type: wire.Quick, Name: "Sam"}

func openRooms(t *testing.T, n *node) []wire.Listing {
	t.Helper()
	synctest.Wait()
	rooms, err := n.Hub.OpenRooms(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return rooms
}

func TestFortyQuickMatchesAtOnceFillAboutFiveRooms(t *testing.T) {
	withCluster(t, func(t *testing.T, c *cluster) {
		var strangers []*servertest.Player
		for range 20 {
			strangers = append(strangers, c.a.Dial(), c.b.Dial())
		}
		for _, p := range strangers {
			p.Send(quick) // all under one name
		}
		seated := map[string]int{}
		for _, p := range strangers {
			if reply := p.Reply(); reply.Type != wire.TypeWelcome {
				t.Fatalf("turned away: %+v", reply.Error)
			}
			if seated[p.Code]++; seated[p.Code] > 8 {
				t.Errorf("room %s is overfull", p.Code)
			}
		}
		if len(seated) > 6 {
			t.Errorf("forty players are in %d rooms: %v", len(seated), seated)
		}
	})
}

func TestQuickMatchPicksTheBusiestOfItsOwnRoomsInTheLanguage(t *testing.T) {
	withCluster(t, func(t *testing.T, c *cluster) {
		c.pair(wire.SettingsChange{"public": true})
		french := c.a.Enter(wire.Command{Type: wire.Quick, Name: "Luc", Language: "fr"})
		var full []*servertest.Player
		for range 8 {
			full = append(full, c.a.Enter(quick))
		}
		ninth := c.b.Enter(quick)
		if ninth.Code == full[0].Code || ninth.Code == french.Code || !ninth.Room().Quick {
			t.Fatalf("the ninth player got %+v", ninth.Room())
		}
		full[7].Must(leave)
		synctest.Wait()
		if got := c.b.Enter(quick).Code; got != full[0].Code {
			t.Errorf("got %s, want the room of seven, %s", got, full[0].Code)
		}
		c.a.Dial().Refused(wire.BadSettings, wire.Command{Type: wire.Quick, Name: "Sam", Language: "tlh"})
	})
}

func TestAPublicRoomStartsByItself(t *testing.T) {
	withCluster(t, func(t *testing.T, c *cluster) {
		sam, opened := c.a.Enter(quick), time.Now()
		sam.Await("the start", func(r wire.Room) bool { return r.Phase == wire.Playing })
		if took := time.Since(opened); took != 5*time.Second {
			t.Errorf("it started after %v", took)
		}
	})
}

func TestOnlyLivingRoomsAreListed(t *testing.T) {
	withCluster(t, func(t *testing.T, c *cluster) {
		c.pair(nil)
		c.a.Enter(wire.Command{Type: wire.Create, Name: "Ana", Settings: wire.SettingsChange{"public": true, "turnSeconds": 0}})
		c.b.Enter(quick).Must(leave)
		pass(time.Minute)
		if rooms := openRooms(t, c.b); len(rooms) != 1 || rooms[0].Host != "Ana" {
			t.Fatalf("listed %+v", rooms)
		}
		c.a.Kill()
		pass(11 * time.Second)
		if rooms := openRooms(t, c.b); len(rooms) != 0 {
			t.Errorf("a dead node's room is listed: %+v", rooms)
		}
	})
}

func TestQuickMatchPassesOverARoomThatIsGone(t *testing.T) {
	withCluster(t, func(t *testing.T, c *cluster) {
		gone := c.a.Enter(quick).Code
		pass(0) // the listing follows the welcome
		c.a.Kill()
		if err := c.b.Hub.CloseRoom(t.Context(), gone); err != nil {
			t.Fatal(err)
		}
		got := c.b.Enter(quick).Code
		if rooms := openRooms(t, c.b); got == gone || len(rooms) != 1 {
			t.Errorf("got %s, and %+v is listed", got, rooms)
		}
	})
}

func TestPublicRoomsCanBeTurnedOff(t *testing.T) {
	withCluster(t, func(t *testing.T, c *cluster) {
		c.a.Enter(quick)
		school := c.start(servertest.Options{Hub: func(cfg *hub.Config) { cfg.NoPublicRooms = true }})
		public := wire.SettingsChange{"public": true}
		p := school.Dial()
		p.Refused(wire.BadRequest, quick)
		p.Refused(wire.BadSettings, wire.Command{Type: wire.Create, Name: "Ana", Settings: public})
		p.Must(wire.Command{Type: wire.Create, Name: "Ana"})
		p.Refused(wire.BadSettings, wire.Command{Type: wire.Configure, Settings: public})
		if rooms := openRooms(t, school); len(rooms) != 0 {
			t.Errorf("listed %+v", rooms)
		}
	})
}

func TestSomebodyWhoHasTimedOutWaitingForCompanyIsStillCounted(t *testing.T) {
	withCluster(t, func(t *testing.T, c *cluster) {
		sam := c.a.Enter(wire.Command{Type: wire.Quick, Name: "Sam", Party: true})
		sam.Send(start)
		pass(3 * time.Minute)
		if !sam.Room().Players[0].Idle {
			t.Fatal("Sam has not timed out")
		}
		if rooms := openRooms(t, c.b); len(rooms) != 1 || rooms[0].Players != 1 {
			t.Errorf("the open rooms are %+v", rooms)
		}
	})
}
