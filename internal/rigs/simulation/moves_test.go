package simulation

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"hangmand/internal/store"
	"hangmand/internal/wire"
)

var modes = []wire.Mode{wire.Classic, wire.Versus, wire.Setter, wire.VoteMode, wire.Evil}

func (c *client) ready() bool { return c.entered && c.pending == nil }

// think decides, every so often, what a client does next.
func (c *client) think() {
	if c.gone {
		return
	}
	c.after(c.between(100*time.Millisecond, 1500*time.Millisecond), c.think)
	switch roll := c.IntN(100); {
	case !c.ready() || c.act == calm:
	case c.act == finale:
		c.move()
	case c.now() < c.dozesUntil:
	case roll < 3:
		c.vanish(pick(c.dice, 0, c.between(0, 12*time.Second)), c.between(0, pick(c.dice, time.Second, 20*time.Second)))
	case roll < 5:
		c.dozesUntil = c.now() + c.between(0, 15*time.Second)
	case roll < 8 && c.acknowledged != nil:
		c.issue(*c.acknowledged)
	case roll < 20:
		c.issue(c.whim())
	case roll < 32 && c.you == c.view.Host:
		c.issue(c.hostAction())
	case roll < 40:
		c.raceTheClock()
	default:
		c.move()
	}
}

// move does what the game is waiting for, if that is up to this client.
func (c *client) move() {
	room, hosts := &c.view, c.you != "" && c.you == c.view.Host
	between := room.Phase == wire.Lobby || room.Phase == wire.Over
	switch {
	case slices.ContainsFunc(room.Players, func(p wire.Player) bool { return p.ID == c.you && p.Idle }):
		c.issue(wire.Command{Type: wire.Back})
	case hosts && room.Paused:
		c.issue(wire.Command{Type: wire.Unpause})
	case hosts && between && c.act == storm && c.percent(30):
		c.issue(wire.Command{Type: wire.Configure, Settings: c.otherSettings()})
	case hosts && between:
		c.issue(wire.Command{Type: wire.Start})
	case !between && c.awaited():
		c.issue(c.turn())
	}
}

func (c *client) awaited() bool {
	round := c.view.Round
	if c.watcher || c.view.Settings.Teacher && c.you == c.view.Host {
		return false
	}
	voted := slices.ContainsFunc(round.Votes, func(t wire.Tally) bool { return slices.Contains(t.Players, c.you) })
	return round.Turn == c.you || round.Mode == wire.VoteMode && !voted
}

func (c *client) turn() wire.Command {
	round := c.view.Round
	cmd := wire.Command{Type: wire.Guess, Round: new(round.Number), Letter: "Z"}
	hunch := c.hunch()
	if i := strings.IndexFunc(hunch, func(r rune) bool { return !slices.Contains(round.Used, string(r)) }); i >= 0 {
		cmd.Letter = hunch[i : i+1]
	}
	if c.percent(25) {
		cmd.Letter = string(rune('a' + c.IntN(26)))
	}
	switch {
	case c.view.Phase == wire.Setting:
		cmd.Type, cmd.Word = wire.SetWord, pick(c.dice, setterWords...)
	case round.Mode == wire.VoteMode:
		cmd.Type = wire.Vote
	case c.percent(12):
		cmd.Type, cmd.Word = wire.Solve, hunch
	}
	return cmd
}

// hunch is a word that agrees with the mask, if one does.
func (c *client) hunch() string {
	mask := c.view.Round.Mask
	fitting := slices.DeleteFunc(slices.Clone(allWords), func(word string) bool {
		for i, cell := range mask {
			if cell != "_" && cell != word[i:i+1] {
				return true
			}
		}
		return false
	})
	return pick(c.dice, fitting...)
}

// raceTheClock moves within a network hop of the deadline, on either side.
func (c *client) raceTheClock() {
	if round := c.view.Round; round != nil && round.Deadline != 0 && c.awaited() {
		c.dozesUntil = c.instantOf(round.Deadline)
		c.after(c.dozesUntil-c.now()-c.between(0, 40*time.Millisecond), func() {
			if c.ready() && c.act == storm {
				c.move()
			}
		})
	}
}

func (c *client) chat() wire.Command {
	id := c.nextID()
	return wire.Command{Type: wire.Chat, ID: id, Text: fmt.Sprint("line ", id)}
}

// flood chats until a node that hears none of it is further behind than the ring.
func (c *client) flood() {
	if c.ready() && !c.watcher {
		c.floodLeft = store.RingSize + 10
		c.issue(c.chat())
	}
}

// whim is anything that anybody may try, in or out of turn.
func (c *client) whim() wire.Command {
	switch roll := c.IntN(100); {
	case roll < 40:
		return c.chat()
	case roll < 65:
		return wire.Command{Type: pick(c.dice, wire.Ping, wire.Suggest, wire.Peek, wire.Report, wire.Debrief)}
	case roll < 72:
		return wire.Command{Type: wire.Leave}
	case roll < 77:
		return wire.Command{Type: wire.Rename, Name: fmt.Sprint("name ", c.nextID())}
	case roll < 85 || c.view.Round == nil:
		return c.hostAction()
	}
	return c.turn()
}

func (c *client) hostAction() wire.Command {
	cmd := wire.Command{
		Type: pick(c.dice, wire.AddBot, wire.AddBot, wire.Configure, wire.Pause, wire.SkipTurn, wire.SkipWord,
			wire.Kick, wire.Readmit, wire.Lock, wire.Unlock, wire.Unlock, wire.MakeHost),
		Level:  pick(c.dice, wire.Easy, wire.Medium, wire.Hard),
		Player: fmt.Sprint("p", 1+c.IntN(len(c.view.Players)+1)),
	}
	switch {
	case cmd.Type == wire.Configure:
		cmd.Settings = c.otherSettings()
	case cmd.Type == wire.Readmit && len(c.view.Kicked) > 0:
		cmd.Player = c.view.Kicked[0].ID
	}
	return cmd
}

func (c *client) firstSettings() *wire.SettingsChange {
	settings := c.otherSettings()
	settings.MaxPlayers, settings.Rounds = new(pick(c.dice, 3, 8, 8)), new(pick(c.dice, 0, 2))
	settings.Teacher = new(c.percent(15))
	settings.Public = new(!*settings.Teacher && settings.Words == nil && c.percent(30))
	return settings
}

func (c *client) otherSettings() *wire.SettingsChange {
	settings := &wire.SettingsChange{
		Mode:        new(pick(c.dice, modes...)),
		TurnSeconds: new(pick(c.dice, 0, 2, 4, 8)),
		Chances:     new(pick(c.dice, 2, 6)),
		Pack:        new("en"),
	}
	if c.percent(50) {
		for _, i := range c.Perm(len(listWords))[:5] {
			settings.Words = append(settings.Words, wire.Entry{Word: listWords[i]})
		}
	}
	return settings
}
