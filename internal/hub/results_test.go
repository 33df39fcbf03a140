package hub_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"hangmand/internal/server/servertest"
	"hangmand/internal/wire"
)

var deleteRoom = wire.Command{Type: wire.DeleteRoom}

func solve(word string) wire.Command { return wire.Command{Type: wire.Solve, Word: word} }

// lesson is a class of one, Ben, who has missed a letter of the first word and then found it.
func (c *cluster) lesson() (teacher, ben *servertest.Player) {
	settings := words("apple", "berry", "cherry")
	settings["teacher"], settings["title"] = true, "Fruit"
	teacher, ben = c.pair(settings)
	ben.AwaitSeq(teacher.Must(start).Seq)
	ben.Must(guess("z"))
	ben.Must(solve("apple"))
	return teacher, ben
}

// wantReport checks what the report says of each pupil's words.
func wantReport(t *testing.T, teacher *servertest.Player, want ...string) {
	t.Helper()
	var report wire.ClassReport
	if err := json.Unmarshal(teacher.Must(wire.Command{Type: wire.Report}).Result, &report); err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, p := range report.Players {
		for _, w := range p.Words {
			got = append(got, fmt.Sprintf("%s %s %s %v", p.Name, w.Word, w.Outcome, w.Missed))
		}
	}
	if !slices.Equal(got, want) {
		t.Fatalf("the report is %q, want %q", got, want)
	}
}

// pagesOf returns the fields of a room's hash that hold its pages.
func (c *cluster) pagesOf(code string) []string {
	fields, _ := c.redis.HKeys("hangmand:room:" + code)
	return slices.DeleteFunc(fields, func(field string) bool { return !strings.HasPrefix(field, "page:") })
}

func TestResultsOutliveEveryNodeAndAHoliday(t *testing.T) {
	withCluster(t, func(t *testing.T, c *cluster) {
		teacher, _ := c.lesson()
		wantReport(t, teacher, "Ben APPLE won [Z]")
		c.a.Kill()
		c.b.Kill()
		c.redis.FastForward(119 * 24 * time.Hour)
		wantReport(t, c.start(servertest.Options{}).Enter(resume(teacher)), "Ben APPLE won [Z]")
	})
}

func TestResultsGoWithTheTeacher(t *testing.T) {
	withCluster(t, func(t *testing.T, c *cluster) {
		teacher, _ := c.lesson()
		teacher.Must(wire.Command{Type: wire.Configure, Settings: wire.SettingsChange{"teacher": false}})
		if pages := c.pagesOf(teacher.Code); len(pages) != 0 {
			t.Errorf("the store still has %q", pages)
		}
	})
}

func TestADamagedResultCostsOnlyItself(t *testing.T) {
	withCluster(t, func(t *testing.T, c *cluster) {
		teacher, ben := c.lesson()
		first := c.pagesOf(teacher.Code)[0]
		ben.AwaitSeq(teacher.Must(start).Seq)
		ben.Must(solve("berry"))
		c.redis.HSet("hangmand:room:"+teacher.Code, first, "garbage")
		wantReport(t, teacher, "Ben BERRY won []")
	})
}

func TestTheHostDeletesARoomOnEveryNode(t *testing.T) {
	withCluster(t, func(t *testing.T, c *cluster) {
		teacher, ben := c.lesson()
		watcher := c.b.Enter(watch(teacher.Code))
		ben.Refused(wire.NotHost, deleteRoom)
		watcher.Refused(wire.NotInRoom, deleteRoom)
		teacher.Must(deleteRoom)
		if stored := c.storedBytes(); stored != 0 {
			t.Errorf("%d bytes are still stored after the ok", stored)
		}
		for _, p := range []*servertest.Player{teacher, ben, watcher} {
			if code := p.AwaitClose(); code != wire.CloseRoomGone {
				t.Errorf("a socket was closed with %d", code)
			}
		}
		c.b.Dial().Refused(wire.RoomNotFound, resume(teacher))
	})
}

func TestAFormerHostCannotDeleteThroughAStaleNode(t *testing.T) {
	withCluster(t, func(_ *testing.T, c *cluster) {
		ana, ben := c.pair(nil)
		c.a.store.deaf.Store(true)
		c.b.Enter(resume(ana)).Must(wire.Command{Type: wire.MakeHost, Player: ben.ID})
		ana.Send(deleteRoom)
		ana.AwaitClose()
		ben.Must(chat("Still here"))
	})
}

func copyOf(code, token string) wire.Command {
	return wire.Command{Type: wire.Create, Name: "Ana", Copy: code, CopyToken: token}
}

func TestACopyStartsTheListAgainWithNobodyInIt(t *testing.T) {
	withCluster(t, func(t *testing.T, c *cluster) {
		teacher, _ := c.lesson()
		again := c.start(servertest.Options{}).Enter(copyOf(strings.ToLower(teacher.Code), teacher.Token))
		if view := again.Room(); view.Code == teacher.Code || len(view.Players) != 1 || view.Settings.Title != "Fruit" {
			t.Fatalf("the copy is %+v", view)
		}
		wantReport(t, again)
		wantReport(t, teacher, "Ben APPLE won [Z]")

		teacher.Must(deleteRoom)
		cy := c.b.Enter(join(again.Code, "Cy"))
		cy.AwaitSeq(again.Must(start).Seq)
		cy.Must(solve("apple"))
		wantReport(t, again, "Cy APPLE won []")
	})
}

func TestOnlyTheHostOfARoomThatExistsCopiesIt(t *testing.T) {
	withCluster(t, func(t *testing.T, c *cluster) {
		teacher, ben := c.lesson()
		p, withSettings := c.a.Dial(), copyOf(teacher.Code, teacher.Token)
		withSettings.Settings = words("other")
		p.Refused(wire.BadRequest, withSettings)
		p.Refused(wire.NotHost, copyOf(teacher.Code, ben.Token))
		p.Refused(wire.NotHost, copyOf(teacher.Code, ""))
		p.Refused(wire.RoomNotFound, copyOf("BC2DF3GH", teacher.Token))
		p.Refused(wire.RoomNotFound, copyOf("not a code", teacher.Token))
		c.redis.HSet("hangmand:room:"+teacher.Code, "words", "garbage")
		if reason := p.Refused(wire.RoomNotFound, copyOf(teacher.Code, teacher.Token)).Reason; reason != wire.DamagedRoom {
			t.Errorf("a damaged list was refused with the reason %q", reason)
		}
	})
}

func TestCopiesAreChargedForTheirList(t *testing.T) {
	withCluster(t, func(t *testing.T, c *cluster) {
		n := c.budgeted()
		ana := n.Enter(create(bulkyList(20)))
		if untilOutOfBytes(t, n.Enter(create(nil)), leave, copyOf(ana.Code, ana.Token)); c.storedBytes() > storedPerDay*3/4 {
			t.Errorf("%d bytes were stored", c.storedBytes())
		}
	})
}

func TestRemovingAPupilKeepsAMarkThatArrivesMeanwhile(t *testing.T) {
	withCluster(t, func(t *testing.T, c *cluster) {
		teacher := c.a.Enter(wire.Command{Type: wire.Create, Name: "Ms", Settings: wire.SettingsChange{"group": true, "teacher": true}})
		lesson := words("ox")
		lesson["mode"] = wire.Race
		teacher.Must(wire.Command{Type: wire.GiveList, Settings: lesson})
		ana, ben := c.b.Enter(join(teacher.Code, "Ana")), c.b.Enter(join(teacher.Code, "Ben"))
		ana.Must(wire.Command{Type: wire.PlayLive})
		ben.Must(wire.Command{Type: wire.PlayLive})
		seq := teacher.Must(start).Seq
		for _, pupil := range []*servertest.Player{ana, ben} {
			pupil.AwaitSeq(seq)
			pupil.Must(solve("ox"))
		}
		ana.Must(wire.Command{Type: wire.Spell, Word: "ocks"})

		c.a.store.afterPages.Store(new(func() { ben.Must(wire.Command{Type: wire.Spell, Word: "oks"}) }))
		teacher.Must(wire.Command{Type: wire.Kick, Player: ana.ID})
		pages, err := c.a.store.Pages(t.Context(), teacher.Code)
		if got, want := fmt.Sprintf("%s", pages.ByName), `map[L1.1:{"p3":"won||||oks"}]`; err != nil || got != want {
			t.Errorf("the pages are %s (%v), want %s", got, err, want)
		}
	})
}
