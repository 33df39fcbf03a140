package room

import (
	"cmp"
	"slices"

	"hangmand/internal/wire"
)

// voting has no turns: everyone votes on each letter.
type voting struct{ classic }

// vote is one player's choice of the next letter.
type vote struct {
	Player string `json:"p"`
	Letter string `json:"l"`
}

func (voting) deal(e *edit) *wire.Error { return e.dealWord() }

func (voting) awaits(t *table, s *seat) bool {
	return !slices.ContainsFunc(t.Round.Votes, func(v vote) bool { return v.Player == s.ID })
}

// move takes a vote, in place of any that the player has cast.
func (voting) move(e *edit, voter *seat, cmd wire.Command) *wire.Error {
	if cmd.Type != wire.Vote {
		return e.refuseInMode(cmd)
	}
	if !e.plays(voter) {
		return wire.Refuse(wire.NotYourTurn, "The teacher does not vote.")
	}
	r := e.Round
	key, err := r.game().Key(cmd.Letter)
	if err != nil {
		return r.refuseLetter(cmd.Letter, err)
	}
	cast := vote{Player: voter.ID, Letter: key}
	if slices.Contains(r.Votes, cast) {
		return nil
	}
	r.forget(voter.ID)
	r.Votes = append(r.Votes, cast)
	event := voter.event(wire.Voted)
	event.Letter = key
	e.emit(event)
	return nil
}

func (m voting) botMove(e *edit, bot *seat) wire.Command {
	cmd := m.classic.botMove(e, bot)
	cmd.Type = wire.Vote
	return cmd
}

func (m voting) endTurn(e *edit, why wire.Event) {
	e.restartClock()
	e.emit(why)
	m.playLeader(e)
}

func (voting) settle(*edit) {}

// followUp closes the vote once nobody is awaited, also if the last of them left.
func (m voting) followUp(e *edit) {
	if e.running() && e.first(e.awaits) == nil {
		m.playLeader(e)
	}
}

// playLeader plays the letter with the most votes, if there are any, in the
// name of its first voter.
func (voting) playLeader(e *edit) {
	r := e.Round
	if len(r.Votes) == 0 {
		return
	}
	// MaxFunc returns the first of equals, so a tie goes to the oldest vote.
	leader := slices.MaxFunc(r.tallies(), func(a, b wire.Tally) int { return cmp.Compare(len(a.Players), len(b.Players)) })
	first := e.seat(leader.Players[0])
	p, _ := e.playLetter(first, leader.Letter) // checked when it was voted for
	for _, voter := range leader.Players {
		e.seat(voter).Score += p.revealed * pointsPerCell
	}
	r.Votes = nil
	e.restartClock()
	e.endRoundIfOver(p.game, first)
	e.emit(p.event)
}

// tallies groups the votes by letter, in the order of each letter's oldest vote.
func (r *round) tallies() []wire.Tally {
	var tallies []wire.Tally
	for _, v := range r.Votes {
		i := slices.IndexFunc(tallies, func(t wire.Tally) bool { return t.Letter == v.Letter })
		if i < 0 {
			i, tallies = len(tallies), append(tallies, wire.Tally{Letter: v.Letter})
		}
		tallies[i].Players = append(tallies[i].Players, v.Player)
	}
	return tallies
}
