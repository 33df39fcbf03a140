package room

import "hangmand/internal/wire"

// modes is the one place outside a mode's own file that names it.
var modes = map[wire.Mode]modeSpec{
	wire.Classic:   classicSpec,
	wire.Versus:    versusSpec,
	wire.Setter:    setterSpec,
	wire.VoteMode:  voteSpec,
	wire.Evil:      evilSpec,
	wire.Race:      raceSpec,
	wire.Challenge: challengeSpec,
}

// modeSpec is what a room knows of a mode when it has no round of it.
type modeSpec struct {
	new    func() mode
	format int // the first stored format that has this mode
	quorum int // the active players that a round needs to start

	// checkSettings, if set, refuses new settings that the mode cannot be played with.
	checkSettings func(e *edit, before settings) *wire.Error

	// atOnce is set where all play together. A team's size then must not help it,
	// so it gets its members' mean score.
	atOnce bool
	// selfPaced is set where people come and go over days. Nobody is waited for,
	// and an absent player loses neither their seat nor the hosting.
	selfPaced bool
}

// mode is one round's way of playing, with the state that only that way needs.
// Its exported fields are stored beside the round's, under keys of their own.
//
// A mode embeds [basics] or [turns], and overrides what it does differently.
// Neither has clone, so a mode that forgot to copy its state would not compile.
type mode interface {
	// clone copies whatever the mode changes in place.
	clone() mode
	// check refuses stored state that the mode could not play on.
	check(t *table) error
	// show adds what everyone may see of the mode's state to a view.
	show(t *table, view *wire.Room)
	// board is what only this seat may see, or nil.
	board(t *table, s *seat, env Env) *wire.Board

	// plays reports whether a seat has a part in the round, present or not.
	plays(t *table, s *seat) bool
	// awaits reports whether the round is waiting for a seat that plays.
	awaits(t *table, s *seat) bool
	// moves lists what a seat that plays may do on the shared board.
	moves(t *table, s *seat) []wire.CommandType

	// deal gives a new round its word and its first turn.
	deal(e *edit) *wire.Error
	// move carries out or refuses a guess, solve, vote, setWord or next.
	move(e *edit, mover *seat, cmd wire.Command) (wire.Event, *wire.Error)
	// botMove decides on the move of a bot that is awaited.
	botMove(e *edit, bot *seat) wire.Command
	// endTurn goes on without the awaited moves. The late seats ran out of time;
	// there are none when the host skips the turn.
	endTurn(e *edit, late []*seat)
	// repair runs before each event. It takes the round away from those who can
	// no longer play it, and may end it.
	repair(e *edit)
	// followUp runs after an input's last event, and may return one more.
	followUp(e *edit) wire.Event
	// forget drops what the mode holds for a player who has left.
	forget(e *edit, player string)
	// close runs as the round ends, once its outcome is set.
	close(e *edit)
}

// basics is a mode in which everyone plays, and nothing else happens.
type basics struct{}

func (basics) check(t *table) error                   { return t.checkHasWord() }
func (basics) show(*table, *wire.Room)                {}
func (basics) board(*table, *seat, Env) *wire.Board   { return nil }
func (basics) plays(*table, *seat) bool               { return true }
func (basics) moves(*table, *seat) []wire.CommandType { return nil }
func (basics) botMove(e *edit, bot *seat) wire.Command {
	return e.botGuess(bot, e.Round.game())
}
func (basics) repair(*edit)              {}
func (basics) followUp(*edit) wire.Event { return noEvent }
func (basics) forget(*edit, string)      {}
func (basics) close(*edit)               {}

// mode is that of the current round.
func (t *table) mode() mode { return t.Round.mode }

// spec is that of the round under way, or else of the next one.
func (t *table) spec() modeSpec { return modes[t.Settings.Mode] }

func (t *table) hasQuorum() bool {
	return t.count(func(s *seat) bool { return s.active() && !t.teaches(s) }) >= t.spec().quorum
}

// plays is mode.plays, which a teacher never does.
func (t *table) plays(s *seat) bool { return !t.teaches(s) && t.mode().plays(t, s) }

// canMove reports whether a seat plays and is there to do it.
func (t *table) canMove(s *seat) bool { return s.active() && t.plays(s) }

// awaits reports whether the round is waiting for this seat.
func (t *table) awaits(s *seat) bool { return t.mode().awaits(t, s) && t.canMove(s) }

// keepsOthersWaiting reports whether nobody who plays is here to move, while
// somebody who has no part in the round is here for the next.
func (t *table) keepsOthersWaiting() bool {
	return t.first(t.canMove) == nil && t.hasPersonToPlay()
}

func (t *table) hasPersonToPlay() bool {
	return t.first(func(s *seat) bool { return s.isActivePerson() && !t.teaches(s) }) != nil
}

func (t *table) refuseInMode(cmd wire.Command) *wire.Error {
	return wire.Refuse(wire.BadRequest, "There is no %s in %s mode.", cmd.Type, t.Round.Mode).Because(wire.WrongMode)
}

func refuseSittingOut() *wire.Error {
	return wire.Refuse(wire.NotYourTurn, "You have no part in this word just now.").Because(wire.SitsOut)
}
