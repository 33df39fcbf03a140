package room

import (
	"cmp"
	"slices"
	"strings"

	"hangmand/internal/wire"
)

// A class is a group with a teacher. Children share tablets and lose them, so a
// pupil's seat belongs to no device: their name and two pictures move it to any.

const (
	pictureChoices = 16

	// After freeGuesses wrong ones a name has to wait, twice as long each time.
	freeGuesses = 3
	firstWait   = 30_000
	longestWait = 600_000
)

// signIn guards a pupil's seat. The pictures are stored as they are, because the
// teacher must be able to look them up.
type signIn struct {
	Pictures  [2]int `json:"p"`
	Wrong     int    `json:"w,omitzero"` // guesses in a row
	WaitUntil int64  `json:"u,omitzero"`
	SelfAdded bool   `json:"s,omitzero"` // by the device that holds the seat, which is therefore shown them
}

func (env Env) drawPictures() signIn {
	random := env.randomBytes(2)
	return signIn{Pictures: [2]int{1 + int(random[0])%pictureChoices, 1 + int(random[1])%pictureChoices}}
}

func (s *seat) isPupil() bool { return s.SignIn.Pictures[0] != 0 }

// signIn gives a pupil's seat to the token that comes with the right pictures. A
// wrong guess is counted in the room, so that every node slows the next one.
func (e *edit) signIn(entry Entry) (Change, *wire.Error) {
	pupil := e.seat(entry.Player)
	if pupil == nil || !pupil.isPupil() {
		return Change{}, wire.Refuse(wire.BadRequest, "That pupil is not in this class.").Because(wire.NoSuchPlayer)
	}
	guard := &pupil.SignIn
	if wait := guard.WaitUntil - e.env.Now; wait > 0 {
		refusal := wire.Refuse(wire.RateLimited, "Too many wrong pictures for this name. Wait, or ask the teacher.")
		refusal.RetryAfter = wait
		return Change{}, refusal.Because(wire.WrongPictures)
	}
	if !slices.Equal(entry.Pictures, guard.Pictures[:]) {
		if guard.Wrong++; guard.Wrong >= freeGuesses {
			guard.WaitUntil = e.env.Now + min(int64(firstWait)<<min(guard.Wrong-freeGuesses, 8), longestWait)
		}
		e.change.Refusal = wire.Refuse(wire.BadToken, "Those are not this name's pictures.").Because(wire.WrongPictures)
		return e.finish(), nil
	}
	pupil.Token, pupil.SignIn = hashToken(entry.Token), signIn{Pictures: guard.Pictures}
	e.change.Player = pupil.ID
	e.conclude(e.relink(pupil, entry.Link))
	return e.finish(), nil
}

// signOut takes a pupil's seat from its device, and keeps all else.
func (e *edit) signOut(pupil *seat) wire.Event {
	pupil.Token, pupil.SignIn.SelfAdded = "", false
	pupil.Node, pupil.Conn, pupil.ClosedAt, pupil.AwayAt = "", 0, 0, e.env.Now
	if e.isBeingMarked(pupil) {
		return pupil.presence()
	}
	return e.rest(pupil)
}

// isBeingMarked is true of a pupil who has begun the lesson's present word. They stay
// in its round, since to rest would wipe a try that is going badly.
func (t *table) isBeingMarked(s *seat) bool {
	if !s.isPupil() || s.Resting || !t.inRound() {
		return false
	}
	a, tookPart := t.attemptOf(s)
	return tookPart && a.begun()
}

func (t *table) checkInClass() *wire.Error {
	if !t.isClass() {
		return wire.Refuse(wire.BadRequest, "This room is not a class.").Because(wire.WrongMode)
	}
	return nil
}

// addPupils adds all of the names, or none.
func (e *edit) addPupils(teacher *seat, cmd wire.Command) (wire.Event, *wire.Error) {
	event := teacher.event(wire.PupilsAdded)
	if refusal := e.checkInClass(); refusal != nil {
		return noEvent, refusal
	}
	if e.seatsTaken()+len(cmd.Names) > e.Settings.MaxPlayers {
		return noEvent, wire.Refuse(wire.RoomFull, "A class has at most %d pupils.", e.Settings.MaxPlayers-1).Because(wire.GroupFull)
	}
	for _, typed := range cmd.Names {
		name, refusal := e.rosterName(typed, "")
		if refusal != nil {
			return noEvent, refusal
		}
		e.addSeat(seat{Name: name, Resting: true, AwayAt: e.env.Now, SignIn: e.env.drawPictures()})
	}
	return event, nil
}

// rosterName takes a teacher's word for a name, which may look rude or much like
// another: Dick, or Amie beside Arnie. Only an exact twin is refused, or the teacher's badge.
func (t *table) rosterName(typed, player string) (string, *wire.Error) {
	name, refusal := cleanName(typed)
	if refusal == nil && slices.ContainsFunc(t.takenNames(player), func(taken string) bool { return strings.EqualFold(taken, name) }) {
		refusal = wire.Refuse(wire.NameTaken, "Somebody here is already called %s.", name)
	}
	return name, cmp.Or(refusal, t.checkBadge(name, player == t.Owner))
}

// newPictures is for a pupil who has forgotten theirs, or whose pictures got round.
func (e *edit) newPictures(_ *seat, cmd wire.Command) (wire.Event, *wire.Error) {
	pupil, refusal := e.target(cmd.Player)
	if refusal = cmp.Or(e.checkInClass(), refusal); refusal != nil {
		return noEvent, refusal
	}
	if !pupil.isPupil() {
		return noEvent, wire.Refuse(wire.BadRequest, "Only a pupil has pictures.").Because(wire.NoSuchPlayer)
	}
	for old := pupil.SignIn.Pictures; pupil.SignIn.Pictures == old; {
		pupil.SignIn = e.env.drawPictures()
	}
	return e.signOut(pupil), nil
}
