package room

import (
	"slices"

	"hangmand/internal/wire"
)

// repair deals in whoever has joined or come back. Bots sit out: they would be done at once.
func (m *challenge) repair(e *edit) {
	for s := range e.players() {
		p := m.Paths[s.ID]
		switch {
		case p == nil && s.isPerson():
			m.Paths[s.ID] = &path{}
		case p != nil && p.Left != nil:
			back := *p
			back.Left = nil
			m.Paths[s.ID] = &back
		}
	}
}

// checkJoin keeps a slot for everyone who is seated and has yet to move.
func (m *challenge) checkJoin() *wire.Error {
	wanted := m.Slots
	for _, p := range m.Paths {
		if !p.begun() {
			wanted++
		}
	}
	if wanted >= maxChallengers {
		return wire.Refuse(wire.RoomFull, "This challenge holds the results of %d players, and has no room for more.", maxChallengers).
			Because(wire.ResultsFull)
	}
	return nil
}

func (m *challenge) forget(_ *edit, s *seat) {
	p := m.Paths[s.ID]
	if p == nil || !p.begun() {
		delete(m.Paths, s.ID)
		return
	}
	kept := *p
	kept.Left = &seat{ID: s.ID, Name: s.Name, Token: s.Token, LastID: s.LastID, Score: s.Score, Wins: s.Wins, Team: s.Team, Avatar: s.Avatar}
	m.Paths[s.ID] = &kept
}

func (m *challenge) departed() (seats []*seat) {
	for _, p := range m.Paths {
		if p.Left != nil {
			seats = append(seats, p.Left)
		}
	}
	slices.SortFunc(seats, func(a, b *seat) int { return compareIDs(a.ID, b.ID) })
	return seats
}
