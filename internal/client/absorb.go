package client

import (
	"fmt"

	"hangmand/internal/wire"
)

// absorb applies a message to what the session knows, and only then hands a reply
// to the command that waits for it. So when Do returns, OnUpdate has already heard
// everything that the command changed.
func (s *Session) absorb(message wire.Message) error {
	update, err := s.fold(message)
	if update != nil {
		s.tell(*update)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if c := s.pending; c != nil && c.cmd.ID == message.ID && c.answer(message) {
		s.pending = nil
	}
	return err
}

// fold updates the room and the board. It returns nil for a message that changes nothing.
func (s *Session) fold(message wire.Message) (*Update, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	switch message.Type {
	case wire.TypeWelcome, wire.TypeSync:
		if message.Room == nil {
			return nil, fmt.Errorf("a %s came with no room", message.Type)
		}
		if message.Type == wire.TypeWelcome {
			s.you = message.You
		}
		s.room, s.seq, s.pass, s.lastID = *message.Room, message.Seq, message.Pass, max(s.lastID, message.LastID)
		s.board, s.boardDue, s.boardSince = message.Board, false, s.seq
	case wire.TypeEvent:
		if message.Seq != s.seq+1 {
			return nil, fmt.Errorf("event %d came after event %d", message.Seq, s.seq)
		}
		before := s.room
		s.room.Apply(message.Patch, message.Merge)
		s.seq = message.Seq
		s.noteBoardChange(before, message.Event)
	case wire.TypeOutage: // it changes nothing here, but whoever asked for it wants to hear
	default:
		if message.Type != wire.TypeOK || !s.takeBoard(message) {
			return nil, nil
		}
	}
	return &Update{Message: message, Room: s.room, Board: s.board, BoardDue: s.boardDue}, nil
}

func (s *Session) tell(update Update) {
	if s.cfg.OnUpdate != nil {
		s.cfg.OnUpdate(update)
	}
}
