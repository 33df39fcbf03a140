package hub_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"hangmand/internal/hub"
	"hangmand/internal/server/servertest"
	"hangmand/internal/store"
	"hangmand/internal/wire"
)

func TestARoundAcrossTwoNodes(t *testing.T) {
	withCluster(t, func(t *testing.T, c *cluster) {
		ana, ben := c.pair(words("kiwi", "plum"))
		watcher := c.b.Enter(watch(ana.Code))
		ana.Must(start)
		ana.Must(guess("i"))
		ben.Must(guess("x"))
		ana.Must(guess("K"))
		last := ben.Must(guess("w")).Seq

		for _, p := range []*servertest.Player{ana, ben, watcher} {
			room := p.AwaitSeq(last)
			round := room.Round
			if round.Outcome != wire.Won || round.Word != "KIWI" || round.Chances != 5 ||
				room.Scores[ana.ID] != 30 || room.Scores[ben.ID] != 10 {
				t.Errorf("got %+v with scores %v", round, room.Scores)
			}
		}
		if round := ben.AwaitSeq(ana.Must(start).Seq).Round; round.Number != 2 || round.Turn != ana.ID {
			t.Errorf("the next round is %+v", round)
		}
	})
}

func TestPatchesBuildTheRoomThatAWelcomeCarries(t *testing.T) {
	withCluster(t, func(t *testing.T, c *cluster) {
		ana, ben := c.playing()
		ana.Must(guess("e"))
		ana.AwaitSeq(ben.Must(chat(`,"patch":{}`)).Seq)

		welcome := c.start(servertest.Options{}).Dial().Must(resume(ben))
		if got := ana.Room(); !reflect.DeepEqual(got, *welcome.Room) {
			t.Errorf("patches built %+v\nthe welcome has %+v", got, *welcome.Room)
		}
		var feed []string
		for _, event := range welcome.Recent {
			feed = append(feed, string(event.Kind)+event.Text)
		}
		if want := []string{"joined", "joined", "started", "guess", `chat,"patch":{}`}; !slices.Equal(feed, want) {
			t.Errorf("recent is %q, want %q", feed, want)
		}
	})
}

func TestOtherEventsPushNoChatOut(t *testing.T) {
	withCluster(t, func(t *testing.T, c *cluster) {
		ana, ben := c.playing()
		said := ana.Must(chat("first")).Seq
		for range store.RingSize {
			ana.Must(wire.Command{Type: wire.React, Emoji: "🔥"})
		}
		ana.Must(chat("second")) // among the recent events, so not told twice

		welcome := c.start(servertest.Options{}).Dial().Must(resume(ben))
		if want := []wire.ChatLine{{Seq: said, Player: ana.ID, Name: "Ana", Text: "first"}}; !slices.Equal(welcome.EarlierChat, want) {
			t.Errorf("the earlier chat is %+v, want %+v", welcome.EarlierChat, want)
		}
	})
}

func TestCodesAreReadAsPeopleTypeThem(t *testing.T) {
	withCluster(t, func(_ *testing.T, c *cluster) {
		ana, _ := c.pair(nil)
		c.b.Enter(join(" "+strings.ToLower(ana.Code[:4]+"-"+ana.Code[4:])+"\n", "Cy"))
		stranger := c.b.Dial()
		for _, code := range []string{"", "NOSUCH", "*", ana.Code + "X", "{" + ana.Code + "}", strings.Repeat("A", 9999)} {
			stranger.Refused(wire.RoomNotFound, join(code, "Di"))
		}
	})
}

func TestAConnectionIsInOneRoomAtATime(t *testing.T) {
	withCluster(t, func(t *testing.T, c *cluster) {
		ana, ben := c.playing()
		create := wire.Command{Type: wire.Create, Name: "Ben"}
		ben.Refused(wire.AlreadyInRoom, create)
		back := resume(ben)
		ben.Must(leave)
		ben.Refused(wire.NotInRoom, chat("hello?"))
		ben.Refused(wire.BadToken, back)

		ben.Must(watch(ana.Code))
		ben.Refused(wire.NotInRoom, guess("e"))
		ben.Refused(wire.NotInRoom, chat("hello?"))
		ben.Must(leave)
		ben.Must(create)
		ana.Must(guess("e"))
		synctest.Wait()
		if heard := eventsOf(ben, wire.Guessed); len(heard) > 0 {
			t.Errorf("heard %+v from a room that was left", heard)
		}
	})
}

func TestALeaveUnderAUsedIDIsNotApplied(t *testing.T) {
	withCluster(t, func(_ *testing.T, c *cluster) {
		ana, _ := c.playing()
		ana.Must(numbered(1, leave))
		ana.Must(guess("e"))
	})
}

func TestResumingClosesTheOlderConnection(t *testing.T) {
	withCluster(t, func(t *testing.T, c *cluster) {
		older, ben := c.playing()
		for _, n := range []*node{c.a, c.b, c.a} {
			newer := n.Enter(resume(older))
			if code := older.AwaitClose(); code != wire.CloseReplaced || newer.ID != older.ID {
				t.Fatalf("closed with %d; the seat is %s, was %s", code, newer.ID, older.ID)
			}
			older = newer
		}
		pass(20 * time.Second)
		if events := eventsOf(ben, wire.Presence); len(events) > 0 {
			t.Errorf("a late disconnect undid the resume: %+v", events)
		}
		older.Must(guess("e"))
	})
}

func TestKickingAndClosingReachEveryNode(t *testing.T) {
	withCluster(t, func(t *testing.T, c *cluster) {
		ana, ben := c.pair(nil)
		watcher := c.b.Enter(watch(ana.Code))
		ana.Must(wire.Command{Type: wire.Kick, Player: ben.ID})
		if code := ben.AwaitClose(); code != wire.CloseKicked {
			t.Errorf("the kicked player was closed with %d", code)
		}
		if err := c.a.Hub.CloseRoom(t.Context(), strings.ToLower(ana.Code)); err != nil {
			t.Fatal(err)
		}
		if a, w := ana.AwaitClose(), watcher.AwaitClose(); a != wire.CloseRoomGone || w != wire.CloseRoomGone {
			t.Errorf("closed with %d and %d", a, w)
		}
		c.b.Dial().Refused(wire.RoomNotFound, resume(ana))
	})
}

func TestAnOwnListFollowsTheRoomToEveryNode(t *testing.T) {
	withCluster(t, func(t *testing.T, c *cluster) {
		ana, ben := c.pair(words("kiwi"))
		ana.Must(wire.Command{Type: wire.Configure, Settings: words("plum", "pear")})
		ana.Must(wire.Command{Type: wire.MakeHost, Player: ben.ID})
		for _, want := range []string{"PLUM", "PEAR", "PLUM"} {
			ben.Must(start)
			ben.Must(wire.Command{Type: wire.SkipWord})
			if got := ben.Room().Round.Word; got != want {
				t.Errorf("played %s, want %s", got, want)
			}
		}
	})
}

func TestOnlyAWatcherWhoWasThereGetsBackThroughALock(t *testing.T) {
	withCluster(t, func(_ *testing.T, c *cluster) {
		ana := c.a.Enter(wire.Command{Type: wire.Create, Name: "Ana"})
		pass := c.a.Dial().Must(watch(ana.Code)).Pass
		player := c.b.Dial().Must(join(ana.Code, "Ben"))
		ana.Must(wire.Command{Type: wire.Lock})
		entry := watch(ana.Code)
		for _, entry.Pass = range []string{"", player.Pass, pass + "0"} {
			c.b.Dial().Refused(wire.RoomFull, entry)
		}
		entry.Pass = pass
		c.b.Dial().Must(entry)
		entry.Watch, entry.Name = false, "Cy"
		c.b.Dial().Refused(wire.RoomFull, entry)
	})
}

func TestWatchersAreCountedAcrossNodesAndCapped(t *testing.T) {
	withCluster(t, func(t *testing.T, c *cluster) {
		ana, _ := c.pair(wire.SettingsChange{"maxPlayers": 2})
		capped := c.start(servertest.Options{Hub: func(cfg *hub.Config) { cfg.MaxWatchers = 1 }})
		first := capped.Enter(watch(ana.Code))
		c.b.Enter(watch(ana.Code))
		if reply := capped.Dial().Refused(wire.RoomFull, watch(ana.Code)); reply.Reason != wire.TooManyWatchers {
			t.Errorf("the reason is %q", reply.Reason)
		}
		if got := ana.AwaitSeq(ana.Must(chat("hi")).Seq).Watchers; got != 2 {
			t.Errorf("%d watchers, want 2", got)
		}
		first.Drop()
		synctest.Wait()
		if got := ana.AwaitSeq(ana.Must(chat("bye")).Seq).Watchers; got != 1 {
			t.Errorf("%d watchers, want 1", got)
		}
	})
}

func TestANodeAtItsCapMakesNoRoomButStillSeats(t *testing.T) {
	withCluster(t, func(t *testing.T, c *cluster) {
		capped := c.start(servertest.Options{Hub: func(cfg *hub.Config) { cfg.MaxRooms = 1 }})
		create := wire.Command{Type: wire.Create, Name: "Ana"}
		ana, ben := capped.Enter(create), capped.Dial()
		if reply := ben.Refused(wire.RateLimited, create); reply.Reason != wire.TooManyRooms || reply.RetryAfter == 0 {
			t.Errorf("got %+v", reply.Error)
		}
		ben.Must(join(ana.Code, "Ben"))
	})
}

func TestFiftyVotesAtOnceOnTwoNodesAllCount(t *testing.T) {
	withCluster(t, func(t *testing.T, c *cluster) {
		settings := words("breakage")
		settings["mode"] = wire.VoteMode
		ana, ben := c.pair(settings)
		class := []*servertest.Player{ana, ben}
		for i := range 48 {
			class = append(class, []*node{c.a, c.b}[i%2].Enter(join(ana.Code, fmt.Sprint("Pupil ", i))))
		}
		ana.Must(start)
		for _, p := range class {
			p.Send(wire.Command{Type: wire.Vote, Letter: "e"})
		}
		for _, p := range class {
			if reply := p.Reply(); reply.Type != wire.TypeOK {
				t.Fatalf("a vote got %+v", reply.Error)
			}
		}
		synctest.Wait()
		for _, p := range class {
			if score := ben.Room().Scores[p.ID]; score != 20 {
				t.Errorf("%s scored %d, want 20", p.ID, score)
			}
		}
	})
}

func TestAnEntryBringsItsAvatarAndMayTakeAnyName(t *testing.T) {
	withCluster(t, func(t *testing.T, c *cluster) {
		ana, _ := c.pair(nil)
		entry := join(ana.Code, "Ana")
		entry.AnyName, entry.Avatar = true, 7
		if got := c.a.Enter(entry).Room().Players[2]; got.Name == "Ana" || got.Avatar != 7 {
			t.Errorf("got %+v", got)
		}
	})
}
