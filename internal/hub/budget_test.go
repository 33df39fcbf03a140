package hub_test

import (
	"fmt"
	"net/netip"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"hangmand/internal/hub"
	"hangmand/internal/limit"
	"hangmand/internal/room"
	"hangmand/internal/server"
	"hangmand/internal/server/servertest"
	"hangmand/internal/wire"
)

// The addresses that players come from.
const (
	school = "192.0.2.1"
	home   = "192.0.2.2"
)

// limited starts a node that tells addresses apart.
func (c *cluster) limited(limits limit.Config, configure func(*hub.Config)) *node {
	limits.PerAddress = 1000
	return c.start(servertest.Options{Hub: configure, Server: func(cfg *server.Config) {
		cfg.Limits, cfg.TrustedProxies = limits, []netip.Prefix{netip.MustParsePrefix("127.0.0.1/32")}
	}})
}

func (n *node) enterFrom(address string, cmd wire.Command) *servertest.Player {
	p := n.DialFrom(address)
	p.Must(cmd)
	return p
}

func sendRate(kib int) func(*hub.Config) {
	return func(cfg *hub.Config) { cfg.SendRate = limit.Rate{Count: kib, Period: 10 * time.Second} }
}

func bytesReceived(p *servertest.Player) (total int) {
	for _, frame := range p.Frames() {
		total += len(frame)
	}
	return total
}

// untilRefused repeats a command until a limit stops it, and returns that refusal.
func untilRefused(t *testing.T, p *servertest.Player, cmd func(i int) wire.Command) wire.Message {
	t.Helper()
	for i := range 500 {
		if reply := p.Do(cmd(i)); reply.Code == wire.RateLimited {
			return reply
		} else if reply.Type == wire.TypeError {
			t.Fatalf("got %+v", reply.Error)
		}
	}
	t.Fatal("no limit was met")
	return wire.Message{}
}

func TestManySeatsRenamingInALoopSendAnHonestPlayerLittle(t *testing.T) {
	withCluster(t, func(t *testing.T, c *cluster) {
		n := c.limited(limit.Config{}, sendRate(200))
		ana := n.enterFrom(home, create(wire.SettingsChange{"maxPlayers": 50, "turnSeconds": 0}))
		var eves []*servertest.Player
		for i := range 30 {
			eves = append(eves, n.enterFrom(school, join(ana.Code, fmt.Sprint("Eve ", i))))
		}
		pass(10 * time.Second)
		before, began := bytesReceived(ana), time.Now()
		for lap := range 10 {
			for i, p := range eves {
				p.Do(wire.Command{Type: wire.Rename, Name: fmt.Sprint("Eve ", i, " ", lap)})
			}
		}
		pass(0)
		// The address has 100 KiB at once and 10 KiB a second, and may overdraw by one event.
		allowed := (100 + 10*time.Since(began).Seconds() + 4) * 1024
		if got := bytesReceived(ana) - before; got < 100<<10 || float64(got) > allowed {
			t.Errorf("Ana was sent %d bytes, and the budget is %.0f", got, allowed)
		}
		ana.Must(chat("I can still talk"))
	})
}

func TestAnAddressOverARoomsBudgetStillPlaysAndIsStillGoverned(t *testing.T) {
	withCluster(t, func(t *testing.T, c *cluster) {
		n := c.limited(limit.Config{}, sendRate(8))
		teacher := n.enterFrom(school, create(words("breakage")))
		eve := n.enterFrom(school, join(teacher.Code, "Eve"))
		eve.Must(numbered(1000, chat("first")))
		line := func(i int) wire.Command { return numbered(int64(1001+i), chat(strings.Repeat("a", 280))) }
		wait := untilRefused(t, eve, line).RetryAfter

		eve.Must(numbered(1000, chat("first"))) // resent
		n.DialFrom(school).Refused(wire.RateLimited, join(teacher.Code, "Eva"))
		n.enterFrom(home, join(teacher.Code, "Ben"))
		pass(time.Duration(wait) * time.Millisecond)
		eve.Must(line(600))

		eve = n.enterFrom(school, resume(eve))
		teacher.Must(start)
		teacher.Must(guess("b"))
		eve.Must(guess("r"))
		teacher.Must(wire.Command{Type: wire.Kick, Player: eve.ID})
	})
}

func TestAVoteCanBeChangedOnceASecondWhenTheBudgetIsGone(t *testing.T) {
	withCluster(t, func(t *testing.T, c *cluster) {
		n := c.limited(limit.Config{}, sendRate(8))
		ana := n.enterFrom(school, create(wire.SettingsChange{"mode": wire.VoteMode}))
		eve := n.enterFrom(school, join(ana.Code, "Eve"))
		ana.Must(start)
		vote := func(i int) wire.Command { return wire.Command{Type: wire.Vote, Letter: "ab"[i%2:][:1]} }
		untilRefused(t, eve, vote)
		pass(time.Second)
		eve.Must(wire.Command{Type: wire.Vote, Letter: "c"})
		ana.Must(vote(0))
	})
}

// slowWords takes 50 ms of the fake clock over each costly thing.
type slowWords struct {
	room.Words
	slow  atomic.Bool
	calls atomic.Int64
}

func (w *slowWords) work() {
	if w.slow.Load() {
		w.calls.Add(1)
		time.Sleep(50 * time.Millisecond)
	}
}

func (w *slowWords) Pack(id string, length int) (room.Pack, bool) {
	w.work()
	return w.Words.Pack(id, length)
}

func (w *slowWords) BotLetter(level wire.BotLevel, board room.Board, seed uint64) string {
	w.work()
	return w.Words.BotLetter(level, board, seed)
}

func (w *slowWords) Debrief(replay room.Replay) wire.RoundDebrief {
	w.work()
	return w.Words.Debrief(replay)
}

// slowNode gives each address 200 ms of work at once, and 2 ms a second.
func (c *cluster) slowNode() (*node, *slowWords) {
	slow := &slowWords{}
	limits := limit.Config{Work: limit.Rate{Count: 200, Period: 100 * time.Second}}
	return c.limited(limits, func(cfg *hub.Config) { slow.Words, cfg.Words = cfg.Words, slow }), slow
}

func TestCostlyWorkIsChargedToItsAddress(t *testing.T) {
	for name, costly := range map[string]func(*node) (*servertest.Player, func(int) wire.Command){
		"evil": func(n *node) (*servertest.Player, func(int) wire.Command) {
			p := n.enterFrom(school, create(wire.SettingsChange{"mode": wire.Evil, "chances": 10}))
			p.Must(start)
			return p, func(i int) wire.Command { return guess("zqxjkvwfyb"[i:][:1]) }
		},
		"debrief": func(n *node) (*servertest.Player, func(int) wire.Command) {
			p := n.enterFrom(school, create(words("kiwi")))
			p.Must(start)
			p.Must(wire.Command{Type: wire.Solve, Word: "kiwi"})
			return p, func(int) wire.Command { return wire.Command{Type: wire.Debrief} }
		},
		"new rooms": func(n *node) (*servertest.Player, func(int) wire.Command) {
			return n.DialFrom(school), func(i int) wire.Command { return []wire.Command{create(nil), leave}[i%2] }
		},
	} {
		t.Run(name, func(t *testing.T) {
			withCluster(t, func(t *testing.T, c *cluster) {
				n, slow := c.slowNode()
				classmate := n.enterFrom(school, create(nil))
				p, cmd := costly(n)
				slow.slow.Store(true)
				untilRefused(t, p, cmd)
				slow.slow.Store(false)
				// The address and the reserve may each be overdrawn by a command of up to two pieces.
				if calls := slow.calls.Load(); calls < 4 || calls > 8 {
					t.Errorf("200 ms paid for %d pieces of work of 50 ms", calls)
				}
				classmate.Must(chat("I have a reserve of my own"))
				n.enterFrom(home, create(nil)).Must(start)
			})
		})
	}
}

func TestBotsWaitWhileAllInTheirRoomAreOverBudget(t *testing.T) {
	withCluster(t, func(t *testing.T, c *cluster) {
		n, slow := c.slowNode()
		settings := words("breakage")
		settings["mode"], settings["maxPlayers"], settings["turnSeconds"] = wire.Classic, 20, 0
		settings["words"], settings["chances"] = []wire.Entry{{Word: "the quick brown fox jumps over a lazy dog"}}, 10
		ana := n.enterFrom(school, create(settings))
		for range 19 {
			ana.Must(wire.Command{Type: wire.AddBot, Level: wire.Easy})
		}
		ana.Must(start)
		ana.Must(guess("e"))
		slow.slow.Store(true)
		pass(45 * time.Second) // time enough for 16 of them
		slowed := slow.calls.Load()
		if slowed < 4 || slowed > 8 {
			t.Errorf("290 ms paid for %d moves of 50 ms", slowed)
		}
		pass(time.Minute)
		if slow.calls.Load() == slowed {
			t.Error("the bots never moved again")
		}
		slow.slow.Store(false)
	})
}

func TestEventsForOnesOwnWatchersAreCharged(t *testing.T) {
	withCluster(t, func(t *testing.T, c *cluster) {
		n := c.limited(limit.Config{Work: limit.Rate{Count: 40, Period: time.Hour}}, nil)
		lines := func(from, watchersFrom string) (said int) {
			p := n.enterFrom(from, create(nil))
			for range 50 {
				n.enterFrom(watchersFrom, watch(p.Code))
			}
			untilRefused(t, p, func(i int) wire.Command { said = i; return chat("hi") })
			return said
		}
		if own, others := lines(school, school), lines(home, "192.0.2.3"); own*2 > others {
			t.Errorf("%d lines went to the sender's own watchers, and %d to an audience", own, others)
		}
	})
}
