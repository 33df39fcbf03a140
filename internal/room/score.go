package room

import (
	"slices"

	"hangmand/internal/game"
	"hangmand/internal/wire"
)

var points = game.Points

// gain is a [wire.Gain] under shorter keys, since it is stored with every move.
type gain struct {
	Reason wire.GainReason `json:"r"`
	Count  int             `json:"n,omitzero"`
	Points int             `json:"p"`
}

// pay gives a seat points in the current round, and notes what they are for.
func (t *table) pay(s *seat, gains ...gain) {
	for _, g := range gains {
		s.add(g)
		if t.Round.Double {
			s.add(gain{Reason: wire.ForFinale, Points: g.Points * (points.Finale - 1)})
		}
	}
}

// add keeps one gain for each reason, with the finale's last.
func (s *seat) add(g gain) {
	if g.Points == 0 {
		return
	}
	s.Score += g.Points
	sameReason := func(earlier gain) bool { return earlier.Reason == g.Reason }
	if i := slices.IndexFunc(s.Gains, sameReason); i >= 0 {
		g.Count, g.Points = g.Count+s.Gains[i].Count, g.Points+s.Gains[i].Points
	}
	s.Gains = slices.Concat(without(s.Gains, sameReason), []gain{g})
}

func forCells(revealed int) gain { return gain{wire.ForCells, revealed, revealed * points.Cell} }

func total(gains []gain) (sum int) {
	for _, g := range gains {
		sum += g.Points
	}
	return sum
}

// settle moves the gains from the seats into the round that has ended, so that
// they stay as they are whoever comes or goes. A skipped round's are taken back.
func (t *table) settle() {
	r := t.Round
	r.Gains = map[string][]gain{}
	if !r.Skipped {
		t.TeamPoints = t.teamPoints()
	}
	for _, s := range t.contestants() {
		r.Gains[s.ID] = nil
		if r.Skipped {
			s.Score -= total(s.Gains)
		} else {
			r.Gains[s.ID] = r.mode.gainsOf(s)
		}
	}
	for i := range t.Seats {
		t.Seats[i].Gains = nil
	}
}

func (r *round) showGains(view *wire.Round) {
	view.Points, view.Gains = map[string]int{}, map[string][]wire.Gain{}
	for player, gains := range r.Gains {
		view.Points[player], view.Gains[player] = total(gains), make([]wire.Gain, len(gains))
		for i, g := range gains {
			view.Gains[player][i] = wire.Gain(g)
		}
	}
}
