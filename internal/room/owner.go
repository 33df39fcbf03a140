package room

import (
	"slices"

	"hangmand/internal/wire"
)

// A room has an owner, who may do anything with it, and a host, who runs the
// game. They are one person, except while a stand-in hosts for an owner who is
// away. A quick match has a host and no owner.

// absence is what happens to a room while its owner is away.
type absence int

const (
	passesOn   absence = iota // the next player becomes its owner
	hasStandIn                // the next player keeps the game going until the owner is back
	waits                     // nobody else may host, since a host could see the answers
)

func (t *table) absence() absence {
	switch {
	case t.Settings.Teacher || t.spec().selfPaced:
		return waits
	case t.Settings.KeepHost || t.Settings.Group:
		return hasStandIn
	}
	return passesOn
}

// standInPowers are all that a stand-in may do.
var standInPowers = []wire.CommandType{wire.Start, wire.Pause, wire.Unpause, wire.SkipTurn, wire.SkipWord}

// absentOwner has given up their seat in a room that waits for them. Their token
// brings them back, so the room is not stuck for good.
type absentOwner struct {
	Name  string    `json:"n"`
	Token tokenHash `json:"t"`
}

// checkPower refuses a host's command from anybody who does not have that power.
func (t *table) checkPower(sender *seat, power wire.CommandType) *wire.Error {
	switch {
	case t.Quick && power == wire.AddBot && t.count((*seat).isActivePerson) == 1:
		return nil
	case t.Quick && power != wire.Start:
		return wire.Refuse(wire.NotHost, "Nobody can do that in a quick match.").Because(wire.FixedSettings)
	case t.Personal:
		return wire.Refuse(wire.NotHost, "Today's word is played once, and as it is.").Because(wire.FixedSettings)
	case sender.ID == t.Owner:
		return nil
	case sender.ID != t.Host:
		return wire.Refuse(wire.NotHost, "Only the host can do that.")
	case !slices.Contains(standInPowers, power):
		return wire.Refuse(wire.NotHost, "You are standing in. Only %s can do that.", t.nameOf(t.Owner)).Because(wire.StandIn)
	}
	return nil
}

// MayDelete refuses unless the player may delete the room.
func (s *State) MayDelete(player string) *wire.Error {
	sender := s.table.seat(player)
	if sender == nil {
		return refuseStranger()
	}
	return s.table.checkPower(sender, wire.DeleteRoom)
}

// ownerToken is empty if the room has no owner.
func (t *table) ownerToken() tokenHash {
	if owner := t.seat(t.Owner); owner != nil {
		return owner.Token
	}
	if t.AbsentOwner != nil {
		return t.AbsentOwner.Token
	}
	return ""
}

// noteListOwner runs when the owner gives the room its words.
func (t *table) noteListOwner() {
	if t.ListOwner = ""; t.hasOwnList() {
		t.ListOwner = t.ownerToken()
	}
}

// checkCopy keeps an own list from an owner to whom the room merely fell: they are
// a guesser, and could read its unplayed words in the copy.
func (t *table) checkCopy(token tokenHash) *wire.Error {
	switch {
	case !t.ownerToken().matches(token):
		return wire.Refuse(wire.NotHost, "Only the host can copy a room.")
	case t.hasOwnList() && !t.ListOwner.matches(token):
		return wire.Refuse(wire.NotHost, "Only the room's own host can copy its words.")
	}
	return nil
}

// keepsSeatOf reports whether a full room must not give this seat to a newcomer.
func (t *table) keepsSeatOf(s *seat) bool {
	return t.Settings.Group || t.spec().selfPaced || s.ID == t.Owner && t.absence() != passesOn
}

// repairHost gives the hosting to whoever is best placed for it.
func (t *table) repairHost() {
	owner, absence := t.seat(t.Owner), t.absence()
	if owner == nil {
		t.Owner = ""
	}
	if absence == waits || owner != nil && owner.isActivePerson() {
		t.Host = t.Owner
		return
	}
	t.Host = t.bestHost()
	if !t.Quick && (owner == nil || absence == passesOn) {
		t.Owner = t.Host
	}
}

// bestHost keeps the present host unless somebody is more likely to answer.
func (t *table) bestHost() string {
	host := t.seat(t.Host)
	for _, fit := range []func(*seat) bool{
		(*seat).isActivePerson,
		func(s *seat) bool { return s.isPerson() && s.connected() },
		(*seat).isPerson,
	} {
		if host != nil && fit(host) {
			return host.ID
		}
		if heir := t.next(t.Host, fit); heir != nil {
			return heir.ID
		}
	}
	return ""
}

// makeHost hands the room over for good, with the own list if that is the giver's.
func (e *edit) makeHost(owner *seat, cmd wire.Command) (wire.Event, *wire.Error) {
	heir, refusal := e.target(cmd.Player)
	switch {
	case refusal != nil || heir == owner:
		return noEvent, refusal
	case e.isClass():
		return noEvent, wire.Refuse(wire.BadRequest, "A pupil cannot be given the class, and with it everyone's marks.").Because(wire.WrongMode)
	case !heir.isActivePerson() && !heir.Resting:
		return noEvent, wire.Refuse(wire.BadRequest, "Only a person who is here can host.").Because(wire.PlayerAway)
	case e.Settings.Teacher && e.inRound():
		// The teacher may have seen the word, and would become a guesser.
		return noEvent, wire.Refuse(wire.AlreadyPlaying, "A teacher hands over between rounds.")
	}
	if e.ListOwner == owner.Token {
		e.ListOwner = heir.Token
	}
	e.Owner = heir.ID
	return heir.event(wire.HostChanged), nil
}
