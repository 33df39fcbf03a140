package socket

import (
	"context"
	"errors"
	"io"
	"time"
	"unicode/utf8"

	"github.com/coder/websocket"

	"hangmand/internal/wire"
)

// Read returns the next text message, or closes the socket and reports false.
func (s *Socket) Read() ([]byte, bool) {
	kind, reader, err := s.ws.Reader(context.Background())
	var message []byte
	if err == nil && kind == websocket.MessageText {
		message, err = s.readRest(reader)
	}
	switch {
	case errors.Is(err, errOverhead):
		s.Expel(Floods)
	case err != nil:
		s.Expel(WritesSlowly) // after any other failure, the peer is not there to hear it
	case kind != websocket.MessageText:
		s.Close(wire.CloseBinary)
	case len(message) > wire.MaxMessageBytes:
		s.Close(wire.CloseTooBig)
	case !utf8.Valid(message):
		s.Close(wire.CloseBadUTF8)
	default:
		s.overhead.Add(-int64(len(message) + framingPerMessage))
		return message, true
	}
	return nil, false
}

func (s *Socket) readRest(reader io.Reader) ([]byte, error) {
	if deadline := s.acceptor.MessageDeadline; deadline > 0 {
		_ = s.raw.SetReadDeadline(time.Now().Add(deadline)) // fails only once closed, and then so does the read
		defer func() { _ = s.raw.SetReadDeadline(time.Time{}) }()
	}
	return io.ReadAll(io.LimitReader(reader, wire.MaxMessageBytes+1))
}
