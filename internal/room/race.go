package room

import (
	"errors"
	"maps"
	"slices"

	"hangmand/internal/wire"
)

var raceSpec = modeSpec{new: func() mode { return &race{} }, quorum: 1, atOnce: true, takesWritten: true}

// raceBotSlowness stretches a bot's thinking. It waits for nobody's turn in a
// race, and at its usual pace would be done before a person had read the board.
const raceBotSlowness = 3

// race has everyone play the same word at once, each on a board of their own.
// The round's own board stays as it was dealt.
type race struct {
	basics
	Lanes map[string]lane `json:"ln,omitempty"` // of those who were dealt in
}

type lane struct {
	ownBoard
	Place   int   `json:"p,omitzero"`
	MovedAt int64 `json:"m,omitzero"` // a bot's latest move
}

func (m *race) clone() mode { return &race{Lanes: maps.Clone(m.Lanes)} }

func (m *race) check(t *table) error {
	for player, l := range m.Lanes {
		if !l.possible(t.Round) || !inRange(l.MovedAt) || t.inRound() && t.seat(player) == nil {
			return errors.New("a racer's board is impossible")
		}
	}
	return t.checkHasWord()
}

func (m *race) show(t *table, view *wire.Room) {
	r := t.Round
	view.Round.Mask = ownBoard{}.game(r, r.Word).Mask()
	view.Progress = make(map[string]wire.Progress, len(m.Lanes))
	for player, l := range m.Lanes {
		progress := wire.Progress{Shown: new(l.Shown), Chances: new(r.FullChances - l.Lost), Outcome: l.Outcome, Place: l.Place}
		if !t.inRound() {
			board := l.game(r, r.Word)
			progress.Used, progress.Wrong = board.Used, board.Wrong()
		} else if !l.done() && !t.paused() {
			progress.Moves = guessOrSolve
		}
		view.Progress[player] = progress
	}
}

func (m *race) board(t *table, s *seat, _ Env) *wire.Board {
	if !m.plays(t, s) {
		return nil
	}
	return m.Lanes[s.ID].view(t.Round, t.Round.Word, t.Round.Clue)
}

func (m *race) plays(_ *table, s *seat) bool {
	_, dealtIn := m.Lanes[s.ID]
	return dealtIn
}

func (m *race) awaits(_ *table, s *seat) bool { return !m.Lanes[s.ID].done() }

func (m *race) deal(e *edit) *wire.Error {
	refusal := e.dealWord()
	m.Lanes = make(map[string]lane, len(e.Seats))
	for s := range e.players() {
		if s.ID != e.Round.Chooser {
			m.Lanes[s.ID] = lane{}
		}
	}
	return refusal
}

func (m *race) move(e *edit, mover *seat, cmd wire.Command) (wire.Event, *wire.Error) {
	if cmd.Type != wire.Guess && cmd.Type != wire.Solve {
		return noEvent, e.refuseInMode(cmd.Type)
	}
	if !e.plays(mover) {
		return noEvent, refuseSittingOut()
	}
	l := m.Lanes[mover.ID]
	var refusal *wire.Error
	if l.ownBoard, refusal = l.play(e.Round, wire.Entry{Word: e.Round.Word, Also: e.Round.Also}, cmd); refusal != nil {
		return noEvent, refusal
	}
	if !mover.isPerson() {
		l.MovedAt = e.env.Now
	}
	if l.Outcome == wire.Won {
		e.Round.Solvers = append(slices.Clip(e.Round.Solvers), mover.ID)
		if l.Place = len(e.Round.Solvers); l.Place == 1 {
			e.awardSpeed(mover)
		}
	}
	m.Lanes[mover.ID] = l
	return mover.event(wire.Progressed), nil
}

func (m *race) botMove(e *edit, bot *seat) wire.Command {
	return e.botGuess(bot, m.Lanes[bot.ID].game(e.Round, e.Round.Word))
}

// botDue keeps a bot's pace, however little time the race has left.
func (m *race) botDue(t *table, bot *seat) int64 {
	since := max(t.Round.Since, m.Lanes[bot.ID].MovedAt)
	due := since + raceBotSlowness*thinkingTime(bot, since)
	if deadline := t.deadline(); deadline != 0 && due >= deadline {
		return 0
	}
	return due
}

// endTurn ends the round, which is all one turn.
func (*race) endTurn(e *edit, late []*seat) {
	e.countTimeouts(late)
	e.endRound(e.Round.firstSolver())
}

func (*race) repair(e *edit) {
	if e.running() && e.first(e.awaits) == nil {
		e.endRound(e.Round.firstSolver())
	}
}

func (m *race) forget(_ *edit, s *seat) { delete(m.Lanes, s.ID) }

func (m *race) close(e *edit) {
	for player, l := range m.Lanes {
		if !l.done() {
			l.Outcome = wire.Lost
			m.Lanes[player] = l
		}
		e.pay(e.seat(player), l.gains(e.Round, e.Round.Word)...)
		if 0 < l.Place && l.Place <= len(points.Places) {
			e.pay(e.seat(player), gain{wire.ForPlace, l.Place, points.Places[l.Place-1]})
		}
	}
}

func (m *race) attemptOf(t *table, s *seat) (attempt, bool) {
	l := m.Lanes[s.ID]
	return attempt{outcome: l.Outcome, keys: splitKeys(l.Used), refused: l.Refused}, m.plays(t, s)
}

// trailOf is the asker's own board, or for those who had none, the winner's.
func (m *race) trailOf(t *table, asker string) trail {
	if _, raced := m.Lanes[asker]; !raced {
		asker = t.Round.firstSolver()
	}
	used := splitKeys(m.Lanes[asker].Used)
	return trail{Used: used, Guessers: slices.Repeat([]string{asker}, len(used)), Refused: m.Lanes[asker].Refused}
}
