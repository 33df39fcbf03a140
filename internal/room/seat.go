package room

import (
	"cmp"
	"iter"
	"slices"
	"strconv"

	"hangmand/internal/wire"
)

const maxAvatar = 56

// seat is one player's place in a room.
type seat struct {
	ID       string        `json:"i"`
	Name     string        `json:"n"`
	Bot      wire.BotLevel `json:"b,omitzero"`
	Audience bool          `json:"cw,omitzero"`
	Token    tokenHash     `json:"t,omitzero"`
	LastID   int64         `json:"l,omitzero"`
	Score    int           `json:"s,omitzero"`
	Gains    []gain        `json:"gn,omitempty"` // of Score, in the round under way; replaced, never changed in place
	Wins     int           `json:"wn,omitzero"`  // of matches
	Team     int           `json:"tm,omitzero"`
	Avatar   int           `json:"av,omitzero"`

	Written  *wire.Entry `json:"wr,omitzero"` // a word for the others, until it is dealt
	SetAside bool        `json:"sa,omitzero"` // the room's language or filter no longer allows that word

	// In a group.
	Resting bool   `json:"rs,omitzero"`
	Days    dayLog `json:"dl,omitzero"`
	SignIn  signIn `json:"si,omitzero"` // a pupil's
	Work    *work  `json:"hw,omitzero"`

	Node     string `json:"o,omitzero"`
	Conn     uint64 `json:"c,omitzero"`
	LinkedAt int64  `json:"k,omitzero"`
	ClosedAt int64  `json:"g,omitzero"` // set during the grace
	AwayAt   int64  `json:"a,omitzero"` // set after it

	Timeouts int  `json:"m,omitzero"` // in a row
	Idle     bool `json:"z,omitzero"`

	// In public rooms only. The two numbers are values of table.Turns.
	Address    addressTag `json:"ad,omitzero"`
	WaitsSince int        `json:"ws,omitzero"` // set on joining, until the first turn
	LastTurn   int        `json:"lt,omitzero"`
}

func (s *seat) isPerson() bool { return !s.isBot() && !s.Audience }

func (s *seat) isBot() bool { return s.Bot != "" }

func (s *seat) connected() bool { return s.AwayAt == 0 }

// active reports whether turns, votes and hosting count on this seat.
func (s *seat) active() bool { return s.connected() && !s.Idle && !s.Resting }

func (s *seat) isPresentPerson() bool { return s.isPerson() && s.connected() }

func (s *seat) isActivePerson() bool { return s.isPerson() && s.active() }

// attends reports whether anybody is looking. A seat in its grace is active, but
// its socket is closed.
func (s *seat) attends() bool { return s.active() && s.ClosedAt == 0 }

// event starts an event about this seat.
func (s *seat) event(kind wire.EventKind) wire.Event {
	return wire.Event{Kind: kind, Player: s.ID, Name: s.Name}
}

// seat returns nil for an unknown id. The pointer is good until a seat is added
// or removed.
func (t *table) seat(id string) *seat {
	return t.first(func(s *seat) bool { return s.ID == id })
}

func (t *table) nameOf(id string) string {
	if s := t.seat(id); s != nil {
		return s.Name
	}
	return ""
}

// players yields every seat but the teacher's, and those that rest.
func (t *table) players() iter.Seq[*seat] {
	return func(yield func(*seat) bool) {
		for i := range t.Seats {
			if s := &t.Seats[i]; !t.teaches(s) && !s.Resting && !yield(s) {
				return
			}
		}
	}
}

// departed are the seats that the round keeps for players who have left it, but
// not for those who were removed.
func (t *table) departed() []*seat {
	if t.Round == nil {
		return nil
	}
	return without(t.mode().departed(), func(s *seat) bool { return t.bans(s.Token) })
}

// contestants are all who have a score in the latest round.
func (t *table) contestants() []*seat { return append(slices.Collect(t.players()), t.departed()...) }

func (t *table) first(match func(*seat) bool) *seat {
	for i := range t.Seats {
		if match(&t.Seats[i]) {
			return &t.Seats[i]
		}
	}
	return nil
}

// next returns the first match after the seat id, going round the table. That
// seat comes last itself, and may have left.
func (t *table) next(id string, match func(*seat) bool) *seat {
	if s := t.first(func(s *seat) bool { return compareIDs(s.ID, id) > 0 && match(s) }); s != nil {
		return s
	}
	return t.first(match)
}

func (t *table) count(match func(*seat) bool) int {
	n := 0
	for i := range t.Seats {
		if match(&t.Seats[i]) {
			n++
		}
	}
	return n
}

// seatsTaken leaves out the audience's, which comes on top of Settings.MaxPlayers.
func (t *table) seatsTaken() int { return len(t.Seats) - t.count((*seat).isAudience) }

// full counts the seat that is kept for an absent owner.
func (t *table) full() bool {
	taken := t.seatsTaken()
	if t.AbsentOwner != nil {
		taken++
	}
	return taken >= t.Settings.MaxPlayers
}

// addSeat puts a newcomer at the end of the turn order.
func (t *table) addSeat(s seat) *seat {
	t.Joins++
	s.ID = seatID(t.Joins)
	t.Seats = append(t.Seats, s)
	return &t.Seats[len(t.Seats)-1]
}

// unseat removes a seat, and returns the event that says why.
func (e *edit) unseat(s *seat, why wire.EventKind) wire.Event {
	event := s.event(why)
	e.takeOutOfRound(s)
	e.Seats = slices.DeleteFunc(e.Seats, func(s seat) bool { return s.ID == event.Player })
	e.eraseStrayResults()
	return event
}

func (e *edit) takeOutOfRound(s *seat) {
	if e.inRound() {
		e.mode().forget(e, s)
		if s.ID == e.Round.Chooser && e.Round.Word != "" {
			e.closeToNewcomers()
		}
	}
	e.Rematch = without(e.Rematch, func(id string) bool { return id == s.ID })
}

func (*edit) setAvatar(sender *seat, cmd wire.Command) (wire.Event, *wire.Error) {
	if refusal := checkAvatar(cmd.Avatar); refusal != nil || sender.Avatar == cmd.Avatar {
		return noEvent, refusal
	}
	sender.Avatar = cmd.Avatar
	return sender.event(wire.AvatarChanged), nil
}

// checkAvatar takes 0 for none.
func checkAvatar(avatar int) *wire.Error {
	if avatar < 0 || avatar > maxAvatar {
		return wire.Refuse(wire.BadRequest, "An avatar is a number from 1 to %d.", maxAvatar)
	}
	return nil
}

func seatID(n int) string { return "p" + strconv.Itoa(n) }

// compareIDs orders seat ids by their numbers: p9 comes before p10.
func compareIDs(a, b string) int {
	return cmp.Or(cmp.Compare(len(a), len(b)), cmp.Compare(a, b))
}
