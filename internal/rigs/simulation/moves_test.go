package simulation

import (
	"encoding/json"
	"fmt"
	"time"

	"hangmand/internal/rigs/moves"
	"hangmand/internal/store"
	"hangmand/internal/wire"
)

func (c *client) ready() bool { return c.entered && c.pending == nil }

func (c *client) seat() moves.Seat { return moves.Seat{Room: &c.view, ID: c.you, Board: c.board} }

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
	case c.mischief != nil && c.mischief(c):
	case c.now() >= c.dozesUntil:
		c.doAnything(roll)
	}
}

// doAnything is what a client does in the storm, by a roll of 0 to 99.
func (c *client) doAnything(roll int) {
	switch {
	case roll < 3:
		c.vanish(pick(c.dice, 0, c.between(0, 12*time.Second)), c.between(0, pick(c.dice, time.Second, 20*time.Second)))
	case roll < 5:
		c.dozesUntil = c.now() + c.between(0, 15*time.Second)
	case roll < 8 && c.acknowledged != nil:
		c.issue(*c.acknowledged)
	case roll < 20:
		c.issue(c.whim())
	case roll < 30 && c.seat().Hosts():
		c.issue(c.hostAction())
	case roll < 40:
		c.raceTheClock()
	case roll < 44 && c.view.Quick && len(c.view.Players) > 0:
		c.issue(wire.Command{Type: wire.VoteOut, Player: pick(c.dice, c.view.Players...).ID})
	case roll < 50 && c.view.May(c.you, wire.Solve):
		c.issue(c.generator.Move(c.seat(), wire.Solve))
	case roll < 58 && c.view.Settings.Buzz && c.view.May(c.you, wire.Solve):
		c.issue(pick(c.dice, wire.Command{Type: wire.Typing, On: true}, c.rightAnswer()))
	default:
		c.move()
	}
}

// move does what the game is waiting for, if that is up to this client.
func (c *client) move() {
	if c.watcher {
		c.voteWithAudience()
		return
	}
	cmd, due := c.generator.Next(c.seat())
	if cmd.Type == wire.Solve && c.view.Round.LastCall && c.percent(50) {
		cmd = c.rightAnswer()
	}
	if cmd.Type == wire.Start && c.act == storm && c.percent(30) {
		cmd = wire.Command{Type: wire.Configure, Settings: c.otherSettings()}
	}
	if c.view.Match.TakesWords && c.act == storm && !c.seat().Player().Wrote && c.percent(40) {
		cmd, due = c.generator.Move(c.seat(), wire.WriteWord), true
	}
	if due {
		c.issue(cmd)
	}
}

// raceTheClock moves within a network hop of the deadline, on either side.
func (c *client) raceTheClock() {
	if (c.seat().Awaited() != "" || c.watcher && audiencesTurn(&c.view)) && c.view.Round.Deadline != 0 {
		c.dozesUntil = c.instantOf(c.view.Round.Deadline)
		c.after(c.dozesUntil-c.now()-c.between(0, 40*time.Millisecond), func() {
			if c.ready() && c.act == storm {
				c.move()
			}
		})
	}
}

// rightAnswer looks in the store, since guessing would seldom lead to a last call.
func (c *client) rightAnswer() wire.Command {
	cmd := c.generator.Move(c.seat(), wire.Solve)
	var stored struct{ R struct{ W string } }
	if head := c.room(c.view.Code).headAt(c.now()); head != nil && json.Unmarshal(head.state.Encode(), &stored) == nil {
		cmd.Word = stored.R.W
	}
	return cmd
}

func (c *client) chat() wire.Command {
	id := c.nextID()
	return wire.Command{Type: wire.Chat, ID: id, Text: fmt.Sprint("line ", id)}
}

// flood chats until a node that hears none of it is further behind than the ring.
func (c *client) flood() { c.repeat(store.RingSize+10, c.chat) }

// repeat sends commands one after another, each as soon as the last is answered.
func (c *client) repeat(times int, next func() wire.Command) {
	if c.ready() && !c.watcher {
		c.repeatsLeft, c.repeated = times, next
		c.issue(next())
	}
}

// whim is anything that anybody may try, in or out of turn.
func (c *client) whim() wire.Command {
	switch roll := c.IntN(100); {
	case roll < 30:
		return c.chat()
	case roll < 50:
		return wire.Command{Type: pick(c.dice, wire.Ping, wire.Suggest, wire.Peek, wire.Report, wire.Debrief, wire.AskBoard)}
	case roll < 55:
		return c.hostAction()
	}
	return c.generator.Whim(c.seat())
}

func (c *client) hostAction() wire.Command {
	cmd := c.generator.Power(c.seat())
	if cmd.Type == wire.Configure {
		cmd.Settings = c.otherSettings()
	}
	return cmd
}

func (c *client) firstSettings() wire.SettingsChange {
	source := moves.Source{Pack: "en", Category: "Odd", Words: c.ownList()}
	return c.forShow(c.generator.Opening(c.mode(), source, c.percent(15)))
}

// otherSettings may not go with those that the room has, and are then refused.
func (c *client) otherSettings() wire.SettingsChange {
	settings := c.forShow(c.generator.Settings(c.mode()))
	if settings["pack"] = "en"; c.percent(50) {
		settings["words"] = c.ownList()
	}
	return settings
}

func (c *client) ownList() (list []wire.Entry) {
	for _, i := range c.Perm(len(listWords))[:3] {
		list = append(list, wire.Entry{Word: listWords[i], Clue: clue})
	}
	return list
}
