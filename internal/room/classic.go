package room

import "hangmand/internal/wire"

// classic has everyone take turns against one stock of chances.
type classic struct{}

func (classic) quorum() int { return 1 }

func (classic) deal(e *edit) *wire.Error {
	e.passTurn(e.LastMover)
	return e.dealWord()
}

func (classic) plays(*table, *seat) bool { return true }

func (classic) awaits(t *table, s *seat) bool { return t.Round.Turn == s.ID }

func (c classic) move(e *edit, mover *seat, cmd wire.Command) *wire.Error {
	p, refusal := c.play(e, mover, cmd)
	if refusal == nil {
		e.emit(p.event)
	}
	return refusal
}

// play is move without its event, for modes that have more to put in it.
func (classic) play(e *edit, mover *seat, cmd wire.Command) (play, *wire.Error) {
	penalty := 1
	if e.Settings.WrongWord == wire.LosesRound {
		penalty = e.Round.Chances
	}
	p, refusal := e.takeTurn(mover, cmd, penalty)
	if refusal == nil && !e.endRoundIfOver(p.game, mover) {
		e.passTurn(mover.ID)
	}
	return p, refusal
}

func (classic) botMove(e *edit, bot *seat) wire.Command {
	r := e.Round
	board := Board{Language: r.Language, Mask: r.game().Mask(), Used: r.Used, Chances: r.Chances}
	return wire.Command{Type: wire.Guess, Letter: e.env.Words.BotLetter(bot.Bot, board, e.env.randomSeed())}
}

func (classic) endTurn(e *edit, why wire.Event) {
	e.passTurn(e.Round.Turn)
	e.emit(why)
}

func (classic) settle(e *edit) { e.settleTurn() }

func (classic) followUp(*edit) {}
