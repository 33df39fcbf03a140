package client

import (
	"testing"

	"hangmand/internal/wire"
)

func TestABoardThatAnEventOvertookIsNotKept(t *testing.T) {
	s := &Session{seq: 4}
	for _, message := range []wire.Message{
		{Type: wire.TypeEvent, Seq: 5}, // after which the player has no board
		{Type: wire.TypeOK, Seq: 4, Board: &wire.Board{Outcome: wire.Lost}},
	} {
		if err := s.absorb(message); err != nil {
			t.Fatal(err)
		}
	}
	if s.Board() != nil {
		t.Errorf("the session kept %+v", s.Board())
	}
}
