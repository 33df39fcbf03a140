package room

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strings"

	"hangmand/internal/wire"
)

var voteSpec = modeSpec{new: func() mode { return &voting{} }, quorum: 1, atOnce: true}

// voting has no turns: everyone votes on each letter.
type voting struct {
	basics
	Votes []vote `json:"v,omitempty"` // oldest first
	Blind bool   `json:"bl,omitzero"`
	// Backed holds the letters that each player's vote stood on when a vote closed.
	// It is kept only where it matters who took part, and how.
	Backed map[string]string `json:"bk,omitempty"`

	closing bool // the turn has just ended, and followUp has yet to play the letter
}

// vote is one player's choice of the next letter.
type vote struct {
	Player string `json:"p"`
	Letter string `json:"l"`
}

func (m *voting) clone() mode {
	return &voting{Votes: slices.Clone(m.Votes), Blind: m.Blind, Backed: maps.Clone(m.Backed)}
}

func (m *voting) check(t *table) error {
	board := t.Round.game()
	for _, v := range m.Votes {
		if key, err := board.Key(v.Letter); err != nil || key != v.Letter || t.seat(v.Player) == nil {
			return errors.New("a vote is impossible")
		}
	}
	return t.checkHasWord()
}

func (m *voting) show(t *table, view *wire.Room) {
	if !m.Blind {
		view.Round.Votes = m.tallies()
		return
	}
	view.Progress = make(map[string]wire.Progress, len(t.Seats))
	for s := range t.players() {
		view.Progress[s.ID] = wire.Progress{Voted: new(m.voteOf(s) != "")}
	}
}

func (m *voting) board(t *table, s *seat, _ Env) *wire.Board {
	if !m.Blind || t.teaches(s) {
		return nil
	}
	return &wire.Board{Vote: m.voteOf(s)}
}

func (m *voting) voteOf(s *seat) string {
	if i := slices.IndexFunc(m.Votes, func(v vote) bool { return v.Player == s.ID }); i >= 0 {
		return m.Votes[i].Letter
	}
	return ""
}

func (m *voting) awaits(_ *table, s *seat) bool { return m.voteOf(s) == "" }

// keepsClock lets a held vote run to its deadline although everyone has voted.
func (m *voting) keepsClock(t *table) bool { return t.Settings.HoldVote && len(m.Votes) > 0 }

func (*voting) moves(*table, *seat) []wire.CommandType { return []wire.CommandType{wire.Vote} }

func (m *voting) deal(e *edit) *wire.Error {
	m.Blind = e.Settings.Blind
	return e.dealWord()
}

// move takes a vote, in place of any that the player has cast.
func (m *voting) move(e *edit, voter *seat, cmd wire.Command) (wire.Event, *wire.Error) {
	if cmd.Type != wire.Vote {
		return noEvent, e.refuseInMode(cmd.Type)
	}
	if !e.plays(voter) {
		return noEvent, wire.Refuse(wire.NotYourTurn, "The teacher does not vote.")
	}
	key, err := e.Round.game().Key(cmd.Letter)
	if err != nil {
		return noEvent, e.Round.refuseLetter(cmd.Letter, err)
	}
	if m.voteOf(voter) == key {
		return noEvent, nil
	}
	m.withdraw(voter.ID)
	m.Votes = append(m.Votes, vote{Player: voter.ID, Letter: key})
	event := voter.event(wire.Voted)
	if !m.Blind {
		event.Letter = key
	}
	return event, nil
}

func (m *voting) withdraw(player string) {
	m.Votes = slices.DeleteFunc(m.Votes, func(v vote) bool { return v.Player == player })
}

func (m *voting) forget(_ *edit, s *seat) {
	m.withdraw(s.ID)
	delete(m.Backed, s.ID)
}

func (m *voting) botMove(e *edit, bot *seat) wire.Command {
	cmd := m.basics.botMove(e, bot)
	cmd.Type = wire.Vote
	return cmd
}

// endTurn makes nobody idle while a blind vote is being discussed: the first
// pupil to vote again would play alone, and could lose the word for the class.
func (m *voting) endTurn(e *edit, late []*seat) {
	if discussing := m.Blind && (e.Settings.Teacher || len(m.Votes) == 0); !discussing {
		e.countTimeouts(late)
	}
	e.restartClock()
	m.closing = true
}

// followUp closes the vote when its turn has ended, or once nobody is awaited.
func (m *voting) followUp(e *edit) wire.Event {
	closes := m.closing || !e.Settings.HoldVote && e.running() && e.first(e.awaits) == nil
	m.closing = false
	if !closes || len(m.Votes) == 0 {
		return noEvent
	}
	return m.playLeader(e)
}

// playLeader plays the letter with the most votes, in the name of its first voter.
func (m *voting) playLeader(e *edit) wire.Event {
	tallies := m.tallies()
	// MaxFunc returns the first of equals, so a tie goes to the oldest vote.
	leader := slices.MaxFunc(tallies, func(a, b wire.Tally) int { return cmp.Compare(len(a.Players), len(b.Players)) })
	first := e.seat(leader.Players[0])
	p, _ := e.playLetter(first, leader.Letter) // checked when it was voted for
	if m.Blind {
		p.event.Counts = make(map[string]int, len(tallies))
		for _, tally := range tallies {
			p.event.Counts[tally.Letter] = len(tally.Players)
		}
	} else {
		for _, voter := range leader.Players {
			e.pay(e.seat(voter), forCells(p.revealed))
		}
	}
	if m.Blind || e.Settings.Teacher || e.Settings.Teams > 0 || e.Settings.Spell {
		m.noteBacking()
	}
	m.Votes = nil
	e.Turns++
	e.restartClock()
	e.endRoundIfOver(p.game, first)
	return p.event
}

func (m *voting) noteBacking() {
	if m.Backed == nil {
		m.Backed = map[string]string{}
	}
	for _, v := range m.Votes {
		if !strings.Contains(m.Backed[v.Player], v.Letter) {
			m.Backed[v.Player] += v.Letter
		}
	}
}

// close pays a blind vote. Paying at each letter would tell who had voted rightly,
// and so what to copy.
func (m *voting) close(e *edit) {
	m.Votes = nil
	if !m.Blind {
		return
	}
	board := e.Round.game()
	for s := range e.players() {
		board.Used = splitKeys(m.Backed[s.ID])
		hits := len(board.Used) - len(board.Wrong())
		e.pay(s, gain{wire.ForLetters, hits, hits * points.Letter})
	}
}

// attemptOf judges each by their own votes, whatever became of the word: they have it
// if most of their letters were in it. A player who cast no vote had no part.
func (m *voting) attemptOf(t *table, s *seat) (attempt, bool) {
	board := t.Round.game()
	board.Used = splitKeys(m.Backed[s.ID])
	a := attempt{outcome: wire.Lost, keys: board.Used}
	if !t.Round.Skipped && 2*len(board.Wrong()) < len(board.Used) {
		a.outcome = wire.Won
	}
	return a, len(a.keys) > 0 || t.Round.Skipped
}

// tallies groups the votes by letter, in the order of each letter's oldest vote.
func (m *voting) tallies() []wire.Tally {
	var tallies []wire.Tally
	for _, v := range m.Votes {
		i := slices.IndexFunc(tallies, func(t wire.Tally) bool { return t.Letter == v.Letter })
		if i < 0 {
			i, tallies = len(tallies), append(tallies, wire.Tally{Letter: v.Letter})
		}
		tallies[i].Players = append(tallies[i].Players, v.Player)
	}
	return tallies
}
