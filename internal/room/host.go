package room

import (
	"slices"

	"hangmand/internal/wire"
)

// maxBans bounds the kicked list; beyond it the oldest ban lapses.
const maxBans = 50

// ban keeps a kicked player's token out of the room.
type ban struct {
	ID    string    `json:"i"`
	Name  string    `json:"n"`
	Token tokenHash `json:"t"`
}

// hostPowers are the commands that checkHost guards.
var hostPowers = map[wire.CommandType]func(e *edit, host *seat, cmd wire.Command) *wire.Error{
	wire.Start:     (*edit).start,
	wire.Configure: (*edit).configure,
	wire.Pause:     (*edit).pause,
	wire.Unpause:   (*edit).unpause,
	wire.SkipTurn:  (*edit).skipTurn,
	wire.SkipWord:  (*edit).skipWord,
	wire.Kick:      (*edit).kick,
	wire.Readmit:   (*edit).readmit,
	wire.Lock:      (*edit).lock,
	wire.Unlock:    (*edit).unlock,
	wire.MakeHost:  (*edit).makeHost,
	wire.AddBot:    (*edit).addBot,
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

// settleHost passes the hosting on when somebody is better placed for it.
func (e *edit) settleHost() {
	host := e.seat(e.Host)
	if e.Settings.Teacher { // the role never passes to a pupil, even if the teacher leaves
		if host == nil {
			e.Host = ""
		}
		return
	}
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

func (e *edit) start(*seat, wire.Command) *wire.Error {
	if e.inRound() {
		return wire.Refuse(wire.AlreadyPlaying, "A round is already under way.")
	}
	if !e.hasQuorum() {
		return wire.Refuse(wire.BadRequest, "More players are needed: this game takes at least %d.",
			modes[e.Settings.Mode].quorum()).Because(wire.NeedsPlayers)
	}
	return e.beginRound()
}

// pause holds a round, or a public room's countdown to the next.
func (e *edit) pause(host *seat, _ wire.Command) *wire.Error {
	if !e.inRound() && !e.Settings.Public {
		return wire.Refuse(wire.NotPlaying, "There is no round to pause.")
	}
	if e.PausedAt == 0 {
		e.PausedAt = e.env.Now
		e.emit(host.event(wire.Paused))
	}
	return nil
}

func (e *edit) unpause(host *seat, _ wire.Command) *wire.Error {
	if e.PausedAt != 0 {
		e.PausedAt = 0
		e.emit(host.event(wire.Unpaused))
	}
	return nil
}

func (e *edit) lock(host *seat, _ wire.Command) *wire.Error {
	if !e.Locked {
		e.Locked = true
		e.emit(host.event(wire.Locked))
	}
	return nil
}

func (e *edit) unlock(host *seat, _ wire.Command) *wire.Error {
	if e.Locked {
		e.Locked = false
		e.emit(host.event(wire.Unlocked))
	}
	return nil
}

func (e *edit) skipTurn(_ *seat, cmd wire.Command) *wire.Error {
	if refusal := e.checkInRound(cmd); refusal != nil {
		return refusal
	}
	e.mode().endTurn(e, wire.Event{Kind: wire.TurnSkipped, Player: e.Round.Turn, Name: e.nameOf(e.Round.Turn)})
	return nil
}

func (e *edit) skipWord(host *seat, cmd wire.Command) *wire.Error {
	if refusal := e.checkInRound(cmd); refusal != nil {
		return refusal
	}
	e.abandonRound()
	e.emit(host.event(wire.WordSkipped))
	return nil
}

func (e *edit) kick(host *seat, cmd wire.Command) *wire.Error {
	target, refusal := e.target(cmd.Player)
	if refusal != nil {
		return refusal
	}
	if target == host {
		return wire.Refuse(wire.BadRequest, "You cannot remove yourself; leave instead.")
	}
	if target.isPerson() {
		e.Kicked = lastOf(append(e.Kicked, ban{target.ID, target.Name, target.Token}), maxBans)
	}
	e.unseat(target, wire.Kicked)
	return nil
}

// readmit lifts a ban. The player then joins like anybody else.
func (e *edit) readmit(_ *seat, cmd wire.Command) *wire.Error {
	i := e.banOf(cmd.Player)
	if i < 0 {
		return wire.Refuse(wire.BadRequest, "That player is not among those removed.")
	}
	event := wire.Event{Kind: wire.Readmitted, Player: cmd.Player, Name: e.Kicked[i].Name}
	e.Kicked = slices.Delete(e.Kicked, i, i+1)
	e.emit(event)
	return nil
}

func (e *edit) makeHost(host *seat, cmd wire.Command) *wire.Error {
	heir, refusal := e.target(cmd.Player)
	switch {
	case refusal != nil || heir == host:
		return refusal
	case !heir.isActivePerson():
		return wire.Refuse(wire.BadRequest, "Only a person who is here can host.")
	case e.Settings.Teacher && e.inRound():
		// The teacher may have seen the word, and would become a guesser.
		return wire.Refuse(wire.AlreadyPlaying, "A teacher hands over between rounds.")
	}
	e.Host = heir.ID
	e.emit(heir.event(wire.HostChanged))
	return nil
}

// target finds the seat that a command names.
func (t *table) target(player string) (*seat, *wire.Error) {
	if s := t.seat(player); s != nil {
		return s, nil
	}
	return nil, wire.Refuse(wire.BadRequest, "That player is not in this room.")
}

func (t *table) bans(token tokenHash) bool {
	return slices.ContainsFunc(t.Kicked, func(b ban) bool { return b.Token.matches(token) })
}

// banOf returns an index into Kicked, or -1.
func (t *table) banOf(player string) int {
	return slices.IndexFunc(t.Kicked, func(b ban) bool { return b.ID == player })
}

func lastOf[T any](items []T, n int) []T { return items[max(len(items)-n, 0):] }
