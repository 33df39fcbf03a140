package room

import (
	"slices"

	"hangmand/internal/wire"
)

// pointsForFinishing is what completing the word is worth when anyone may buzz in.
const pointsForFinishing = 30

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
		solves = t.checkBuzz(s) == nil
	}
	switch {
	case s.Crowd && guesses:
		return []wire.CommandType{wire.Vote}
	case s.Crowd:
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
	if refusal == nil && !e.endRoundIfOver(p.game, mover) && e.Round.Turn == mover.ID {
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

// takeTurn plays and scores a guess or a solve. A wrong word costs penalty
// chances, or where anyone may buzz in, the right to try another.
func (e *edit) takeTurn(mover *seat, cmd wire.Command, penalty int) (p play, refusal *wire.Error) {
	if refusal := e.checkMove(mover, cmd); refusal != nil {
		return play{}, refusal
	}
	switch {
	case cmd.Type == wire.Guess:
		p, refusal = e.playLetter(mover, cmd.Letter)
	case e.Settings.Buzz:
		p, refusal = e.playWord(mover, cmd.Word, 0)
		if refusal == nil && !p.game.Won() {
			e.bar(mover)
		}
	default:
		p, refusal = e.playWord(mover, cmd.Word, penalty)
	}
	if refusal != nil {
		return play{}, refusal
	}
	e.pay(mover, p.revealed*pointsPerCell)
	if e.Settings.Buzz && p.game.Won() {
		e.pay(mover, pointsForFinishing)
	}
	if e.Round.Turn == mover.ID {
		e.LastMover = mover.ID
	}
	return p, nil
}

// bar also drops those who have left, so that the list cannot outgrow the room.
func (t *table) bar(s *seat) {
	seated := slices.DeleteFunc(slices.Clone(t.Round.Barred), func(id string) bool { return t.seat(id) == nil })
	t.Round.Barred = slices.Concat(seated, []string{s.ID})
}

// checkMove refuses anything but a guess or a solve that this seat may make now.
func (t *table) checkMove(mover *seat, cmd wire.Command) *wire.Error {
	switch {
	case !slices.Contains(guessOrSolve, cmd.Type):
		return t.refuseInMode(cmd)
	case cmd.Type == wire.Solve && t.Settings.Buzz:
		return t.checkBuzz(mover)
	}
	return t.checkTurn(mover)
}

func (t *table) checkBuzz(s *seat) *wire.Error {
	switch {
	case !t.plays(s) || t.waitsForTurn(s):
		return refuseSittingOut()
	case slices.Contains(t.Round.Barred, s.ID):
		return wire.Refuse(wire.NotYourTurn, "You have had your one try at this word.").Because(wire.WasBarred)
	}
	return nil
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
