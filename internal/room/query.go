package room

import (
	"cmp"
	"slices"

	"hangmand/internal/wire"
)

// Board is what only this player may see, or nil if there is no such thing.
func (s *State) Board(player string, env Env) *wire.Board {
	t := &s.table
	seat := t.seat(player)
	if seat == nil {
		return nil
	}
	board := t.mode().board(t, seat, env)
	own := func() *wire.Board {
		board = cmp.Or(board, &wire.Board{})
		return board
	}
	if seat.hasWritten() && t.betweenMatches() {
		own().Written = new(*seat.Written)
	}
	if t.Round != nil {
		if i := t.Round.speller(player); i >= 0 {
			own().Typed, own().Spelled = t.Round.Result.Players[i].Typed, t.Round.Result.Players[i].Spelled
		}
	}
	if seat.SignIn.SelfAdded {
		own().Pictures = slices.Clone(seat.SignIn.Pictures[:])
	}
	if seat.Work != nil {
		own().Work = t.workBoard(seat, env)
	}
	return board
}

// Ask answers a query, for the asker's eyes alone. An empty player is a watcher.
func (s *State) Ask(player string, cmd wire.Command, env Env) (any, *wire.Error) {
	t := &s.table
	if cmd.Type == wire.Debrief {
		return t.debrief(player, cmd, env)
	}
	asker := t.seat(player)
	if asker == nil {
		return nil, refuseStranger()
	}
	switch cmd.Type {
	case wire.Suggest:
		return t.suggest(asker, cmd, env)
	case wire.Peek:
		return t.peek(asker, cmd)
	case wire.ScreenPass:
		return s.screenPass(asker, env)
	case wire.Report:
		return t.report(asker, cmd, env)
	case wire.Marks:
		return t.markBook(asker, env)
	case wire.Table:
		return t.dayTable(asker, cmd.Date, env)
	default:
		return nil, wire.Refuse(wire.BadRequest, "The command %.40q is not a question for a room.", cmd.Type)
	}
}

func (t *table) suggest(asker *seat, cmd wire.Command, env Env) (any, *wire.Error) {
	if refusal := t.checkInRound(cmd); refusal != nil {
		return nil, refusal
	}
	return t.mode().suggest(t, asker, env)
}

// mayPeek is true of those who do not guess: the teacher, and whoever chose the word.
func (t *table) mayPeek(s *seat) bool { return t.teaches(s) || s.ID == t.Round.Chooser }

func (t *table) peek(asker *seat, cmd wire.Command) (any, *wire.Error) {
	if refusal := t.checkRound(cmd); refusal != nil {
		return nil, refusal
	}
	if !t.mayPeek(asker) {
		return nil, wire.Refuse(wire.NotHost, "Only a teacher or the setter may look at the answer.")
	}
	if t.Round.Word == "" {
		return nil, wire.Refuse(wire.NotPlaying, "No word has been chosen.")
	}
	return wire.Entry{Word: t.Round.Word, Clue: t.Round.Clue, Category: t.Round.Category, Also: t.Round.Also}, nil
}
