package room

import (
	"cmp"
	"slices"

	"hangmand/internal/wire"
)

// match is the progress through a fixed number of rounds. Its slices are
// replaced, never changed in place.
type match struct {
	Played int `json:"p,omitzero"`
	// Length is set where the words decide the number of rounds, and Settings.Rounds does not.
	Length int `json:"ml,omitzero"`
	// Replay and Missed are places in the own list, from 1: the words of a match
	// of missed words, and those that were missed in this one.
	Replay []int `json:"mr,omitempty"`
	Missed []int `json:"mm,omitempty"`

	AwaitsHost bool            `json:"mh,omitzero"` // the match is new, so it does not start by itself
	Awards     []wire.Award    `json:"ma,omitempty"`
	Standings  []wire.Standing `json:"ms,omitempty"` // once it is over
}

// matchLength is 0 for an endless game.
func (t *table) matchLength() int { return cmp.Or(t.Length, t.Settings.Rounds) }

func (t *table) matchOver() bool { return t.matchLength() > 0 && t.Played >= t.matchLength() }

func (t *table) isFinale() bool { return t.Settings.Finale && t.Played == t.matchLength()-1 }

func (t *table) resetMatch() {
	t.match = match{AwaitsHost: t.Settings.NextSeconds > 0}
	for i := range t.Seats {
		t.Seats[i].Score = 0
	}
}

// enterMatch runs before each round, and begins a new match if it is time for one.
func (e *edit) enterMatch(replay []int) {
	if e.matchOver() || e.spec().selfPaced {
		e.resetMatch()
	}
	e.AwaitsHost = false
	switch {
	case len(replay) > 0:
		e.Replay, e.Length = replay, len(replay)
	case e.Length == 0 && e.Settings.PlayOnce && e.hasOwnList():
		size := e.pool(e.env, e.Settings.Length).Size
		e.Length = min(size, maxRounds)
		if e.Length == size {
			e.Deck.skipToNextPass(size)
		}
	}
}

// missedByMany says which words are worth playing again. In a class of thirty
// somebody misses nearly every word, so it takes a quarter of those who tried.
func missedByMany(missed, tried int) bool { return missed > 0 && 4*missed >= tried }

func (t *table) noteMissed(place int) { t.Missed = append(slices.Clip(t.Missed), place) }

// fixStandings keeps the final scores, so that the winner stays the winner
// whoever leaves or joins afterwards.
func (t *table) fixStandings() {
	if !t.matchOver() || t.Standings != nil {
		return
	}
	for s := range t.players() {
		t.Standings = append(t.Standings, s.standing())
	}
	slices.SortStableFunc(t.Standings, func(a, b wire.Standing) int { return cmp.Compare(b.Score, a.Score) })
}

func (s *seat) standing() wire.Standing {
	return wire.Standing{ID: s.ID, Name: s.Name, Score: s.Score, Team: s.Team, Avatar: s.Avatar, Bot: s.Bot, Crowd: s.Crowd}
}

func (t *table) matchView() wire.Match {
	view := wire.Match{Played: t.Played, Over: t.matchOver(), Length: t.Length}
	if view.Over {
		view.Missed, view.Standings, view.Awards = len(t.Missed), slices.Clone(t.Standings), slices.Clone(t.Awards)
	}
	return view
}
