package room

import (
	"slices"
	"time"
)

// How long a room is kept after its last use.
const (
	day = 24 * time.Hour

	publicLifetime   = 10 * time.Minute
	dailyLifetime    = 2 * day
	privateLifetime  = 7 * day
	preparedLifetime = 30 * day  // a class or a challenge can be set up well ahead
	termLifetime     = 120 * day // once it has been played, it outlasts the holidays
)

// Lifetime is how long the room is kept after its last use.
func (s *State) Lifetime() time.Duration {
	switch t := &s.table; {
	case t.Settings.Public:
		return publicLifetime
	case t.Settings.Daily != "":
		return dailyLifetime
	case t.Settings.Group && t.listHash() == "": // with no words of its own, it takes little space
		return termLifetime
	case !t.Settings.Group && t.absence() != waits, t.Settings.MaxPlayers == 1: // a game among friends, or one person's practice
		return privateLifetime
	case t.Unplayed:
		return preparedLifetime
	default:
		return termLifetime
	}
}

// noteRealUse clears table.Unplayed, for good, once a person other than the host has
// a result. Rooms that were stored before that field existed count as played.
func (e *edit) noteRealUse(r result) {
	byGuest := func(p playerResult) bool {
		seat := e.seat(p.ID)
		return seat != nil && seat.isPerson() && p.ID != e.Host
	}
	e.Unplayed = e.Unplayed && !slices.ContainsFunc(r.Players, byGuest)
}

// HoldsResults reports whether deleting the room would lose a report of what was played.
func (s *State) HoldsResults() bool { return s.table.HasResults }
