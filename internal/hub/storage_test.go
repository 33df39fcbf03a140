package hub_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"hangmand/internal/server"
	"hangmand/internal/server/servertest"
	"hangmand/internal/wire"
)

const storedPerDay = 1 << 20

// budgeted starts a node that lets an address store storedPerDay.
func (c *cluster) budgeted() *node {
	return c.start(servertest.Options{Server: func(cfg *server.Config) { cfg.Limits.StoredPerDay = storedPerDay }})
}

// storedBytes adds up the fields of every room in Redis.
func (c *cluster) storedBytes() (size int) {
	for _, key := range c.redis.Keys() {
		if fields, _ := c.redis.HKeys(key); strings.HasPrefix(key, "hangmand:room:") {
			for _, field := range fields {
				size += len(field) + len(c.redis.HGet(key, field))
			}
		}
	}
	return size
}

// bulkyList has words whose clues are as long as may be, and costly to escape.
func bulkyList(count int) wire.SettingsChange {
	settings := wire.SettingsChange{}
	for i := range count {
		word := fmt.Sprintf("word%c%c", 'a'+i/26, 'a'+i%26)
		settings["words"] = append(settings.Words(), wire.Entry{Word: word, Clue: strings.Repeat("<", 2048)})
	}
	return settings
}

func create(settings wire.SettingsChange) wire.Command {
	return wire.Command{Type: wire.Create, Name: "Ana", Settings: settings}
}

// untilOutOfBytes sends commands until one is refused for the address's stored bytes.
func untilOutOfBytes(t *testing.T, p *servertest.Player, cycle ...wire.Command) (rounds int) {
	t.Helper()
	for ; rounds < 1000; rounds++ {
		for _, cmd := range cycle {
			if reply := p.Do(cmd); reply.Reason == wire.TooMuchStored && reply.Code == wire.RateLimited {
				return rounds
			} else if reply.Type == wire.TypeError {
				t.Fatalf("%s was refused: %+v", cmd.Type, reply)
			}
		}
	}
	t.Fatal("the address never ran out of bytes")
	return 0
}

func TestAListIsStoredAtItsOwnSize(t *testing.T) {
	withCluster(t, func(t *testing.T, c *cluster) {
		ana := c.a.Enter(create(bulkyList(20)))
		if stored := c.storedBytes(); stored > 22*2048 {
			t.Errorf("20 clues of 2,048 bytes take %d", stored)
		}
		c.b.Enter(join(ana.Code, "Ben"))
	})
}

func TestRoomsAndListsStopBeforeGamesDo(t *testing.T) {
	for name, cycle := range map[string][]wire.Command{
		"new rooms": {leave, create(bulkyList(20))},
		"rewrites":  {{Type: wire.Configure, Settings: bulkyList(20)}, {Type: wire.Configure, Settings: bulkyList(21)}},
	} {
		t.Run(name, func(t *testing.T) {
			withCluster(t, func(t *testing.T, c *cluster) {
				n := c.budgeted()
				honest := n.Enter(create(words("breakage")))
				if rounds := untilOutOfBytes(t, n.Enter(create(nil)), cycle...); rounds*len(cycle) < 16 || c.storedBytes() > storedPerDay*3/4 {
					t.Errorf("refused after %d rounds, with %d bytes stored", rounds, c.storedBytes())
				}
				n.Enter(join(honest.Code, "Ben")).Must(leave)
				honest.Must(start)
				honest.Must(guess("e"))
			})
		})
	}
}

func TestARefusedListCostsNothing(t *testing.T) {
	withCluster(t, func(_ *testing.T, c *cluster) {
		n := c.budgeted()
		ana := n.Enter(create(nil))
		ben, configure := n.Enter(join(ana.Code, "Ben")), wire.Command{Type: wire.Configure, Settings: bulkyList(20)}
		for range 25 {
			ben.Refused(wire.NotHost, configure)
		}
		ana.Must(configure)
	})
}

func TestEventsAreChargedToo(t *testing.T) {
	withCluster(t, func(t *testing.T, c *cluster) {
		n := c.budgeted()
		var players []*servertest.Player
		for range 50 {
			players = append(players, n.Enter(create(nil)))
		}
		line := chat(strings.Repeat("\U0001F600", 200))
		spent := func(p *servertest.Player) bool {
			for range 30 {
				if p.Do(line).Reason == wire.TooMuchStored {
					return true
				}
			}
			return false
		}
		last := 0
		for !spent(players[last]) {
			last++
		}
		if stored := c.storedBytes(); stored < storedPerDay*3/4 || stored > storedPerDay {
			t.Errorf("chat was refused with %d bytes stored", stored)
		}
		players[0].Must(chat("This takes the place of a longer line."))
		players[last].Drop()
		n.Enter(resume(players[last])).Must(leave)
	})
}

func TestHomeworkIsChargedThoughItMakesNoEvents(t *testing.T) {
	withCluster(t, func(t *testing.T, c *cluster) {
		teacher := c.a.Enter(create(wire.SettingsChange{"group": true, "teacher": true}))
		teacher.Must(wire.Command{Type: wire.AddPupils, Names: []string{"Ben"}})
		for range 2 {
			teacher.Must(wire.Command{Type: wire.GiveList, Settings: words("breakage")})
		}
		ben := resultOf[wire.MarkBook](t, teacher.Must(wire.Command{Type: wire.Marks})).Pupils[0]
		signIn := wire.Command{Type: wire.Join, Room: teacher.Code, Player: ben.ID, Pictures: ben.Pictures}

		n := c.start(servertest.Options{Server: func(cfg *server.Config) { cfg.Limits.StoredPerDay = 4 << 10 }})
		untilOutOfBytes(t, n.Enter(signIn), wire.Command{Type: wire.OpenList, List: 1}, wire.Command{Type: wire.OpenList, List: 2})

		// A wrong pair still counts, or the pictures could be tried without a wait.
		signIn.Pictures = []int{0, 0}
		for range 3 {
			n.Dial().Refused(wire.BadToken, signIn)
		}
	})
}

func TestPlayingOnInARoomCostsNoMore(t *testing.T) {
	withCluster(t, func(_ *testing.T, c *cluster) {
		// All that these words write is many times the budget.
		n := c.start(servertest.Options{Server: func(cfg *server.Config) { cfg.Limits.StoredPerDay = 40 << 10 }})
		ana := n.Enter(create(words("breakage")))
		for range 40 {
			ana.Must(start)
			for _, letter := range "brxeakg" {
				ana.Must(guess(string(letter)))
			}
			pass(time.Second)
		}
	})
}
