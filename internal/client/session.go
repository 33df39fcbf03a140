package client

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"net/http"
	"sync"
	"time"

	"hangmand/internal/wire"
)

// resendAfter spaces the tries of a command that was answered unavailable.
const resendAfter = 100 * time.Millisecond

// ErrClosed is a session's Err after Close, or after it left its room.
var ErrClosed = errors.New("the session is closed")

// DismissedError is a session's Err when the server told it not to come back.
type DismissedError struct{ Code wire.CloseCode }

func (e *DismissedError) Error() string {
	switch e.Code {
	case wire.CloseReplaced:
		return "your seat was taken over on another device"
	case wire.CloseKicked:
		return "the host removed you from the room"
	default:
		return "the room is gone"
	}
}

// Config says where and how to enter a room.
type Config struct {
	URLs       []string     // socket URLs of one deployment, tried in turn
	HTTPClient *http.Client // may be nil
	Entry      wire.Command // create, join, quick or resume; needs no ID or Token

	// OnUpdate, if set, hears every welcome, event, sync and outage, each ok that
	// brings a board, and each loss of the connection, in order. It runs on the
	// session's reader, so it must not call Do.
	OnUpdate func(Update)
}

// Update is one step in what a session knows.
type Update struct {
	Message wire.Message // zero when Lost is set
	Room    wire.Room    // after the message; its slices and maps are never changed
	Lost    error        // the connection dropped, and the session is getting it back

	Board    *wire.Board // what only this player may see, or nil
	BoardDue bool        // Board is behind Room, and a later update will bring the new one
}

// Session is a place in a room. It is safe for concurrent use.
type Session struct {
	cfg  Config
	ctx  context.Context // ends with the session, whose error is its cause
	end  context.CancelCauseFunc
	done chan struct{}
	turn chan struct{} // held by the one command that is unanswered

	asking sync.WaitGroup // the session's own requests for the board

	// Owned by whoever is connecting or reading:
	dials       int
	namedInVain bool // the latest dial named the room, and got no welcome
	pass        string

	mu      sync.Mutex
	conn    *Conn // nil between connections
	room    wire.Room
	you     string
	seq     int64
	lastID  int64
	pending *call

	board      *wire.Board
	boardDue   bool
	boardSince int64 // a board from before this seq belongs to another round
}

type call struct {
	cmd     wire.Command
	replies chan wire.Message
	sentOn  *Conn // the connection on which it is still unanswered, if any
	copies  int   // how often it has been sent
}

// answer passes a reply to Do, replacing any earlier "unavailable" that Do has
// not read yet. It reports whether the outcome is now known.
func (c *call) answer(reply wire.Message) bool {
	// The server refused this copy without reading it, so an earlier copy may still have counted.
	// A lack of space is found only after reading, and may last for hours.
	if reply.Code == wire.RateLimited && reply.Reason != wire.TooMuchStored && c.copies > 1 {
		reply.Code = wire.Unavailable
	}
	c.sentOn = nil
	select {
	case <-c.replies:
	default:
	}
	c.replies <- reply
	return reply.Code != wire.Unavailable
}

// Enter connects and enters a room. ctx bounds only that; Close ends the
// session. A refusal comes back as a *wire.Error.
func Enter(ctx context.Context, cfg Config) (*Session, error) {
	if cfg.Entry.Token == "" && !cfg.Entry.Watch {
		cfg.Entry.Token = rand.Text()
	}
	s := &Session{cfg: cfg, done: make(chan struct{}), turn: make(chan struct{}, 1)}
	s.ctx, s.end = context.WithCancelCause(context.WithoutCancel(ctx))
	conn, err := s.connect(ctx, cfg.Entry)
	for err != nil && isNodesFault(err) && (s.dials < len(cfg.URLs) || s.namedInVain) {
		conn, err = s.connect(ctx, cfg.Entry)
	}
	if err != nil {
		s.end(err)
		return nil, err
	}
	go s.run(conn)
	return s, nil
}

// Room returns the room as the session last saw it.
func (s *Session) Room() wire.Room {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.room
}

// You returns the session's player id, which is empty for a watcher.
func (s *Session) You() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.you
}

// Done is closed when the session has ended for good.
func (s *Session) Done() <-chan struct{} { return s.done }

// Err says why the session ended.
func (s *Session) Err() error { return context.Cause(s.ctx) }

// Close ends the session without giving up its seat.
func (s *Session) Close() {
	s.end(ErrClosed)
	<-s.done
}

// Do numbers a command and sends it until its outcome is known, across outages
// and lost connections. It returns the ok or pong, or a refusal as a
// *wire.Error. If ctx ends first, the outcome stays unknown.
func (s *Session) Do(ctx context.Context, cmd wire.Command) (wire.Message, error) {
	select {
	case s.turn <- struct{}{}:
		defer func() { <-s.turn }()
	case <-ctx.Done():
		return wire.Message{}, ctx.Err()
	}
	c := &call{cmd: cmd, replies: make(chan wire.Message, 1)}
	s.mu.Lock()
	s.lastID++
	c.cmd.ID = s.lastID
	s.pending = c
	s.mu.Unlock()
	defer s.dropPending()

	s.sendPending()
	var resend <-chan time.Time
	for {
		select {
		case reply := <-c.replies:
			if reply.Code != wire.Unavailable {
				return s.conclude(cmd, reply)
			}
			resend = time.After(max(resendAfter, time.Duration(reply.RetryAfter)*time.Millisecond))
		case <-resend:
			s.sendPending()
		case <-s.done:
			return s.cutShort(c)
		case <-ctx.Done():
			return wire.Message{}, ctx.Err()
		}
	}
}

func (s *Session) conclude(cmd wire.Command, reply wire.Message) (wire.Message, error) {
	if reply.Type == wire.TypeError {
		return reply, &reply.Error
	}
	if cmd.Type == wire.Leave {
		s.Close()
	}
	return reply, nil
}

// cutShort ends a call whose session ended while it waited.
func (s *Session) cutShort(c *call) (wire.Message, error) {
	select {
	case reply := <-c.replies:
		return s.conclude(c.cmd, reply)
	default:
	}
	if refusal, ok := errors.AsType[*wire.Error](s.Err()); ok && refusal.Code == wire.BadToken && c.cmd.Type == wire.Leave {
		return wire.Message{Type: wire.TypeOK, ID: c.cmd.ID}, nil // the leave worked, but its ok was lost
	}
	return wire.Message{}, fmt.Errorf("%s: %w", c.cmd.Type, s.Err())
}

func (s *Session) dropPending() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.pending = nil
}

// sendPending never has two copies in flight on one connection, where the
// second might be accepted after the first was refused. It may fail silently:
// the reader notices a dead connection, and sends again on the next.
func (s *Session) sendPending() {
	s.mu.Lock()
	conn, c := s.conn, s.pending
	due := conn != nil && c != nil && c.sentOn != conn
	if due {
		c.sentOn = conn
		c.copies++
	}
	s.mu.Unlock()
	if due {
		_ = conn.Send(s.ctx, c.cmd)
	}
}
