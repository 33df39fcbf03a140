package room

import "hangmand/internal/wire"

// A group is a room that lasts, whose seats are its members. A member is there for
// the table of today's word as often as for a game, so each rests, outside the
// turns and the view's players, until they ask to play live.

// restAfter is how long a match in a group waits for a player who is away.
const restAfter = 10 * 60_000

func (t *table) isClass() bool { return t.Settings.Group && t.Settings.Teacher }

// checkGroup refuses settings that would take from a group what makes it one.
func (e *edit) checkGroup(before wire.Settings, change wire.SettingsChange) *wire.Error {
	s, isNew := &e.Settings, e.Joins == 0
	switch {
	case !s.Group && !before.Group:
		return nil
	case !s.Group:
		return wire.Refuse(wire.BadSettings, "A group stays one until it is deleted.")
	case s.Public || !s.Mode.Uses("group"):
		return wire.Refuse(wire.BadSettings, "A group cannot be public, or play a challenge.").Because(wire.WrongMode)
	case !isNew && s.Teacher != (before.Group && before.Teacher):
		return wire.Refuse(wire.BadSettings, "A class is made as one, and stays one.")
	case s.Teacher:
		return checkClassSettings(s, &before, change, isNew)
	}
	return nil
}

func (e *edit) playLive(member *seat, _ wire.Command) (wire.Event, *wire.Error) {
	if !member.Resting {
		return noEvent, e.checkInGroup()
	}
	member.Resting = false
	member.wake()
	return member.event(wire.WentLive), nil
}

func (e *edit) restOnRequest(member *seat, _ wire.Command) (wire.Event, *wire.Error) {
	if refusal := e.checkInGroup(); refusal != nil {
		return noEvent, refusal
	}
	if e.isBeingMarked(member) {
		return noEvent, refuseUnfinishedWord()
	}
	return e.rest(member), nil
}

func (t *table) checkInGroup() *wire.Error {
	if !t.Settings.Group {
		return wire.Refuse(wire.BadRequest, "This room is not a group.").Because(wire.WrongMode)
	}
	return nil
}

// rest takes a member out of the live game. A teacher never rests.
func (e *edit) rest(member *seat) wire.Event {
	if member.Resting || e.teaches(member) {
		return noEvent
	}
	e.takeOutOfRound(member)
	member.Resting, member.Team = true, 0
	member.wake()
	return member.event(wire.Rested)
}

// restDue is when a live member who is away will rest, or 0.
func (t *table) restDue(s *seat) int64 {
	if !t.Settings.Group || s.Resting || s.connected() || t.teaches(s) {
		return 0
	}
	return s.AwayAt + restAfter
}

// repairGroup rests whoever is away between matches, and clears a game that has
// nobody left in it, so that the next to come starts afresh. A lesson is kept, since
// its teacher may go on with it after a break.
func (e *edit) repairGroup() {
	if !e.Settings.Group {
		return
	}
	for s := range e.players() {
		if !s.connected() && e.betweenMatches() {
			e.rest(s)
		}
	}
	if !e.isClass() && e.first(func(s *seat) bool { return s.isPerson() && !s.Resting }) == nil {
		e.clearGame()
	}
}

func (e *edit) clearGame() {
	if e.inRound() {
		e.abandonRound()
	}
	e.resetMatch()
	e.PausedAt = 0
}

// liveSeats are those that the view lists as players.
func (t *table) liveSeats() []seat {
	if !t.Settings.Group {
		return t.Seats
	}
	return without(t.Seats, func(s seat) bool { return s.Resting })
}

// members leaves out bots, and a class's teacher.
func (t *table) members() (members []*seat) {
	for i := range t.Seats {
		if s := &t.Seats[i]; s.isPerson() && !t.teaches(s) {
			members = append(members, s)
		}
	}
	return members
}

func (t *table) showGroup(view *wire.Room) {
	if !t.Settings.Group {
		return
	}
	view.Members = []wire.Member{}
	for _, s := range t.members() {
		view.Members = append(view.Members, wire.Member{ID: s.ID, Name: s.Name, Avatar: s.Avatar, Wins: s.Wins})
	}
	if t.isClass() {
		t.showLists(view)
	}
}
