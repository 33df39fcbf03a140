package hub_test

import (
	"bytes"
	"maps"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"hangmand/internal/hub"
	"hangmand/internal/hub/audience"
	"hangmand/internal/limit"
	"hangmand/internal/server/servertest"
	"hangmand/internal/wire"
)

func vote(letter string) wire.Command { return wire.Command{Type: wire.Vote, Letter: letter} }

// openBallot has Ana move on node a, which gives the audience its turn of 15 s.
func (c *cluster) openBallot() *servertest.Player {
	settings := words("breakage")
	settings["audience"], settings["turnSeconds"] = true, 0
	ana := c.a.Enter(wire.Command{Type: wire.Create, Name: "Ana", Settings: settings})
	ana.Must(start)
	ana.Must(guess("b"))
	return ana
}

func (c *cluster) commits() int64 {
	synctest.Wait()
	return c.a.store.commits.Load() + c.b.store.commits.Load()
}

func wantAudiencesGuess(t *testing.T, p *servertest.Player, letter string, counts map[string]int) {
	t.Helper()
	p.Await("the audience's letter", func(r wire.Room) bool { return len(r.Round.Used) > 1 })
	pass(30 * time.Second)
	guesses := eventsOf(p, wire.Guessed)
	if last := guesses[len(guesses)-1]; len(p.Room().Round.Used) != 2 || last.Letter != letter || !maps.Equal(last.Counts, counts) {
		t.Errorf("got %+v and the letters %v, want %s by %v", last, p.Room().Round.Used, letter, counts)
	}
}

func TestEveryVoteUpToTheDeadlineCountsInOneCommit(t *testing.T) {
	withCluster(t, func(t *testing.T, c *cluster) {
		ana := c.openBallot()
		opened := time.Now()
		near, far, late := c.a.Enter(watch(ana.Code)), c.b.Enter(watch(ana.Code)), c.b.Enter(watch(ana.Code))
		before := c.commits()
		near.Must(vote("a"))
		far.Must(vote("a"))
		far.Must(vote("k"))
		far.Refused(wire.AlreadyUsed, vote("b"))
		pass(15*time.Second - time.Millisecond)
		late.Must(vote("k"))
		near.Await("the letter", func(r wire.Room) bool { return len(r.Round.Used) == 2 })
		if took := time.Since(opened); took != 15*time.Second {
			t.Errorf("the ballot took %v", took)
		}
		synctest.Wait()
		late.Refused(wire.NotYourTurn, vote("e"))
		wantAudiencesGuess(t, ana, "K", map[string]int{"A": 1, "K": 2})
		if commits := c.commits() - before; commits != 1 {
			t.Errorf("%d commits", commits)
		}
	})
}

func TestAVoteOutlivesItsNodesLastWatcher(t *testing.T) {
	withCluster(t, func(t *testing.T, c *cluster) {
		ana := c.openBallot()
		far := c.b.Enter(watch(ana.Code))
		for range 2 { // coming back on the same connection brings no second vote
			far.Must(vote("e"))
			far.Must(leave)
			far.Must(watch(ana.Code))
		}
		far.Drop()
		opened := time.Now()
		ana.Await("the letter", func(r wire.Room) bool { return len(r.Round.Used) == 2 })
		if took := time.Since(opened); took != 15*time.Second {
			t.Errorf("the ballot took %v", took)
		}
		wantAudiencesGuess(t, ana, "E", map[string]int{"E": 1})
		channel := "hangmand:0:{hangmand:room:" + ana.Code + "}"
		if channels := c.redis.PubSubNumSub(channel); channels[channel] != 1 {
			t.Errorf("the far node has not let go of the room: %v", channels)
		}
	})
}

func TestAVoterWhoHasLeftIsNoLongerCountedAsWatching(t *testing.T) {
	withCluster(t, func(t *testing.T, c *cluster) {
		ana := c.openBallot()
		far := c.b.Enter(watch(ana.Code))
		far.Must(vote("e"))
		pass(time.Second)
		far.Drop()
		pass(2 * time.Second)
		tallies := ana.Received(wire.TypeTally)
		if last := tallies[len(tallies)-1]; last.Watchers != 0 || last.Counts["E"] != 1 {
			t.Errorf("the last tally has %v and %d watchers", last.Counts, last.Watchers)
		}
	})
}

func TestAPauseKeepsTheVotesOfWatchersWhoLeaveInIt(t *testing.T) {
	withCluster(t, func(t *testing.T, c *cluster) {
		ana := c.openBallot()
		far := c.b.Enter(watch(ana.Code))
		far.Must(vote("e"))
		ana.Must(wire.Command{Type: wire.Pause})
		far.Drop()
		pass(time.Minute)
		c.a.Kill()
		back := c.start(servertest.Options{}).Enter(wire.Command{Type: wire.Resume, Room: ana.Code, Token: ana.Token})
		back.Must(wire.Command{Type: wire.Unpause})
		pass(15 * time.Second)
		wantAudiencesGuess(t, back, "E", map[string]int{"E": 1})
	})
}

func TestABallotClosesWithoutANodeThatDied(t *testing.T) {
	withCluster(t, func(t *testing.T, c *cluster) {
		ana := c.openBallot()
		c.b.Enter(watch(ana.Code)).Must(vote("e"))
		pass(10 * time.Second)
		c.b.Kill()
		wantAudiencesGuess(t, ana, "E", map[string]int{"E": 1})
	})
}

func TestABallotKeepsItsVotesThroughAnOutage(t *testing.T) {
	withCluster(t, func(t *testing.T, c *cluster) {
		ana := c.openBallot()
		near, far := c.a.Enter(watch(ana.Code)), c.b.Enter(watch(ana.Code))
		near.Must(vote("e"))
		for _, down := range []bool{true, false} {
			c.a.store.down.Store(down)
			c.b.store.down.Store(down)
			if down {
				pass(5 * time.Second)
				far.Must(vote("e"))
				pass(20 * time.Second)
				far.Refused(wire.StaleRound, vote("a"))
			}
		}
		wantAudiencesGuess(t, ana, "E", map[string]int{"E": 2})
	})
}

const hall, elsewhere = school, home

// limitAddresses replaces both nodes with ones that have the default limits on votes.
func (c *cluster) limitAddresses() {
	limitVotes := func(cfg *hub.Config) { cfg.VoteLimits = audience.Limits{PerAddress: 10, Sockets: 1000} }
	c.a, c.b = c.limited(limit.Config{}, limitVotes), c.limited(limit.Config{}, limitVotes)
}

func TestAllOnTheOwnersNetworkCountAndOthersHaveAShare(t *testing.T) {
	createFrom := func(c *cluster, address string, audience bool) *servertest.Player {
		settings := words("breakage")
		settings["audience"], settings["turnSeconds"] = audience, 0
		return c.a.enterFrom(address, wire.Command{Type: wire.Create, Name: "Ana", Settings: settings})
	}
	for name, ownerInHall := range map[string]func(*cluster) *servertest.Player{
		"made in the hall": func(c *cluster) *servertest.Player { return createFrom(c, hall, true) },
		"given an audience later": func(c *cluster) *servertest.Player {
			ana := createFrom(c, hall, false)
			ana.Must(wire.Command{Type: wire.Configure, Settings: wire.SettingsChange{"audience": true}})
			return ana
		},
		"prepared elsewhere": func(c *cluster) *servertest.Player {
			return c.a.enterFrom(hall, resume(createFrom(c, elsewhere, true)))
		},
		"handed over": func(c *cluster) *servertest.Player {
			ana := createFrom(c, elsewhere, true)
			ben := c.b.enterFrom(hall, join(ana.Code, "Ben"))
			ana.Must(wire.Command{Type: wire.MakeHost, Player: ben.ID})
			ana.Must(leave)
			return ben
		},
	} {
		t.Run(name, func(t *testing.T) {
			withCluster(t, func(t *testing.T, c *cluster) {
				c.limitAddresses()
				owner := ownerInHall(c)
				owner.Must(start)
				if synctest.Wait(); owner.Room().Round.Turn == owner.ID {
					owner.Must(guess("b"))
				}
				for _, letter := range strings.Repeat("z", 12) + strings.Repeat("e", 18) {
					c.b.enterFrom(hall, watch(owner.Code)).Must(vote(string(letter)))
				}
				for range 10 {
					c.b.enterFrom(elsewhere, watch(owner.Code)).Must(vote("k"))
				}
				for range 3 {
					if reply := c.b.enterFrom(elsewhere, watch(owner.Code)).Refused(wire.RateLimited, vote("k")); reply.Reason != wire.AddressVotes {
						t.Errorf("refused for %q", reply.Reason)
					}
				}
				pass(2 * time.Second)
				if got := lastOf(owner.Received(wire.TypeTally)).Refused; got != 3 {
					t.Errorf("the owner's tally has %d refused", got)
				}
				if got := c.a.Dial().Must(watch(owner.Code)).Refused; got != 3 {
					t.Errorf("a welcome has %d refused", got)
				}
				pass(13 * time.Second)
				played := lastOf(eventsOf(owner, wire.Guessed))
				if played.Letter != "E" || played.Refused != 3 || !maps.Equal(played.Counts, map[string]int{"Z": 12, "E": 18, "K": 10}) {
					t.Errorf("the audience played %+v", played)
				}
				if stored, err := c.a.store.Load(t.Context(), owner.Code, 0); err != nil || bytes.Contains(stored.State, []byte(hall)) {
					t.Errorf("the store has %s (%v)", stored.State, err)
				}
			})
		})
	}
}

func TestAStandInsNetworkHasOnlyAShare(t *testing.T) {
	withCluster(t, func(t *testing.T, c *cluster) {
		c.limitAddresses()
		settings := words("breakage")
		settings["audience"], settings["keepHost"] = true, true
		ana := c.a.enterFrom(hall, wire.Command{Type: wire.Create, Name: "Ana", Settings: settings})
		ben := c.a.enterFrom(elsewhere, join(ana.Code, "Ben"))
		ana.Must(start)
		ana.Drop()
		ben.Await("the hosting", func(r wire.Room) bool { return r.Host == ben.ID })
		for range 10 {
			c.b.enterFrom(elsewhere, watch(ana.Code)).Must(vote("z"))
		}
		c.b.enterFrom(elsewhere, watch(ana.Code)).Refused(wire.RateLimited, vote("z"))
		for range 11 {
			c.b.enterFrom(hall, watch(ana.Code)).Must(vote("e"))
		}
		pass(15 * time.Second)
		if played := lastOf(eventsOf(ben, wire.Guessed)); played.Letter != "E" {
			t.Errorf("the audience played %+v", played)
		}
	})
}

func TestAReloadKeepsAWatchersOneVote(t *testing.T) {
	for name, comeBackTo := range map[string]func(c *cluster, before *servertest.Player) *node{
		"on the same node":           func(c *cluster, before *servertest.Player) *node { before.Drop(); return c.b },
		"before the old socket ends": func(c *cluster, _ *servertest.Player) *node { return c.b },
		"on another node":            func(c *cluster, before *servertest.Player) *node { before.Drop(); return c.a },
		"after its node died":        func(c *cluster, _ *servertest.Player) *node { c.b.Kill(); return c.a },
	} {
		t.Run(name, func(t *testing.T) {
			withCluster(t, func(t *testing.T, c *cluster) {
				ana := c.openBallot()
				before := c.b.Enter(watch(ana.Code))
				before.Must(vote("z"))
				pass(time.Second)
				after := comeBackTo(c, before).Dial()
				if welcome := after.Must(watchWith(ana.Code, passOf(before))); welcome.Vote != "Z" {
					t.Errorf("the welcome has the vote %q", welcome.Vote)
				}
				after.Must(vote("e"))
				wantAudiencesGuess(t, ana, "E", map[string]int{"E": 1})
			})
		})
	}
}

func TestADisplayIsNotCountedAndHasNoVote(t *testing.T) {
	withCluster(t, func(t *testing.T, c *cluster) {
		ana := c.openBallot()
		opened := time.Now()
		fan := c.b.Enter(watch(ana.Code))
		screen := c.b.Dial()
		if welcome := screen.Must(wire.Command{Type: wire.Join, Room: ana.Code, Watch: true, Display: true}); welcome.Room.Watchers != 1 {
			t.Errorf("the display was told of %d watchers", welcome.Room.Watchers)
		}
		screen.Refused(wire.NotInRoom, vote("a"))
		pass(2 * time.Second)
		fan.Drop()
		pass(2 * time.Second)
		if got := lastOf(ana.Received(wire.TypeTally)).Watchers; got != 0 {
			t.Errorf("%d watchers with only a display left", got)
		}
		c.a.Enter(watch(ana.Code)).Must(vote("e"))
		screen.Await("the letter", func(r wire.Room) bool { return len(r.Round.Used) == 2 })
		if took := time.Since(opened); took != 15*time.Second {
			t.Errorf("the letter reached a node with only a display after %v", took)
		}
	})
}

func lastOf[T any](list []T) T { return list[len(list)-1] }

func TestTalliesComeOnlyOnChangeAndAtMostFourASecond(t *testing.T) {
	withCluster(t, func(t *testing.T, c *cluster) {
		ana := c.openBallot()
		fickle := c.b.Enter(watch(ana.Code))
		for i := range 300 {
			fickle.Must(vote("acdefghijk"[i%10 : i%10+1]))
			pass(10 * time.Millisecond)
		}
		pass(time.Second)
		tallies := ana.Received(wire.TypeTally)
		if last := tallies[len(tallies)-1]; len(tallies) > 15 || last.Watchers != 1 || !maps.Equal(last.Counts, map[string]int{"K": 1}) {
			t.Errorf("%d tallies in 4 s, ending with %v of %d", len(tallies), last.Counts, last.Watchers)
		}
		if pass(5 * time.Second); len(ana.Received(wire.TypeTally)) != len(tallies) {
			t.Error("a tally came although nothing had changed")
		}
		if welcome := c.start(servertest.Options{}).Dial().Must(watch(ana.Code)); welcome.Counts["K"] != 1 || welcome.Room.Watchers != 2 {
			t.Errorf("a newcomer got %v and %d watchers", welcome.Counts, welcome.Room.Watchers)
		}
	})
}

func TestWatchersComeAndGoWithoutCommits(t *testing.T) {
	withCluster(t, func(t *testing.T, c *cluster) {
		ana, _ := c.playing()
		asks := c.a.Enter(wire.Command{Type: wire.Join, Room: ana.Code, Watch: true, Tallies: true})
		c.b.Enter(watch(ana.Code)).Refused(wire.NotInRoom, vote("e"))
		before := c.commits()
		for range 5 {
			c.b.Enter(watch(ana.Code))
			c.b.Enter(watch(ana.Code)).Drop()
			c.a.Enter(watch(ana.Code)).Must(leave)
		}
		pass(2 * time.Second)
		if commits := c.commits() - before; commits != 0 {
			t.Errorf("%d commits", commits)
		}
		if tallies := asks.Received(wire.TypeTally); tallies[len(tallies)-1].Watchers != 7 {
			t.Errorf("the last tally has %d watchers, want 7", tallies[len(tallies)-1].Watchers)
		}
		if got := ana.AwaitSeq(ana.Must(chat("hi")).Seq).Watchers; got != 7 || len(ana.Received(wire.TypeTally)) > 0 {
			t.Errorf("a client that did not ask has %d watchers, and %d tallies", got, len(ana.Received(wire.TypeTally)))
		}
	})
}

func TestAMoveDoesNotWaitForAWatchersWelcome(t *testing.T) {
	withCluster(t, func(t *testing.T, c *cluster) {
		ana, _ := c.playing()
		c.a.Enter(watch(ana.Code))
		c.a.store.slowChecks.Store(true)
		arriving := c.a.Dial()
		arriving.Send(watch(ana.Code))
		synctest.Wait()
		before := time.Now()
		if ana.Must(guess("e")); time.Since(before) != 0 {
			t.Errorf("the move took %v", time.Since(before))
		}
		if welcome := arriving.Reply(); welcome.Room == nil || len(welcome.Room.Round.Used) != 1 {
			t.Errorf("the watcher got %+v", welcome)
		}
	})
}

func TestANodeThatMissedALockAdmitsNoWatcher(t *testing.T) {
	withCluster(t, func(_ *testing.T, c *cluster) {
		ana, _ := c.pair(nil)
		c.b.Enter(watch(ana.Code))
		c.b.store.deaf.Store(true)
		ana.Must(wire.Command{Type: wire.Lock})
		c.b.Dial().Refused(wire.RoomFull, watch(ana.Code))
	})
}
