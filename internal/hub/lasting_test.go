package hub_test

import (
	"bytes"
	"encoding/json"
	"strings"
	"testing"
	"time"

	"hangmand/internal/server/servertest"
	"hangmand/internal/wire"
)

const (
	anasSecret = "the-one-secret-of-ana-and-nobody-else"
	bensSecret = "the-one-secret-of-ben-and-nobody-else"
)

func resultOf[T any](t *testing.T, reply wire.Message) (result T) {
	t.Helper()
	if err := json.Unmarshal(reply.Result, &result); err != nil {
		t.Fatal(err)
	}
	return result
}

func TestASecretFindsEachSeatAndATokenOnlyItsOwn(t *testing.T) {
	withCluster(t, func(t *testing.T, c *cluster) {
		create := wire.Command{Type: wire.Create, Name: "Ana", Secret: anasSecret}
		first, second := c.a.Enter(create), c.a.Enter(create)
		if back := c.b.Enter(wire.Command{Type: wire.Resume, Room: second.Code, Secret: anasSecret}); back.ID != second.ID || back.Token != second.Token {
			t.Errorf("the secret came back as %s", back.ID)
		}
		for _, stranger := range []wire.Command{{Token: first.Token}, {Secret: first.Token}, {Secret: bensSecret}, {Secret: "short"}} {
			stranger.Type, stranger.Room = wire.Resume, second.Code
			c.b.Dial().Refused(wire.BadToken, stranger)
		}
		record, err := c.a.store.Load(t.Context(), first.Code, 0)
		if err != nil || bytes.Contains(record.State, []byte(anasSecret)) || bytes.Contains(record.State, []byte(first.Token)) {
			t.Errorf("stored %s (%v)", record.State, err)
		}
	})
}

func today(secret, date string) wire.Command {
	return wire.Command{Type: wire.Create, Name: "Me", Secret: secret, Settings: wire.SettingsChange{"daily": date, "chances": 12}}
}

// lose plays rare letters, so that all but a few words are lost.
func lose(p *servertest.Player) *wire.Board {
	for letter := range strings.SplitSeq("ZQXJKVWYFBGHMPDUCLSNTOIRAE", "") {
		if reply := p.Do(guess(letter)); reply.Board != nil && reply.Board.Outcome != "" {
			return reply.Board
		}
	}
	return nil
}

func TestTodaysWordIsOneBoardOnAnyDeviceAndCannotBeReset(t *testing.T) {
	withCluster(t, func(t *testing.T, c *cluster) {
		date := time.Now().UTC().Format(time.DateOnly)
		phone := c.a.Enter(today(anasSecret, date))
		phone.Must(guess("z"))
		laptop := c.b.Enter(today(anasSecret, date))
		if board := laptop.Must(wire.Command{Type: wire.AskBoard}).Board; laptop.Code != phone.Code || len(board.Used) != 1 || laptop.Room().Round.FullChances != 6 {
			t.Errorf("the laptop got the board %+v in %+v", board, laptop.Room().Round)
		}
		for _, kind := range []wire.CommandType{wire.Finish, wire.Start, wire.DeleteRoom, wire.Configure} {
			laptop.Refused(wire.NotHost, wire.Command{Type: kind})
		}
		ben := c.a.Enter(today(bensSecret, date))
		if ben.Code == phone.Code || *ben.Room().Round.Par != *laptop.Room().Round.Par {
			t.Errorf("Ben got %s, with the round %+v", ben.Code, ben.Room().Round)
		}
		c.a.Dial().Refused(wire.BadSettings, today(anasSecret, "1999-12-01"))
	})
}

func TestADaysResultReachesEveryGroupOnceAndFromAnyNode(t *testing.T) {
	withCluster(t, func(t *testing.T, c *cluster) {
		date := time.Now().UTC().Format(time.DateOnly)
		newGroup := wire.Command{Type: wire.Create, Name: "Ben", Secret: bensSecret, Settings: wire.SettingsChange{"group": true}}
		friends, family, strangers := c.b.Enter(newGroup), c.b.Enter(newGroup), c.b.Enter(newGroup)
		inFriends := c.b.Enter(wire.Command{Type: wire.Join, Room: friends.Code, Name: "Ana", Secret: anasSecret})
		inFamily := c.b.Enter(join(family.Code, "Ana")) // with a token of its own
		share := func(code, token string) wire.Command {
			return wire.Command{Type: wire.ShareDay, Secret: anasSecret, Date: date, Room: code, Token: token}
		}

		alone := c.a.Enter(today(anasSecret, date))
		if resultOf[wire.SharedDay](t, alone.Must(share(friends.Code, ""))).Shared {
			t.Error("a word in hand was shared")
		}
		board := lose(alone)
		for _, cmd := range []wire.Command{share(friends.Code, ""), share(friends.Code, ""), share(family.Code, inFamily.Token)} {
			if !resultOf[wire.SharedDay](t, c.a.Dial().Must(cmd)).Shared {
				t.Errorf("%+v shared nothing", cmd)
			}
		}
		if gone, foreign := alone.Do(share("NOSUCHROOM", "")), alone.Do(share(strangers.Code, "")); gone.Code != wire.BadToken || gone.Error != foreign.Error {
			t.Errorf("no group gave %v, and somebody else's %v", gone.Error, foreign.Error)
		}

		for _, ana := range []*servertest.Player{inFriends, inFamily} {
			table := resultOf[wire.DayTable](t, ana.Must(wire.Command{Type: wire.Table, Date: date}))
			if len(table.Today) != 1 || *table.Today[0].Misses != 6-*board.Chances || len(eventsOf(ana, wire.DayShared)) != 1 {
				t.Errorf("after the events %v the table is %+v", eventsOf(ana, wire.DayShared), table)
			}
		}
		if table := resultOf[wire.DayTable](t, friends.Must(wire.Command{Type: wire.Table, Date: date})); table.Today[0].Hits != nil {
			t.Errorf("Ben, who has yet to play, is shown %+v", table.Today)
		}
	})
}

func TestAPupilGoesOnAtAnotherNodeAndWrongPicturesCountOnAll(t *testing.T) {
	withCluster(t, func(t *testing.T, c *cluster) {
		teacher := c.a.Enter(wire.Command{Type: wire.Create, Name: "Ms", Settings: wire.SettingsChange{"group": true, "teacher": true}})
		teacher.Must(wire.Command{Type: wire.AddPupils, Names: []string{"Ana"}})
		for _, word := range []string{"breakage", "yak"} {
			teacher.Must(wire.Command{Type: wire.GiveList, Settings: words(word)})
		}
		ana := resultOf[wire.MarkBook](t, teacher.Must(wire.Command{Type: wire.Marks})).Pupils[0]
		signIn := wire.Command{Type: wire.Join, Room: teacher.Code, Player: ana.ID, Pictures: ana.Pictures}

		tablet := c.a.Enter(signIn)
		for _, cmd := range []wire.Command{{Type: wire.OpenList, List: 1}, {Type: wire.Guess, List: 1, Letter: "e"}, {Type: wire.OpenList, List: 2}} {
			tablet.Must(cmd)
		}
		c.a.Kill()
		c.a = c.start(servertest.Options{})
		phone := c.b.Enter(signIn)
		if work := phone.Must(wire.Command{Type: wire.OpenList, List: 1}).Board.Work; strings.Join(work.Mask, "") != "__E____E" {
			t.Errorf("the phone got %+v", work)
		}
		c.a.Dial().Refused(wire.BadToken, resume(tablet))
		phone.Must(leave)
		c.b.Dial().Refused(wire.BadToken, resume(phone))

		wrong := signIn
		wrong.Pictures = []int{0, 0}
		for _, n := range []*node{c.a, c.b, c.a} {
			n.Dial().Refused(wire.BadToken, wrong)
		}
		pass(time.Duration(c.b.Dial().Refused(wire.RateLimited, signIn).RetryAfter) * time.Millisecond)
		c.b.Enter(signIn)
	})
}
