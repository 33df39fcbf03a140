package room

import (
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

func (e *edit) start(_ *seat, cmd wire.Command) (wire.Event, *wire.Error) {
	switch {
	case e.inRound():
		return noEvent, wire.Refuse(wire.AlreadyPlaying, "A round is already under way.")
	case e.isClass() && e.Class.Lesson == 0:
		return noEvent, wire.Refuse(wire.NoWords, "Give the class a lesson first.")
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
	case e.inRound() && !slices.Contains(e.mode().controls(), wire.Pause):
		return noEvent, e.refuseInMode(wire.Pause)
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
func (t *table) checkRoundControl(cmd wire.Command) *wire.Error {
	if refusal := t.checkInRound(cmd); refusal != nil {
		return refusal
	}
	if !slices.Contains(t.mode().controls(), cmd.Type) {
		return t.refuseInMode(cmd.Type)
	}
	return nil
}

func (e *edit) skipTurn(_ *seat, cmd wire.Command) (wire.Event, *wire.Error) {
	if refusal := e.checkRoundControl(cmd); refusal != nil {
		return noEvent, refusal
	}
	if e.inLastCall() {
		return e.endLastCall(), nil
	}
	event := e.turnEvent(wire.TurnSkipped)
	e.endTurn(nil)
	return event, nil
}

func (e *edit) skipWord(host *seat, cmd wire.Command) (wire.Event, *wire.Error) {
	if refusal := e.checkRoundControl(cmd); refusal != nil {
		return noEvent, refusal
	}
	if e.inLastCall() {
		return e.endLastCall(), nil // the word is won, and a skip must not take that back
	}
	e.abandonRound()
	return host.event(wire.WordSkipped), nil
}

func (e *edit) finishRound(host *seat, cmd wire.Command) (wire.Event, *wire.Error) {
	if e.isClass() {
		return e.endLesson(host)
	}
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
	if target.Audience {
		return noEvent, wire.Refuse(wire.BadRequest, "To remove the audience's seat, turn the setting off between rounds.")
	}
	if target.isPerson() && !target.isPupil() { // a pupil's token is only their latest device's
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
