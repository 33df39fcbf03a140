package room

import (
	"slices"

	"hangmand/internal/wire"
)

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

// modeSpec is what a room knows of a mode when it has no round of it. The
// settings that a mode uses are declared in [wire.Settings].
type modeSpec struct {
	new    func() mode
	quorum int // the active players that a round needs to start

	// checkSettings, if set, refuses new settings that the mode cannot be played with.
	checkSettings func(e *edit, before wire.Settings) *wire.Error

	// atOnce is set where all play together. A team's size then must not help it,
	// so it gets the mean of what its members gain.
	atOnce bool
	// selfPaced is set where people come and go over days, so being away costs
	// nothing: not a seat, not the hosting, and not the others' time.
	selfPaced bool
	// takesWritten is set where the players' own words can be dealt among the pack's.
	takesWritten bool
}

// mode is one round's way of playing, with the state that only that way needs.
// Its exported fields are stored. This is every hook that the room has: it never
// asks which mode it is playing.
//
// A mode embeds [basics] or [turns], and overrides what it does differently.
// Neither has clone, so a mode that forgot to copy its state would not compile.
type mode interface {
	// clone copies whatever the mode changes in place.
	clone() mode
	// check refuses stored state that the mode could not play on.
	check(t *table) error

	viewHooks
	turnHooks
	playHooks
	seatHooks
	resultHooks
}

// viewHooks say what people see.
type viewHooks interface {
	// show adds what everyone may see of the mode's state to a view.
	show(t *table, view *wire.Room)
	// board is what only this seat may see, or nil.
	board(t *table, s *seat, env Env) *wire.Board
	// choosing reports whether a player has yet to choose the word.
	choosing(t *table) bool
	// suggest offers words to whoever is choosing.
	suggest(t *table, asker *seat, env Env) (any, *wire.Error)
}

// turnHooks say who may do what, and when.
type turnHooks interface {
	// plays reports whether a seat has a part in the round, present or not.
	plays(t *table, s *seat) bool
	// awaits reports whether the round is waiting for a seat that plays.
	awaits(t *table, s *seat) bool
	// moves lists what a seat that plays may do on the shared board.
	moves(t *table, s *seat) []wire.CommandType
	// controls lists the host's commands that can steer the round.
	controls() []wire.CommandType
	// keepsClock reports whether the clock must run although nobody is awaited.
	keepsClock(t *table) bool
	// botDue is when a bot that is awaited moves, or 0 if it will run out of time.
	botDue(t *table, bot *seat) int64
}

// playHooks change the round.
type playHooks interface {
	// deal gives a new round its word and its first turn.
	deal(e *edit) *wire.Error
	// move carries out or refuses a guess, solve, vote, setWord, spell or next.
	move(e *edit, mover *seat, cmd wire.Command) (wire.Event, *wire.Error)
	// botMove decides on the move of a bot that is due.
	botMove(e *edit, bot *seat) wire.Command
	// endTurn goes on without the awaited moves. The late seats ran out of time;
	// there are none when the host skips the turn.
	endTurn(e *edit, late []*seat)
	// repair runs before each event. It takes the round away from those who can
	// no longer play it, and may end it.
	repair(e *edit)
	// followUp runs after an input's last event, and may return one more.
	followUp(e *edit) wire.Event
	// close runs as the round ends, once its outcome is set.
	close(e *edit)
}

// seatHooks follow people who come and go in mid-round.
type seatHooks interface {
	// checkJoin refuses a newcomer whom the round has no room for.
	checkJoin() *wire.Error
	// forget is told of a seat that is about to go.
	forget(e *edit, s *seat)
	// departed lists the seats that were given up, and that the round keeps for
	// their owners' return. The caller must not change them.
	departed() []*seat
}

// resultHooks say how each player did.
type resultHooks interface {
	// attemptOf is the part that a player had in the round, or false for none.
	attemptOf(t *table, s *seat) (attempt, bool)
	// gainsOf is what a player has gained in the round so far.
	gainsOf(s *seat) []gain
	// trailOf is the board that a debrief weighs for this asker.
	trailOf(t *table, asker string) trail
	// report refuses whoever could use the report's answers. It returns the
	// [result.Series] that the report covers, even then.
	report(t *table, asker *seat) (series int, _ *wire.Error)
	// unrecorded is what belongs in the report, and is on no page.
	unrecorded(t *table, env Env) []result
	// hidesMarks reports whether a score is only for its player and the teacher.
	hidesMarks() bool
}

// basics is a mode in which everyone plays on one board, and nothing else happens.
type basics struct{}

var pauseOrSkip = []wire.CommandType{wire.Pause, wire.SkipTurn, wire.SkipWord}

func (basics) check(t *table) error                   { return t.checkHasWord() }
func (basics) show(*table, *wire.Room)                {}
func (basics) board(*table, *seat, Env) *wire.Board   { return nil }
func (basics) choosing(*table) bool                   { return false }
func (basics) plays(*table, *seat) bool               { return true }
func (basics) moves(*table, *seat) []wire.CommandType { return nil }
func (basics) controls() []wire.CommandType           { return pauseOrSkip }
func (basics) keepsClock(*table) bool                 { return false }
func (basics) botDue(t *table, bot *seat) int64       { return t.botTurnDue(bot) }
func (basics) repair(*edit)                           {}
func (basics) followUp(*edit) wire.Event              { return noEvent }
func (basics) close(*edit)                            {}
func (basics) checkJoin() *wire.Error                 { return nil }
func (basics) forget(*edit, *seat)                    {}
func (basics) departed() []*seat                      { return nil }
func (basics) gainsOf(s *seat) []gain                 { return s.Gains }

func (basics) hidesMarks() bool                    { return false }
func (basics) unrecorded(t *table, _ Env) []result { return slices.Clone(t.InlineResults) }

func (basics) botMove(e *edit, bot *seat) wire.Command { return e.botGuess(bot, e.Round.game()) }

func (basics) suggest(t *table, _ *seat, _ Env) (any, *wire.Error) {
	return nil, t.refuseInMode(wire.Suggest)
}

func (basics) attemptOf(t *table, s *seat) (attempt, bool) { return t.Round.sharedAttempt(s), true }

func (basics) trailOf(t *table, _ string) trail {
	return trail{Used: t.Round.Used, Guessers: t.Round.Guessers, Refused: t.Round.Refused}
}

func (basics) report(t *table, asker *seat) (int, *wire.Error) { return 0, t.checkTeacher(asker) }

// mode is that of the latest round. Before the first, it has only the basics.
func (t *table) mode() mode {
	if t.Round == nil {
		return &classic{}
	}
	return t.Round.mode
}

// spec is that of the round under way, or else of the next one.
func (t *table) spec() modeSpec { return modes[t.Settings.Mode] }

func (t *table) refuseInMode(kind wire.CommandType) *wire.Error {
	return wire.Refuse(wire.BadRequest, "There is no %s in %s mode.", kind, t.Round.Mode).Because(wire.WrongMode)
}
