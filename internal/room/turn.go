package room

import (
	"slices"

	"hangmand/internal/wire"
)

var guessOrSolve = []wire.CommandType{wire.Guess, wire.Solve}

// turns is a mode in which players take turns on one board, with one stock of chances.
type turns struct{ basics }

func (turns) deal(e *edit) *wire.Error {
	refusal := e.dealWord()
	e.passTurn(e.LastMover)
	return refusal
}

func (turns) awaits(t *table, s *seat) bool { return t.Round.Turn == s.ID }

func (turns) moves(t *table, s *seat) []wire.CommandType {
	guesses := t.Round.Turn == s.ID
	solves := guesses
	if t.Settings.Buzz {
		solves = t.hasTry(s)
	}
	switch {
	case s.Audience && guesses:
		return []wire.CommandType{wire.Vote}
	case s.Audience:
		return nil
	case guesses && solves:
		return guessOrSolve
	case guesses:
		return []wire.CommandType{wire.Guess}
	case solves:
		return []wire.CommandType{wire.Solve}
	}
	return nil
}

func (turns) move(e *edit, mover *seat, cmd wire.Command) (wire.Event, *wire.Error) {
	penalty := 1
	if e.Settings.WrongWord == wire.LosesRound {
		penalty = e.Round.Chances
	}
	p, refusal := e.takeTurn(mover, cmd, penalty)
	if refusal == nil && e.takesLetters() && !e.endRoundIfOver(p.game, mover) && e.Round.Turn == mover.ID {
		e.passTurn(mover.ID)
	}
	return p.event, refusal
}

func (turns) endTurn(e *edit, late []*seat) {
	e.countTimeouts(late)
	e.passTurn(e.Round.Turn)
}

// repair passes the turn on if its holder cannot take it.
func (turns) repair(e *edit) {
	if holder := e.seat(e.Round.Turn); holder == nil || !e.canMove(holder) {
		e.passTurn(e.Round.Turn)
	}
}

// takesLetters reports whether the round is neither over nor in its last call.
func (t *table) takesLetters() bool { return t.inRound() && !t.Round.LastCall }

// takeTurn plays and scores a guess or a solve. A wrong word costs penalty
// chances, or with buzz only the player's try.
func (e *edit) takeTurn(mover *seat, cmd wire.Command, penalty int) (p play, refusal *wire.Error) {
	if refusal := e.checkMove(mover, cmd); refusal != nil {
		return play{}, refusal
	}
	if e.Round.Turn == mover.ID {
		e.LastMover = mover.ID
	}
	switch {
	case cmd.Type == wire.Guess:
		p, refusal = e.playLetter(mover, cmd.Letter)
	case e.Settings.Buzz:
		p.game = e.Round.game()
		p.event, refusal = e.buzz(mover, cmd.Word)
	default:
		p, refusal = e.playWord(mover, cmd.Word, penalty)
	}
	switch {
	case refusal != nil || p.revealed == 0:
	case !e.Settings.Buzz:
		e.pay(mover, forCells(p.revealed))
	default:
		e.pay(mover, gain{wire.ForLetters, 1, points.Letter})
		if p.game.Won() {
			e.addSolver(mover) // everyone can read the word now, so there is no last call
		}
	}
	return p, refusal
}

// checkMove refuses anything but a guess or a solve that this seat may make now.
func (t *table) checkMove(mover *seat, cmd wire.Command) *wire.Error {
	switch {
	case !slices.Contains(guessOrSolve, cmd.Type):
		return t.refuseInMode(cmd.Type)
	case cmd.Type == wire.Solve && t.Settings.Buzz:
		return t.checkTry(mover)
	}
	return t.checkTurn(mover)
}

func (t *table) checkTurn(mover *seat) *wire.Error {
	switch holder := t.seat(t.Round.Turn); holder {
	case mover:
		return nil
	case nil:
		return wire.Refuse(wire.NotYourTurn, "It is not your turn.")
	default:
		return wire.Refuse(wire.NotYourTurn, "It is %s's turn.", holder.Name)
	}
}

// passTurn gives the turn, with a fresh clock, to the first player after the
// seat id who can move. If nobody can, the turn stays where it is, unless its
// holder has no part in the round any more.
func (e *edit) passTurn(after string) {
	e.restartClock()
	next := e.nextToMove(after, func(s *seat) bool { return e.canMove(s) && !e.waitsForTurn(s) })
	if next == nil {
		if holder := e.seat(e.Round.Turn); holder != nil && e.plays(holder) {
			return
		}
		next = e.nextToMove(after, e.plays)
	}
	e.giveTurn(next)
}

// giveTurn takes nil for nobody.
func (t *table) giveTurn(s *seat) {
	if s == nil {
		t.Round.Turn = ""
		return
	}
	if t.Round.Turn != s.ID {
		t.Round.Turn = s.ID
		t.Turns++
	}
	t.noteTeamTurn(s)
	t.notePublicTurn(s)
}
