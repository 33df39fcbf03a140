package room

import (
	"cmp"
	"hash/crc32"
	"slices"
	"strconv"

	"hangmand/internal/game"
	"hangmand/internal/wire"
)

const (
	botName = "Bot"

	// A bot thinks for botPause, and up to botDither longer.
	botPause  = 1200
	botDither = 1600
)

var botLevels = []wire.BotLevel{wire.Easy, wire.Medium, wire.Hard}

// Board is all that a bot is shown of a round: what any guesser sees.
type Board struct {
	Language string
	Mask     []string
	Used     []string
	Chances  int
}

func (e *edit) addBot(_ *seat, cmd wire.Command) (wire.Event, *wire.Error) {
	level := cmp.Or(cmd.Level, wire.Medium)
	if !slices.Contains(botLevels, level) {
		return noEvent, wire.Refuse(wire.BadRequest, "A bot's level is easy, medium or hard.")
	}
	if e.full() {
		return noEvent, e.refuseFull()
	}
	return e.addSeat(seat{Name: e.freeName(botName), Bot: level}).event(wire.Joined), nil
}

func (e *edit) botGuess(bot *seat, board game.Game) wire.Command {
	visible := Board{Language: e.Round.Language, Mask: board.Mask(), Used: board.Used, Chances: board.Chances}
	return wire.Command{Type: wire.Guess, Letter: e.env.Words.BotLetter(bot.Bot, visible, e.env.randomSeed())}
}

// botDue is when a seat moves by itself, or 0. It follows from the stored room
// alone, so every node agrees on it and any of them can make the move.
func (t *table) botDue(s *seat) int64 {
	if !s.isBot() || !t.inRound() || t.Round.Since == 0 || !t.awaits(s) {
		return 0
	}
	return t.mode().botDue(t, s)
}

// botTurnDue has a bot move within the first half of its turn.
func (t *table) botTurnDue(bot *seat) int64 {
	since := t.Round.Since
	due := since + thinkingTime(bot, since)
	if deadline := t.deadline(); deadline != 0 {
		return min(due, max((since+deadline)/2, since+1))
	}
	return due
}

// thinkingTime looks random, but is the same on every node.
func thinkingTime(bot *seat, since int64) int64 {
	whim := crc32.ChecksumIEEE(strconv.AppendInt([]byte(bot.ID), since, 10))
	return botPause + int64(whim%botDither)
}

func (e *edit) moveBot(bot *seat) wire.Event {
	event, refusal := e.move(bot, e.mode().botMove(e, bot))
	if refusal != nil {
		// It would be refused again, and the room would wait for ever.
		e.endTurn(nil)
		return bot.event(wire.TurnSkipped)
	}
	return event
}
