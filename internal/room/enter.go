package room

import (
	"cmp"
	"slices"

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
	Secret  bool // the Token may follow from a device's secret

	// A pupil signs in with these, and needs no Name.
	Player   string
	Pictures []int
}

func (entry Entry) signsIn() bool { return entry.Kind == wire.Join && entry.Pictures != nil }

// CheckEntry refuses an entry that no room would accept. Except to resume, the
// token may still be empty.
func CheckEntry(entry Entry) *wire.Error {
	if entry.Kind == wire.Resume || entry.signsIn() {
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
	holdsToken := func(s *seat) bool { return s.Token.matches(token) }
	taken := e.first(holdsToken)
	var refusal *wire.Error
	switch {
	case taken != nil:
		e.change.Player = taken.ID
		e.conclude(e.relink(taken, entry.Link))
		return e.finish(), nil
	case entry.Secret && entry.Kind == wire.Join && e.isClass() && !e.ownerToken().matches(token):
		// Children share a device, and its secret would seat each of them as the first.
		refusal = wire.Refuse(wire.BadToken, "A pupil signs in, or adds their name, without a secret.").Because(wire.SignIn)
	case entry.signsIn():
		return e.signIn(entry)
	case e.bans(token):
		refusal = wire.Refuse(wire.BadToken, "The host removed you from this room.").Because(wire.WasKicked)
	case entry.Kind == wire.Resume:
		refusal = wire.Refuse(wire.BadToken, "You have no seat in this room.")
	case e.ownerToken().matches(token):
		name := e.AbsentOwner.Name
		e.AbsentOwner = nil // which frees the seat that was kept
		if taken, refusal = e.comeBack(entry, holdsToken); taken == nil {
			taken = e.addSeat(e.seatFor(entry, e.freeName(name)))
		}
		e.Owner, taken.Resting = taken.ID, false
	default:
		if taken, refusal = e.comeBack(entry, holdsToken); taken == nil && refusal == nil {
			taken, refusal = e.join(entry)
		}
	}
	if refusal != nil {
		return Change{}, refusal
	}
	e.change.Player = taken.ID
	e.conclude(taken.event(wire.Joined))
	if e.Personal && e.Round == nil {
		started, refusal := e.beginRound(nil)
		if refusal != nil {
			return Change{}, refusal
		}
		e.conclude(started)
	}
	return e.finish(), nil
}

// comeBack seats a player whom the round has kept a seat for, with its id, name
// and score. It returns nil for anybody else.
func (e *edit) comeBack(entry Entry, isTheirs func(*seat) bool) (*seat, *wire.Error) {
	departed := e.departed()
	i := slices.IndexFunc(departed, isTheirs)
	if i < 0 || !e.inRound() {
		return nil, nil
	}
	if refusal := e.makeSpace(); refusal != nil {
		return nil, refusal
	}
	back := *departed[i]
	back.Node, back.Conn, back.LinkedAt = entry.Link.Node, entry.Link.Conn, e.env.Now
	if e.checkNameFree(back.Name, back.ID) != nil { // it was free while they were removed
		back.Name = e.freeName(back.Name)
	}
	place, _ := slices.BinarySearchFunc(e.Seats, back.ID, func(s seat, id string) int { return compareIDs(s.ID, id) })
	e.Seats = slices.Insert(e.Seats, place, back)
	return &e.Seats[place], nil
}

// makeSpace frees a seat in a full room, if any can be spared.
func (e *edit) makeSpace() *wire.Error {
	if !e.full() {
		return nil
	}
	spare := e.spareSeat(e.env.Now)
	if spare == nil {
		return e.refuseFull()
	}
	e.conclude(e.unseat(spare, wire.Left))
	return nil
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
	case e.inRound():
		refusal = e.mode().checkJoin()
	}
	return name, cmp.Or(refusal, checkAvatar(entry.Avatar), e.checkAddress(e.tagOf(entry.Address)))
}

// join seats a newcomer. The first owns the room, and the list that it came with.
func (e *edit) join(entry Entry) (*seat, *wire.Error) {
	name, refusal := e.checkNewcomer(entry)
	if refusal == nil {
		refusal = e.makeSpace()
	}
	if refusal != nil {
		return nil, refusal
	}
	if entry.Kind == wire.Quick || entry.AnyName {
		name = e.freeName(name)
	} else if refusal := e.checkNameFree(name, ""); refusal != nil {
		return nil, refusal
	}
	newcomer := e.addSeat(e.seatFor(entry, e.harmlessName(name)))
	if e.Joins == 1 && !e.Quick {
		e.Owner = newcomer.ID
		e.noteListOwner()
	}
	switch {
	case e.isClass() && newcomer.ID == e.Owner:
		newcomer.Resting = false
	case e.isClass():
		newcomer.SignIn = e.env.drawPictures()
		newcomer.SignIn.SelfAdded = true
	}
	return newcomer, nil
}

func (e *edit) seatFor(entry Entry, name string) seat {
	s := seat{
		Name: name, Token: hashToken(entry.Token), Avatar: entry.Avatar, Address: e.tagOf(entry.Address),
		Node: entry.Link.Node, Conn: entry.Link.Conn, LinkedAt: e.env.Now, Resting: e.Settings.Group,
	}
	if e.Settings.Public {
		s.WaitsSince = e.Turns
	}
	return s
}

func (t *table) refuseFull() *wire.Error {
	if t.Settings.Group {
		return wire.Refuse(wire.RoomFull, "This group is full: it has %d members.", t.Settings.MaxPlayers).Because(wire.GroupFull)
	}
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
		if !s.connected() && s.AwayAt < awayBefore && !t.keepsSeatOf(s) {
			spare, awayBefore = s, s.AwayAt
		}
	}
	return spare
}
