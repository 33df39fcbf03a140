package socket

import (
	"errors"
	"io"
	"os"
	"slices"
	"time"
	"unicode/utf8"

	"github.com/gobwas/ws"

	"hangmand/internal/stack"
	"hangmand/internal/wire"
)

var (
	errBinary  = errors.New("a binary message")
	errTooBig  = errors.New("a message over the limit")
	errBadUTF8 = errors.New("a message that is not UTF-8")
	errGoodbye = errors.New("the peer's close frame")
)

// Read waits for the peer, and returns the text message that it sends. It reports
// false for a ping or a pong, and for anything that closes the socket.
func (s *Socket) Read() ([]byte, bool) {
	// A socket spends its life in this call. Waiting here, and not deep in the
	// parser, lets a new goroutine keep Go's smallest stack.
	_, err := s.in.Peek(1)
	stack.Grow[[12 << 10]byte]() // enough for the command and the step of its room
	var message []byte
	if err == nil {
		message, err = s.readMessage()
	}
	if err != nil {
		s.closeFor(err)
	}
	return message, message != nil
}

func (s *Socket) closeFor(err error) {
	s.readError = err
	switch {
	case errors.Is(err, errOverhead):
		s.Expel(Floods)
	case errors.Is(err, os.ErrDeadlineExceeded):
		s.Expel(WritesSlowly)
	case errors.Is(err, errBinary):
		s.Close(wire.CloseBinary)
	case errors.Is(err, errTooBig):
		s.Close(wire.CloseTooBig)
	case errors.Is(err, errBadUTF8):
		s.Close(wire.CloseBadUTF8)
	default:
		s.Close(wire.CloseProtocol) // if it was the connection that failed, nobody hears this
	}
}

// readMessage reads the frames of one message, and answers any control frames
// among them. For a control frame that comes alone it returns nil.
func (s *Socket) readMessage() (message []byte, _ error) {
	if deadline := s.acceptor.MessageDeadline; deadline > 0 && !s.hasShortFrame() {
		_ = s.conn.SetReadDeadline(time.Now().Add(deadline)) // fails only once closed, and then so does the read
		defer func() { _ = s.conn.SetReadDeadline(time.Time{}) }()
	}
	for state := ws.StateServerSide; ; state = state.Set(ws.StateFragmented) {
		header, err := ws.ReadHeaderBuffer(s.in, s.header[:])
		if err == nil {
			err = ws.CheckHeader(header, state)
		}
		switch {
		case err != nil:
		case header.OpCode.IsControl():
			err = s.answerControl(header)
		case header.OpCode == ws.OpBinary:
			err = errBinary
		case header.Length > int64(wire.MaxMessageBytes-len(message)):
			err = errTooBig
		default:
			message, err = s.appendPayload(message, header)
		}
		switch {
		case err != nil || message == nil:
			return nil, err
		case header.OpCode.IsControl() || !header.Fin:
		case !utf8.Valid(message):
			return nil, errBadUTF8
		default:
			s.overhead.Add(-int64(len(message) + framingPerMessage))
			return message, nil
		}
	}
}

// hasShortFrame reports whether a final frame with the shortest header has arrived
// whole, as nearly every command does. Reading it cannot block.
func (s *Socket) hasShortFrame() bool {
	const finalBit, lengthBits, headerSize = 0x80, 0x7f, 6
	arrived, _ := s.in.Peek(s.in.Buffered())
	return len(arrived) >= headerSize && arrived[0]&finalBit != 0 &&
		arrived[1]&lengthBits <= ws.MaxControlFramePayloadSize && len(arrived) >= headerSize+int(arrived[1]&lengthBits)
}

// appendPayload takes memory as the bytes arrive, not when a header claims them.
// Its result is never nil.
func (s *Socket) appendPayload(message []byte, header ws.Header) ([]byte, error) {
	if message == nil {
		message = []byte{}
	}
	start, end := len(message), len(message)+int(header.Length)
	for have := start; have < end; have = len(message) {
		next := min(end, 2*have+readBufferSize)
		message = slices.Grow(message, next-have)[:next]
		if _, err := io.ReadFull(s.in, message[have:]); err != nil {
			return nil, err
		}
	}
	ws.Cipher(message[start:], header.Mask, 0)
	return message, nil
}

func (s *Socket) answerControl(header ws.Header) error {
	payload, err := s.appendPayload(nil, header)
	switch {
	case err != nil || header.OpCode == ws.OpPong:
		return err
	case header.OpCode == ws.OpPing:
		if s.out.sendControl(ws.OpPong, payload) != nil {
			s.Abort()
		}
		return nil
	}
	code, reason := ws.ParseCloseFrameData(payload)
	if len(payload) == 0 {
		code = ws.StatusNoStatusRcvd
	} else if err := ws.CheckCloseFrameData(code, reason); err != nil {
		return err
	}
	s.close(wire.CloseCode(code), reason)
	return errGoodbye
}

// Finish ends a closing socket, from the goroutine that reads it. It first takes
// what the peer still sends: unread input would reset the connection, perhaps
// before the peer had read the close frame.
func (s *Socket) Finish() {
	for s.readError == nil {
		s.Read()
	}
	if !errors.Is(s.readError, errGoodbye) && !errors.Is(s.readError, errOverhead) {
		// The frames can no longer be told apart, so ask the peer to hang up.
		go s.hangUpAfterWriting()
		_, _ = io.Copy(io.Discard, s.conn.Conn)
	}
	<-s.written
	s.timer.Stop()
	s.Abort()
}

func (s *Socket) hangUpAfterWriting() {
	<-s.written
	if tcp, ok := s.conn.Conn.(interface{ CloseWrite() error }); ok {
		_ = tcp.CloseWrite() // fails only if the peer has gone
	}
}
