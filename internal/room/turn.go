package room

import "hangmand/internal/wire"

// takeTurn plays a guess or a solve for the player whose turn it is, and scores
// it. A wrong word costs penalty chances.
func (e *edit) takeTurn(mover *seat, cmd wire.Command, penalty int) (p play, refusal *wire.Error) {
	if cmd.Type != wire.Guess && cmd.Type != wire.Solve {
		return play{}, e.refuseInMode(cmd)
	}
	if refusal := e.checkTurn(mover); refusal != nil {
		return play{}, refusal
	}
	if cmd.Type == wire.Guess {
		p, refusal = e.playLetter(mover, cmd.Letter)
	} else {
		p, refusal = e.playWord(mover, cmd.Word, penalty)
	}
	if refusal == nil {
		mover.Score += p.revealed * pointsPerCell
		e.LastMover = mover.ID
	}
	return p, refusal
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
	if next := e.next(after, e.canMove); next != nil {
		e.Round.Turn = next.ID
		return
	}
	if holder := e.seat(e.Round.Turn); holder != nil && e.plays(holder) {
		return
	}
	e.Round.Turn = ""
	if next := e.next(after, e.plays); next != nil {
		e.Round.Turn = next.ID
	}
}

// settleTurn passes the turn on if its holder cannot take it.
func (e *edit) settleTurn() {
	if holder := e.seat(e.Round.Turn); holder == nil || !e.canMove(holder) {
		e.passTurn(e.Round.Turn)
	}
}
