package room

import (
	"cmp"

	"hangmand/internal/wire"
)

// How long an away player's seat is safe from newcomers to a full room.
const (
	privateSeatHold = 120_000
	publicSeatHold  = 30_000
)

// Entry is a request for a seat.
type Entry struct {
	Kind  wire.CommandType // Create, Join, Quick or Resume
	Name  string
	Token string
	Link  Link

	Address string // opaque; empty if one address may take any number of seats
	Avatar  int
	AnyName bool // a name that is taken gets a number
}

// CheckEntry refuses an entry that no room would accept. Except to resume, the
// token may still be empty.
func CheckEntry(entry Entry) *wire.Error {
	if entry.Kind == wire.Resume {
		return checkToken(entry.Token)
	}
	if refusal := checkAvatar(entry.Avatar); refusal != nil {
		return refusal
	}
	if _, refusal := cleanName(entry.Name); refusal != nil || entry.Token == "" {
		return refusal
	}
	return checkToken(entry.Token)
}

// Enter seats a player. A token that the room knows resumes its seat, whatever
// the kind of entry.
func (s *State) Enter(entry Entry, env Env) (Change, *wire.Error) {
	if refusal := checkToken(entry.Token); refusal != nil {
		return Change{}, refusal
	}
	e, token := s.edit(env), hashToken(entry.Token)
	taken := e.first(func(s *seat) bool { return s.Token.matches(token) })
	switch {
	case taken != nil:
		e.conclude(e.relink(taken, entry.Link))
	case e.bans(token):
		return Change{}, wire.Refuse(wire.BadToken, "The host removed you from this room.").Because(wire.WasKicked)
	case entry.Kind == wire.Resume:
		return Change{}, wire.Refuse(wire.BadToken, "You have no seat in this room.")
	case e.AbsentHost != nil && e.AbsentHost.Token.matches(token):
		taken = e.seatPerson(entry, e.freeName(e.AbsentHost.Name))
		e.Host, e.Owner, e.AbsentHost = taken.ID, taken.ID, nil
		e.conclude(taken.event(wire.Joined))
	default:
		name, refusal := e.checkNewcomer(entry)
		if refusal != nil {
			return Change{}, refusal
		}
		if e.full() {
			e.conclude(e.unseat(e.spareSeat(env.Now), wire.Left))
		}
		if taken, refusal = e.join(entry, name); refusal != nil {
			return Change{}, refusal
		}
		e.conclude(taken.event(wire.Joined))
	}
	e.change.Player = taken.ID
	return e.finish(), nil
}

func (t *table) checkUnlocked() *wire.Error {
	if t.Locked {
		return wire.Refuse(wire.RoomFull, "The host has locked this room.").Because(wire.RoomLocked)
	}
	return nil
}

// checkNewcomer returns the newcomer's name, tidied, if there is a seat to be had.
func (e *edit) checkNewcomer(entry Entry) (string, *wire.Error) {
	if refusal := e.checkUnlocked(); refusal != nil {
		return "", refusal
	}
	name, refusal := e.acceptName(entry.Name, e.Joins == 0)
	closed := e.Settings.SeatsClosed && e.Joins > 0 // a room can be made so, and its host still needs a seat
	switch {
	case refusal != nil:
		return "", refusal
	case closed, e.Settings.Audience && e.full() && e.spareSeat(e.env.Now) == nil:
		return "", refuseAudienceOnly()
	case e.full() && e.spareSeat(e.env.Now) == nil:
		return "", e.refuseFull()
	}
	return name, cmp.Or(checkAvatar(entry.Avatar), e.checkAddress(e.tagOf(entry.Address)))
}

func (e *edit) join(entry Entry, name string) (*seat, *wire.Error) {
	if entry.Kind == wire.Quick || entry.AnyName {
		name = e.freeName(name)
	} else if refusal := e.checkNameFree(name, ""); refusal != nil {
		return nil, refusal
	}
	newcomer := e.seatPerson(entry, name)
	if e.Joins == 1 {
		e.Host = newcomer.ID
	}
	return newcomer, nil
}

func (e *edit) seatPerson(entry Entry, name string) *seat {
	s := e.addSeat(seat{
		Name: name, Token: hashToken(entry.Token), Avatar: entry.Avatar, Address: e.tagOf(entry.Address),
		Node: entry.Link.Node, Conn: entry.Link.Conn, LinkedAt: e.env.Now,
	})
	if e.Settings.Public {
		s.WaitsSince = e.Turns
	}
	return s
}

func (t *table) refuseFull() *wire.Error {
	return wire.Refuse(wire.RoomFull, "This room is full: it seats %d.", t.Settings.MaxPlayers)
}

// spareSeat returns the seat that a full room gives to a newcomer, if any: a
// bot's, or else that of whoever has been away longest, once its hold is over.
func (t *table) spareSeat(now int64) *seat {
	awayBefore := now - privateSeatHold
	if t.Settings.Public {
		awayBefore = now - publicSeatHold
	}
	var spare *seat
	for i := range t.Seats {
		s := &t.Seats[i]
		if s.isBot() {
			return s
		}
		if !s.connected() && s.AwayAt < awayBefore && !t.teaches(s) && !t.spec().selfPaced {
			spare, awayBefore = s, s.AwayAt
		}
	}
	return spare
}
