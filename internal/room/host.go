package room

import (
	"cmp"
	"slices"

	"hangmand/internal/wire"
)

// maxBans bounds the kicked list; beyond it the oldest ban lapses.
const maxBans = 50

// ban keeps a kicked player's token out of the room.
type ban struct {
	ID      string     `json:"i"`
	Name    string     `json:"n"`
	Token   tokenHash  `json:"t"`
	Address addressTag `json:"a,omitzero"` // only after a vote
}

// absentHost is a host who left a room that cannot pass to anybody else. Their
// token brings them back, so the room is not stuck for good.
type absentHost struct {
	Name  string    `json:"n"`
	Token tokenHash `json:"t"`
}

func (t *table) checkHost(sender *seat, power wire.CommandType) *wire.Error {
	if t.Quick && power != wire.Start {
		if power == wire.AddBot && t.count((*seat).isActivePerson) == 1 {
			return nil
		}
		return wire.Refuse(wire.NotHost, "Nobody can do that in a quick match.").Because(wire.FixedSettings)
	}
	if sender.ID != t.Host {
		return wire.Refuse(wire.NotHost, "Only the host can do that.")
	}
	return nil
}

// MayDelete refuses unless the player may delete the room.
func (s *State) MayDelete(player string) *wire.Error {
	sender := s.table.seat(player)
	if sender == nil {
		return refuseStranger()
	}
	// Somebody who only stands in for the host may not destroy their room.
	if owner := s.table.keptFor(); owner != nil && owner != sender && !s.table.hostIsFixed() {
		return wire.Refuse(wire.NotHost, "Only %s can delete this room.", owner.Name)
	}
	return s.table.checkHost(sender, wire.DeleteRoom)
}

// keptFor is who has the room back on return, or nil.
func (t *table) keptFor() *seat {
	if !t.Settings.KeepHost {
		return nil
	}
	return t.seat(t.owner())
}

// hostIsFixed reports whether the hosting never passes by itself. The host of a
// class or a challenge can see the answers.
func (t *table) hostIsFixed() bool { return t.Settings.Teacher || t.spec().selfPaced }

// owner is who made the room or was last handed it, whoever stands in as host.
func (t *table) owner() string { return cmp.Or(t.Owner, seatID(1)) }

// repairHost passes the hosting on when somebody is better placed for it.
func (e *edit) repairHost() {
	if e.hostIsFixed() {
		if e.seat(e.Host) == nil {
			e.Host = ""
		}
		return
	}
	if owner := e.keptFor(); owner != nil && owner.isActivePerson() {
		e.Host = owner.ID
	}
	host := e.seat(e.Host)
	for _, fit := range []func(*seat) bool{
		(*seat).isActivePerson,
		func(s *seat) bool { return s.isPerson() && s.connected() },
		(*seat).isPerson,
	} {
		if host != nil && fit(host) {
			return
		}
		if heir := e.next(e.Host, fit); heir != nil {
			e.Host = heir.ID
			return
		}
	}
	e.Host = ""
}

func (e *edit) start(_ *seat, cmd wire.Command) (wire.Event, *wire.Error) {
	switch {
	case e.inRound():
		return noEvent, wire.Refuse(wire.AlreadyPlaying, "A round is already under way.")
	case !e.hasQuorum():
		return noEvent, wire.Refuse(wire.BadRequest, "More players are needed: this game takes at least %d.", e.spec().quorum).
			Because(wire.NeedsPlayers)
	case !cmd.Missed:
		return e.beginRound(nil)
	case !e.matchOver() || len(e.Missed) == 0:
		return noEvent, wire.Refuse(wire.BadRequest, "There are no missed words to play again.").Because(wire.NoneMissed)
	}
	return e.beginRound(e.Missed)
}

// pause holds a round, or the countdown to the next.
func (e *edit) pause(host *seat, _ wire.Command) (wire.Event, *wire.Error) {
	switch {
	case !e.inRound() && !e.startsItself():
		return noEvent, wire.Refuse(wire.NotPlaying, "There is no round to pause.")
	case e.spec().selfPaced: // hosting does not pass there, so nobody else could end the pause
		return noEvent, wire.Refuse(wire.BadRequest, "A challenge has no clock to pause.").Because(wire.WrongMode)
	case e.PausedAt != 0:
		return noEvent, nil
	}
	e.PausedAt = e.env.Now
	return host.event(wire.Paused), nil
}

func (e *edit) unpause(host *seat, _ wire.Command) (wire.Event, *wire.Error) {
	if e.PausedAt == 0 {
		return noEvent, nil
	}
	e.PausedAt = 0
	return host.event(wire.Unpaused), nil
}

// lock also unlocks.
func (e *edit) lock(host *seat, cmd wire.Command) (wire.Event, *wire.Error) {
	wanted := cmd.Type == wire.Lock
	if e.Locked == wanted {
		return noEvent, nil
	}
	if e.Locked = wanted; wanted {
		return host.event(wire.Locked), nil
	}
	return host.event(wire.Unlocked), nil
}

// checkRoundControl refuses a host's command that does not apply to this round.
// A self-paced one can only be finished, and any other only skipped.
func (t *table) checkRoundControl(cmd wire.Command) *wire.Error {
	if refusal := t.checkInRound(cmd); refusal != nil {
		return refusal
	}
	if t.spec().selfPaced != (cmd.Type == wire.Finish) {
		return t.refuseInMode(cmd)
	}
	return nil
}

func (e *edit) skipTurn(_ *seat, cmd wire.Command) (wire.Event, *wire.Error) {
	if refusal := e.checkRoundControl(cmd); refusal != nil {
		return noEvent, refusal
	}
	event := e.turnEvent(wire.TurnSkipped)
	e.endTurn(nil)
	return event, nil
}

func (e *edit) skipWord(host *seat, cmd wire.Command) (wire.Event, *wire.Error) {
	if refusal := e.checkRoundControl(cmd); refusal != nil {
		return noEvent, refusal
	}
	e.abandonRound()
	return host.event(wire.WordSkipped), nil
}

func (e *edit) finishRound(host *seat, cmd wire.Command) (wire.Event, *wire.Error) {
	if refusal := e.checkRoundControl(cmd); refusal != nil {
		return noEvent, refusal
	}
	e.endRound("")
	return host.event(wire.Finished), nil
}

func (e *edit) kick(host *seat, cmd wire.Command) (wire.Event, *wire.Error) {
	target, refusal := e.target(cmd.Player)
	if refusal != nil {
		return noEvent, refusal
	}
	if target == host {
		return noEvent, wire.Refuse(wire.BadRequest, "You cannot remove yourself; leave instead.")
	}
	if target.Crowd {
		return noEvent, wire.Refuse(wire.BadRequest, "To remove the audience's seat, turn the setting off between rounds.")
	}
	if target.isPerson() {
		e.ban(target, "")
	}
	return e.unseat(target, wire.Kicked), nil
}

func (t *table) ban(s *seat, address addressTag) {
	t.Kicked = lastOf(append(t.Kicked, ban{s.ID, s.Name, s.Token, address}), maxBans)
}

// readmit lifts a ban. The player then joins like anybody else.
func (e *edit) readmit(_ *seat, cmd wire.Command) (wire.Event, *wire.Error) {
	i := slices.IndexFunc(e.Kicked, func(b ban) bool { return b.ID == cmd.Player })
	if i < 0 {
		return noEvent, wire.Refuse(wire.BadRequest, "That player is not among those removed.").Because(wire.NoSuchPlayer)
	}
	event := wire.Event{Kind: wire.Readmitted, Player: cmd.Player, Name: e.Kicked[i].Name}
	e.Kicked = slices.Delete(e.Kicked, i, i+1)
	return event, nil
}

func (e *edit) makeHost(host *seat, cmd wire.Command) (wire.Event, *wire.Error) {
	heir, refusal := e.target(cmd.Player)
	switch {
	case refusal != nil || heir == host:
		return noEvent, refusal
	case !heir.isActivePerson():
		return noEvent, wire.Refuse(wire.BadRequest, "Only a person who is here can host.").Because(wire.PlayerAway)
	case e.Settings.Teacher && e.inRound():
		// The teacher may have seen the word, and would become a guesser.
		return noEvent, wire.Refuse(wire.AlreadyPlaying, "A teacher hands over between rounds.")
	}
	e.Host, e.Owner = heir.ID, heir.ID
	return heir.event(wire.HostChanged), nil
}

// target finds the seat that a command names.
func (t *table) target(player string) (*seat, *wire.Error) {
	if s := t.seat(player); s != nil {
		return s, nil
	}
	return nil, wire.Refuse(wire.BadRequest, "That player is not in this room.").Because(wire.NoSuchPlayer)
}

func (t *table) bans(token tokenHash) bool {
	return slices.ContainsFunc(t.Kicked, func(b ban) bool { return b.Token.matches(token) })
}

func lastOf[T any](items []T, n int) []T { return items[max(len(items)-n, 0):] }
