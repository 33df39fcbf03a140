package client

import (
	"errors"
	"reflect"
	"slices"
	"time"

	"hangmand/internal/wire"
)

// Events are the same for everyone, so they never carry the player's own board.
// It comes in a welcome, a sync, or the ok of one of these commands.
var answeredWithBoard = []wire.CommandType{wire.Guess, wire.Solve, wire.Vote, wire.Next, wire.WriteWord, wire.AskBoard}

// Board returns what only this player may see, or nil if there is no such thing.
func (s *Session) Board() *wire.Board {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.board
}

// noteBoardChange runs after each event. If the event has changed the player's
// board, it asks the server for the new one. It need not ask after the player's
// own move, whose ok will bring it.
func (s *Session) noteBoardChange(before wire.Room, event wire.Event) {
	newRound := before.RoundNumber() != s.room.RoundNumber()
	entry, dealtIn := s.room.Progress[s.you]
	wrote := hasWritten(s.room, s.you)
	hasBoard := dealtIn || wrote
	if newRound || !hasBoard {
		s.board, s.boardDue, s.boardSince = nil, false, s.seq
	}
	ownMove := event.Player == s.you && s.pending != nil && slices.Contains(answeredWithBoard, s.pending.cmd.Type)
	switch {
	case !hasBoard:
	case ownMove && !newRound:
		s.boardDue = true
	case newRound || wrote != hasWritten(before, s.you) || !reflect.DeepEqual(entry, before.Progress[s.you]):
		s.boardDue = true
		s.asking.Go(s.askForBoard)
	}
}

func hasWritten(room wire.Room, player string) bool {
	return slices.ContainsFunc(room.Players, func(p wire.Player) bool { return p.ID == player && p.Wrote })
}

// takeBoard keeps the board that an ok brings, and reports whether the board may have changed.
func (s *Session) takeBoard(ok wire.Message) bool {
	if ok.Seq < s.boardSince { // events may overtake the answer to a query
		return false
	}
	c := s.pending
	expected := s.boardDue && c != nil && c.cmd.ID == ok.ID && slices.Contains(answeredWithBoard, c.cmd.Type)
	if ok.Board == nil && !expected {
		return false
	}
	s.board, s.boardDue = ok.Board, false
	return true
}

func (s *Session) askForBoard() {
	for {
		_, err := s.Do(s.ctx, wire.Command{Type: wire.AskBoard})
		refusal, refused := errors.AsType[*wire.Error](err)
		if !refused || refusal.Code != wire.RateLimited {
			return
		}
		select {
		case <-time.After(max(resendAfter, time.Duration(refusal.RetryAfter)*time.Millisecond)):
		case <-s.ctx.Done():
			return
		}
	}
}
