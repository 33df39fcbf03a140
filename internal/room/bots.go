package room

import (
	"cmp"
	"hash/crc32"
	"slices"
	"strconv"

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

func (e *edit) addBot(_ *seat, cmd wire.Command) *wire.Error {
	level := cmp.Or(cmd.Level, wire.Medium)
	if !slices.Contains(botLevels, level) {
		return wire.Refuse(wire.BadRequest, "A bot's level is easy, medium or hard.")
	}
	if e.full() {
		return e.refuseFull()
	}
	e.emit(e.addSeat(seat{Name: e.freeName(botName), Bot: level}).event(wire.Joined))
	return nil
}

// botDue is when a seat moves by itself, or 0. It follows from the stored room
// alone, so every node agrees on it and any of them can make the move.
func (t *table) botDue(s *seat) int64 {
	if s.isPerson() || !t.inRound() || t.Round.Since == 0 || !t.awaits(s) {
		return 0
	}
	whim := crc32.ChecksumIEEE(strconv.AppendInt([]byte(s.ID), t.Round.Since, 10))
	due := t.Round.Since + botPause + int64(whim%botDither)
	if deadline := t.deadline(); deadline != 0 {
		return min(due, (t.Round.Since+deadline)/2)
	}
	return due
}

func (e *edit) moveBots() {
	for i := range e.Seats {
		bot := &e.Seats[i]
		if e.env.reached(e.botDue(bot)) && e.move(bot, e.mode().botMove(e, bot)) != nil {
			// It would be refused again, and the room would wait for ever.
			e.mode().endTurn(e, bot.event(wire.TurnSkipped))
		}
	}
}
