package room

import (
	"crypto/subtle"

	"hangmand/internal/wire"
)

const passBytes = 12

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
}

// CheckEntry refuses an entry that no room would accept. Except to resume, the
// token may still be empty.
func CheckEntry(entry Entry) *wire.Error {
	if entry.Kind == wire.Resume {
		return checkToken(entry.Token)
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
		e.relink(taken, entry.Link)
	case e.bans(token):
		return Change{}, wire.Refuse(wire.BadToken, "The host removed you from this room.").Because(wire.WasKicked)
	case entry.Kind == wire.Resume:
		return Change{}, wire.Refuse(wire.BadToken, "You have no seat in this room.")
	default:
		var refusal *wire.Error
		if taken, refusal = e.join(entry, token); refusal != nil {
			return Change{}, refusal
		}
	}
	change := e.commit()
	change.Player = taken.ID
	return change, nil
}

// WatchPass is for the watchers alone. It is empty until the first one comes.
func (s *State) WatchPass() string { return s.table.WatchPass }

// AdmitsWatcher refuses when the room is locked, unless the watcher has been in it before.
func (s *State) AdmitsWatcher(pass string) *wire.Error {
	if pass != "" && subtle.ConstantTimeCompare([]byte(pass), []byte(s.table.WatchPass)) == 1 {
		return nil
	}
	return s.table.checkUnlocked()
}

func (t *table) checkUnlocked() *wire.Error {
	if t.Locked {
		return wire.Refuse(wire.RoomFull, "The host has locked this room.").Because(wire.RoomLocked)
	}
	return nil
}

func (e *edit) join(entry Entry, token tokenHash) (*seat, *wire.Error) {
	if refusal := e.checkUnlocked(); refusal != nil {
		return nil, refusal
	}
	name, refusal := e.acceptName(entry.Name)
	if refusal != nil {
		return nil, refusal
	}
	if e.full() {
		spare := e.spareSeat(e.env.Now)
		if spare == nil {
			return nil, e.refuseFull()
		}
		e.unseat(spare, wire.Left)
	}
	if entry.Kind == wire.Quick {
		name = e.freeName(name)
	} else if refusal := e.checkNameFree(name, ""); refusal != nil {
		return nil, refusal
	}
	newcomer := e.addSeat(seat{Name: name, Token: token, Node: entry.Link.Node, Conn: entry.Link.Conn, LinkedAt: e.env.Now})
	if e.Joins == 1 {
		e.Host = newcomer.ID
	}
	e.emit(newcomer.event(wire.Joined))
	return newcomer, nil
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
		if !s.isPerson() {
			return s
		}
		if !s.connected() && s.AwayAt < awayBefore && !t.teaches(s) {
			spare, awayBefore = s, s.AwayAt
		}
	}
	return spare
}
