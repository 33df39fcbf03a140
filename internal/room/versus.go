package room

import "hangmand/internal/wire"

// versus gives each player a stock of chances. The round's own Chances always
// mirror the stock of whoever has the turn.
type versus struct{ classic }

func (v versus) deal(e *edit) *wire.Error {
	e.Round.Stocks = make(map[string]int, len(e.Seats))
	for i := range e.Seats {
		if s := &e.Seats[i]; !e.teaches(s) {
			e.Round.Stocks[s.ID] = e.Round.FullChances
		}
	}
	return v.classic.deal(e)
}

// plays leaves out those who are out, and those who came after the deal.
func (versus) plays(t *table, s *seat) bool { return t.Round.Stocks[s.ID] > 0 }

func (versus) move(e *edit, mover *seat, cmd wire.Command) *wire.Error {
	p, refusal := e.takeTurn(mover, cmd, e.Round.Chances)
	if refusal != nil {
		return refusal
	}
	e.Round.Stocks[mover.ID] = p.game.Chances
	switch {
	case p.game.Won():
		e.endRound(mover)
	case p.revealed > 0:
		e.restartClock()
	default:
		e.passTurn(mover.ID)
	}
	e.emit(p.event)
	return nil
}

// settle loses the round when all are out. If those still in are only away, it
// waits for them unless that would keep somebody else waiting.
func (versus) settle(e *edit) {
	e.settleTurn()
	waiting := e.first(func(s *seat) bool { return s.isActivePerson() && !e.teaches(s) })
	if e.Round.Turn == "" || waiting != nil && e.first(e.canMove) == nil {
		e.Round.Chances = 0
		e.endRound(nil)
		return
	}
	e.Round.Chances = e.Round.Stocks[e.Round.Turn]
}
