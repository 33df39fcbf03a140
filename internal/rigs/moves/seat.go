// Package moves plays for the property tests, the simulation and the chaos tests.
// It goes by what a client is told: the room's view, the moves that the view
// lists, and the player's own board. So a new mode needs no change here beyond a
// place in Modes.
package moves

import (
	"slices"

	"hangmand/internal/wire"
)

// Seat is what one player knows.
type Seat struct {
	Room  *wire.Room
	ID    string      // empty for a watcher
	Board *wire.Board // nil if they have none, or have yet to ask for it
}

// Hosts reports whether the player is the room's host.
func (s Seat) Hosts() bool { return s.ID != "" && s.ID == s.Room.Host }

// Player returns the seat as the others see it, or the zero Player.
func (s Seat) Player() wire.Player {
	if i := slices.IndexFunc(s.Room.Players, func(p wire.Player) bool { return p.ID == s.ID }); i >= 0 {
		return s.Room.Players[i]
	}
	return wire.Player{}
}

// InRound reports whether a room has a round that is not over.
func InRound(room *wire.Room) bool { return room.Phase == wire.Playing || room.Phase == wire.Setting }

// Due returns what the room needs from this player for play to go on, or "".
func (s Seat) Due() wire.CommandType {
	switch {
	case s.ID == "":
		return ""
	case s.Player().Idle:
		return wire.Back
	case s.Hosts() && s.Room.Paused:
		return wire.Unpause
	case s.Hosts() && !InRound(s.Room):
		return wire.Start
	case s.Board == nil && len(s.Room.Progress[s.ID].Moves) > 0:
		return wire.AskBoard
	case s.Awaited() != "" || !s.Hosts() || s.othersAwaited():
		return s.Awaited()
	case s.Room.Round.Words > 0:
		return wire.Finish
	case s.Room.Settings.HoldVote && len(s.Room.Round.Moves[wire.Vote]) > 0:
		return wire.SkipTurn
	}
	return ""
}

// Awaited returns the move that the round is waiting for from this player, or "".
// Nobody waits for a vote to be changed, or for a solve outside the last call.
func (s Seat) Awaited() wire.CommandType {
	if !InRound(s.Room) || s.ID == "" {
		return ""
	}
	if s.Room.Round.LastCall && s.Room.May(s.ID, wire.Solve) {
		return wire.GiveUp
	}
	for _, move := range []wire.CommandType{wire.SetWord, wire.Guess, wire.Vote, wire.Next} {
		if s.Room.May(s.ID, move) && (move != wire.Vote || !s.hasVoted()) {
			return move
		}
	}
	return ""
}

func (s Seat) hasVoted() bool {
	if voted := s.Room.Progress[s.ID].Voted; voted != nil {
		return *voted
	}
	return slices.ContainsFunc(s.Room.Round.Votes, func(t wire.Tally) bool { return slices.Contains(t.Players, s.ID) })
}

func (s Seat) othersAwaited() bool {
	return slices.ContainsFunc(s.Room.Players, func(p wire.Player) bool {
		return p.Connected && !p.Idle && Seat{Room: s.Room, ID: p.ID}.Awaited() != ""
	})
}

// PlayedOut reports whether the player has finished every word of a round that
// has several. Such a round stays open for the others.
func (s Seat) PlayedOut() bool {
	done := s.Room.Progress[s.ID].Done
	return done != nil && *done == s.Room.Round.Words
}

// tiles returns the board that the player guesses on: their own, or the room's.
func (s Seat) tiles() (mask, used []string) {
	switch {
	case s.Board != nil && s.Board.Mask != nil:
		return s.Board.Mask, s.Board.Used
	case s.Room.Round != nil:
		return s.Room.Round.Mask, s.Room.Round.Used
	}
	return nil, nil
}
