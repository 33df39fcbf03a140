//go:build chaos

package chaos

import (
	"bytes"
	"slices"
	"testing"
	"time"

	"hangmand/internal/client"
	"hangmand/internal/rigs/moves"
	"hangmand/internal/rigs/proctest"
	"hangmand/internal/wire"
)

// release is the commit of the first release, which knows stored format 1.
const release = "96f4a06"

var releasedModes = []wire.Mode{wire.Classic, wire.Versus, wire.Setter, wire.VoteMode, wire.Evil}

func TestUpgradeFromTheRelease(t *testing.T) {
	t.Parallel()
	released := proctest.BuildCommit(t, release)
	t.Run("rooms play on through a rolling upgrade and back", func(t *testing.T) { rollBothWays(t, released) })
	t.Run("a released node leaves newer rooms alone", func(t *testing.T) { meetNewerRooms(t, released) })
	t.Run("the embedded store opens", func(t *testing.T) {
		node := released.Start(t)
		rounds := beginRounds(t, node, node)
		node.Replace(hangmand)
		rounds.finish(t)
	})
}

// Each room has players on both nodes, so that each node applies moves to what
// the other wrote, and passes on the other's events.
func rollBothWays(t *testing.T, released proctest.Binary) {
	url := startRedis(t, "everysec").redis.URL()
	first, second := released.Start(t, "--redis", url), released.Start(t, "--redis", url)
	begunOnOld := beginRounds(t, first, second)
	first.Replace(hangmand)
	begunOnOld.play(t, 4)
	begunOnNew := beginRounds(t, first, second)
	begunOnNew.play(t, 4)
	second.Replace(hangmand)
	begunOnOld.finish(t)
	first.Replace(released)
	begunOnNew.finish(t)
}

// rounds are under way in a room of each released mode. Each has the board that
// it had once its word was chosen.
type rounds map[*table]*wire.Round

// beginRounds puts each host on one node, and their guest on the other.
func beginRounds(t *testing.T, hosts, guests *proctest.Node) rounds {
	t.Helper()
	begun := rounds{}
	for _, mode := range releasedModes {
		tb := newTable()
		t.Cleanup(tb.close)
		// The word has more letters than play makes moves, and there are as many chances.
		settings := wire.SettingsChange{"mode": mode, "chances": 10, "turnSeconds": 600, "words": []wire.Entry{{Word: setWord}}}
		must(t, tb.seat(patiently(t), []string{hosts.SocketURL()}, wire.Command{Type: wire.Create, Settings: settings}))
		must(t, tb.seat(patiently(t), []string{guests.SocketURL()}, wire.Command{Type: wire.Join, Room: tb.code}))
		begun[tb] = nil
	}
	begun.play(t, 3)
	for tb := range begun {
		begun[tb] = tb.snapshot().Room.Round
	}
	return begun
}

func (r rounds) play(t *testing.T, count int) {
	t.Helper()
	for tb := range r {
		for range count {
			_, _, err := tb.move(patiently(t))
			must(t, err)
		}
	}
}

// finish plays each round out, and wants every letter that was acknowledged on
// its last board, for both players.
func (r rounds) finish(t *testing.T) {
	t.Helper()
	for tb, begun := range r {
		for tb.snapshot().Room.Phase != wire.Over {
			_, _, err := tb.move(patiently(t))
			must(t, err)
		}
		last := tb.snapshot()
		round := last.Room.Round
		checkWord(t, round, begun.Commitment)
		if round.Number != begun.Number {
			t.Errorf("%s: round %d ended as round %d", round.Mode, begun.Number, round.Number)
		}
		var guessed []string
		for _, a := range tb.acks {
			if a.cmd.Type == wire.Guess {
				guessed = append(guessed, a.cmd.Letter)
			}
		}
		if guessed != nil && !slices.Equal(round.Used, guessed) {
			t.Errorf("%s: %s was guessed, and the board has %s", round.Mode, guessed, round.Used)
		}
		must(t, tb.awaitAll(patiently(t), "the same end for everyone", func(u client.Update) bool {
			return u.Message.Seq == last.Message.Seq && u.Room.Round.Word == round.Word && jsonOf(u.Room.Scores) == jsonOf(last.Room.Scores)
		}))
	}
}

// novelties are the commands after which the release would misread a room.
func novelties() map[string]wire.Command {
	changes := []wire.SettingsChange{
		{"buzz": true}, {"clueAfter": 3}, {"finale": true}, {"nextSeconds": 8}, {"teams": 2},
		{"pack": "en-party", "categories": []string{"Animals"}}, {"blind": true}, {"holdVote": true},
		{"playOnce": true}, {"daily": time.Now().UTC().Format(time.DateOnly)}, {"title": "Class 4"}, {"keepHost": true},
		{"audience": true},
	}
	for _, mode := range moves.Modes {
		if !slices.Contains(releasedModes, mode) {
			changes = append(changes, wire.SettingsChange{"mode": mode})
		}
	}
	commands := map[string]wire.Command{"avatar": {Type: wire.SetAvatar, Avatar: 7}}
	for _, change := range changes {
		commands[jsonOf(change)] = wire.Command{Type: wire.Configure, Settings: change}
	}
	return commands
}

// Each room begins in format 1 with a guest on the released node, and then takes
// up one new thing.
func meetNewerRooms(t *testing.T, released proctest.Binary) {
	c := startRedis(t, "everysec")
	old, current := released.Start(t, "--redis", c.redis.URL()), hangmand.Start(t, "--redis", c.redis.URL())
	for name, novelty := range novelties() {
		t.Run(name, func(t *testing.T) {
			witnesses := seatWitnesses(t, []*proctest.Node{current, old}, wire.SettingsChange{})
			host, guest := witnesses[0], witnesses[1]
			code := host.welcome.Room.Code
			host.expect(t, novelty, wire.TypeOK)
			guest.expectRestart(t)
			before, err := c.stored.Load(patiently(t), code, 0)
			must(t, err)

			again, err := dialWitness(patiently(t), old)
			must(t, err)
			defer again.conn.Close()
			resume := wire.Command{Type: wire.Resume, ID: 1, Room: code, Token: guest.welcome.Token}
			must(t, again.conn.Send(patiently(t), resume))
			again.expectRestart(t)
			after, err := c.stored.Load(patiently(t), code, 0)
			must(t, err)
			if !bytes.Equal(after.State, before.State) {
				t.Errorf("the released node changed\n%s\nto\n%s", before.State, after.State)
			}

			back, err := client.Enter(patiently(t), client.Config{URLs: []string{old.SocketURL(), current.SocketURL()}, Entry: resume})
			must(t, err)
			defer back.Close()
			if back.You() != guest.welcome.You {
				t.Errorf("%s came back as %s", guest.welcome.You, back.You())
			}
		})
	}
	if damaged := old.Metric("hangmand_damaged_rooms_total"); damaged > 0 {
		t.Errorf("the released node took %v rooms for damaged:\n%s", damaged, old.Log())
	}
}

// expectRestart reads to the connection's end, which must send its client to another node.
func (w *witness) expectRestart(t *testing.T) {
	t.Helper()
	for ctx := patiently(t); ; {
		m, err := w.conn.Read(ctx)
		switch {
		case err != nil && client.CloseCode(err) == wire.CloseRestarting:
			return
		case err != nil:
			t.Fatalf("the connection ended with %v, want code %d", err, wire.CloseRestarting)
		case m.Type == wire.TypeWelcome || m.Type == wire.TypeError && m.Code != wire.Unavailable:
			t.Fatalf("the released node answered %s %s", m.Type, m.Code)
		}
	}
}
