package room

import "hangmand/internal/wire"

// mode is one way to play a round. It keeps no state of its own. The others
// embed classic, and override what they do differently.
type mode interface {
	// quorum is how many active players a round needs to start.
	quorum() int

	// deal gives a new round its word and its first turn.
	deal(e *edit) *wire.Error

	// plays reports whether a seat has a part in the round as it stands, present
	// or not.
	plays(t *table, s *seat) bool

	// awaits reports whether the next move is up to a seat that plays.
	awaits(t *table, s *seat) bool

	// move carries out, or refuses, a guess, solve, vote or setWord.
	move(e *edit, mover *seat, cmd wire.Command) *wire.Error

	// botMove decides on the move of a bot that is awaited.
	botMove(e *edit, bot *seat) wire.Command

	// endTurn goes on without the awaited move, and emits why: a timeout or a skip.
	endTurn(e *edit, why wire.Event)

	// settle runs before every event, and must not emit. It takes the round away
	// from those who can no longer play it.
	settle(e *edit)

	// followUp runs after an input's last event, and may add to them.
	followUp(e *edit)
}

var modes = map[wire.Mode]mode{
	wire.Classic:  classic{},
	wire.Versus:   versus{},
	wire.Setter:   setter{},
	wire.VoteMode: voting{},
	wire.Evil:     evil{},
}

// mode is that of the current round.
func (t *table) mode() mode { return modes[t.Round.Mode] }

func (t *table) hasQuorum() bool {
	players := t.count(func(s *seat) bool { return s.active() && !t.teaches(s) })
	return players >= modes[t.Settings.Mode].quorum()
}

// plays is mode.plays, which a teacher never does.
func (t *table) plays(s *seat) bool { return !t.teaches(s) && t.mode().plays(t, s) }

// canMove reports whether a seat plays and is there to do it.
func (t *table) canMove(s *seat) bool { return s.active() && t.plays(s) }

// awaits reports whether the round is waiting for this seat.
func (t *table) awaits(s *seat) bool { return t.mode().awaits(t, s) && t.canMove(s) }

func (t *table) refuseInMode(cmd wire.Command) *wire.Error {
	return wire.Refuse(wire.BadRequest, "There is no %s in %s mode.", cmd.Type, t.Round.Mode).Because(wire.WrongMode)
}
