package room

import (
	"slices"

	"hangmand/internal/wire"
)

// This file says who has a part in a round, whatever its mode.

func (t *table) hasQuorum() bool {
	return t.count(func(s *seat) bool { return s.active() && !t.teaches(s) }) >= t.spec().quorum
}

// plays reports whether a seat has a part in the round, present or not. A teacher
// has none, and neither has anybody who may have been told the word.
func (t *table) plays(s *seat) bool {
	r := t.Round
	knowsWord := s.ID == r.Chooser && r.Word != ""
	cameLate := r.LastGuesser != "" && compareIDs(s.ID, r.LastGuesser) > 0
	return !t.teaches(s) && !s.Resting && !knowsWord && !cameLate && r.mode.plays(t, s)
}

// closeToNewcomers keeps the round from somebody who knows the word, and could
// otherwise join again under another name.
func (t *table) closeToNewcomers() {
	if t.Round.LastGuesser == "" {
		t.Round.LastGuesser = seatID(t.Joins)
	}
}

// canMove reports whether a seat plays and is there to do it.
func (t *table) canMove(s *seat) bool { return s.active() && t.plays(s) }

// awaits reports whether the round is waiting for this seat.
func (t *table) awaits(s *seat) bool {
	if t.inLastCall() {
		return s.active() && t.hasTry(s)
	}
	return t.mode().awaits(t, s) && t.canMove(s)
}

// keepsOthersWaiting reports whether nobody who plays is here to move, while
// somebody who has no part in the round is here for the next.
func (t *table) keepsOthersWaiting() bool {
	return t.first(t.canMove) == nil && t.hasPersonToPlay()
}

func (t *table) hasPersonToPlay() bool {
	return t.first(func(s *seat) bool { return s.isActivePerson() && !t.teaches(s) }) != nil
}

// repairChosenWord gives up a player's word that has no seat left to guess it. If
// the guessers are only away it waits, since its chooser then hosts and can skip
// it. With the chooser gone, it does not keep newcomers waiting.
func (e *edit) repairChosenWord() {
	if !e.inRound() || e.Round.Chooser == "" {
		return
	}
	hasGuesser := e.first(func(s *seat) bool { return s.ID != e.Round.Chooser && e.plays(s) }) != nil
	if !hasGuesser || e.Round.LastGuesser != "" && e.keepsOthersWaiting() {
		e.abandonRound()
	}
}

// noteAbsent starts the list of those who have seen nothing of the round.
func (t *table) noteAbsent() {
	for s := range t.players() {
		if !s.attends() {
			t.Round.Absent = append(t.Round.Absent, s.ID)
		}
	}
}

// noteAttendance takes off that list whoever has turned up, or left.
func (t *table) noteAttendance() {
	t.Round.Absent = without(t.Round.Absent, func(id string) bool {
		s := t.seat(id)
		return s == nil || s.attends()
	})
}

// attemptOf is the part that a player had in the round. Whoever was away for all
// of it had none, and so is neither marked nor counted in a team's mean.
func (t *table) attemptOf(s *seat) (attempt, bool) {
	if s.ID == t.Round.Chooser || slices.Contains(t.Round.Absent, s.ID) {
		return attempt{}, false
	}
	return t.mode().attemptOf(t, s)
}

func refuseSittingOut() *wire.Error {
	return wire.Refuse(wire.NotYourTurn, "You have no part in this word just now.").Because(wire.SitsOut)
}

// without is slices.DeleteFunc for a slice that an earlier state may share.
func without[T any](items []T, unwanted func(T) bool) []T {
	if !slices.ContainsFunc(items, unwanted) {
		return items
	}
	return slices.DeleteFunc(slices.Clone(items), unwanted)
}
