package room

import (
	"errors"
	"maps"

	"hangmand/internal/wire"
)

var versusSpec = modeSpec{new: func() mode { return &versus{} }, quorum: 1, takesWritten: true}

// versus gives each player a stock of chances. The round's own Chances always
// mirror the stock of whoever has the turn.
type versus struct {
	turns
	Stocks map[string]int `json:"k,omitempty"`
}

func (v *versus) clone() mode { return &versus{Stocks: maps.Clone(v.Stocks)} }

func (v *versus) check(t *table) error {
	if t.takesLetters() && v.Stocks[t.Round.Turn] != t.Round.Chances {
		return errors.New("the turn is with a player who has no chances")
	}
	for _, stock := range v.Stocks {
		if !t.Round.canHold(stock) {
			return errors.New("a player's chances are out of range")
		}
	}
	return t.checkHasWord()
}

func (v *versus) show(_ *table, view *wire.Room) { view.Round.Stocks = maps.Clone(v.Stocks) }

// plays leaves out those who are out, and those who came after the deal.
func (v *versus) plays(_ *table, s *seat) bool { return v.Stocks[s.ID] > 0 }

func (v *versus) deal(e *edit) *wire.Error {
	refusal := e.dealWord()
	v.Stocks = make(map[string]int, len(e.Seats))
	for s := range e.players() {
		if s.ID != e.Round.Chooser {
			v.Stocks[s.ID] = e.Round.FullChances
		}
	}
	e.passTurn(e.LastMover)
	return refusal
}

func (v *versus) move(e *edit, mover *seat, cmd wire.Command) (wire.Event, *wire.Error) {
	p, refusal := e.takeTurn(mover, cmd, e.Round.Chances)
	if refusal != nil || !e.takesLetters() {
		return p.event, refusal
	}
	v.Stocks[e.Round.Turn] = p.game.Chances
	switch {
	case p.game.Won():
		e.endRound(mover.ID)
	case p.revealed > 0:
		e.restartClock()
	case e.Round.Turn == mover.ID: // and not somebody who buzzed in
		e.passTurn(mover.ID)
	}
	return p.event, nil
}

// repair loses the round when all are out. If those still in are only away, it
// waits for them unless that would keep somebody else waiting.
func (v *versus) repair(e *edit) {
	v.turns.repair(e)
	if e.Round.Turn == "" || e.keepsOthersWaiting() {
		e.Round.Chances = 0
		e.endRound("")
		return
	}
	e.Round.Chances = v.Stocks[e.Round.Turn]
}

func (v *versus) forget(_ *edit, s *seat) { delete(v.Stocks, s.ID) }
