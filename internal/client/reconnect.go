package client

import (
	"context"
	"errors"
	"math/rand/v2"
	"sync"
	"time"

	"hangmand/internal/wire"
)

const (
	entryTimeout = 15 * time.Second
	pingEvery    = 10 * time.Second // and how long the pong may take
	firstBackoff = 50 * time.Millisecond
	maxBackoff   = 2 * time.Second

	// entryID can never be mistaken for one of Do's ids, which count up from 1.
	entryID = wire.MaxCommandID
)

// run reads one connection after another, until the session ends.
func (s *Session) run(conn *Conn) {
	defer close(s.done)
	defer s.asking.Wait()
	for {
		err := s.read(conn)
		s.mu.Lock()
		s.conn = nil
		s.mu.Unlock()
		if code := CloseCode(err); code.Final() {
			s.end(&DismissedError{code})
		}
		if s.ctx.Err() != nil {
			return
		}
		if conn, err = s.reconnect(err); err != nil {
			s.end(err)
			return
		}
	}
}

// reconnect tries at once and then with growing, jittered pauses, until the
// session is back or has been turned away for good. When the server only asked
// it to move to another node, OnUpdate hears of a loss only if the first try fails.
func (s *Session) reconnect(cause error) (*Conn, error) {
	report := sync.OnceFunc(func() { s.tell(Update{Room: s.Room(), Board: s.Board(), Lost: cause}) })
	if !errors.Is(cause, errRegroup) {
		report()
	}
	code := s.Room().Code
	entry := wire.Command{Type: wire.Resume, Room: code, Token: s.cfg.Entry.Token}
	if s.cfg.Entry.Watch {
		entry = wire.Command{Type: wire.Join, Room: code, Watch: true, Pass: s.pass}
	}
	for backoff := firstBackoff; ; backoff = min(2*backoff, maxBackoff) {
		conn, err := s.connect(s.ctx, entry)
		pause := backoff/2 + rand.N(backoff/2)
		refusal, _ := errors.AsType[*wire.Error](err)
		switch {
		case err == nil:
			return conn, nil
		case isNodesFault(err):
		case refusal.Code == wire.RateLimited:
			pause += time.Duration(refusal.RetryAfter) * time.Millisecond
		case entry.Type == wire.Resume && s.mayRejoin(refusal):
			entry.Type, entry.Name = wire.Join, s.cfg.Entry.Name
		default:
			return nil, err
		}
		report()
		select {
		case <-time.After(pause):
		case <-s.ctx.Done():
			return nil, s.Err()
		}
	}
}

// isNodesFault reports whether an entry that failed might succeed on another node.
func isNodesFault(err error) bool {
	refusal, refused := errors.AsType[*wire.Error](err)
	return !refused || refusal.Code == wire.Unavailable
}

// mayRejoin reports whether the seat was lost by accident: given away during a
// long absence, or rewound by the store.
func (s *Session) mayRejoin(refusal *wire.Error) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	leaving := s.pending != nil && s.pending.cmd.Type == wire.Leave
	return refusal.Code == wire.BadToken && refusal.Reason == "" && s.cfg.Entry.Name != "" && !leaving
}

// connect dials the next node and enters the room through it.
func (s *Session) connect(ctx context.Context, entry wire.Command) (*Conn, error) {
	ctx, cancel := context.WithTimeout(ctx, entryTimeout)
	defer cancel()
	url := s.cfg.URLs[s.dials%len(s.cfg.URLs)]
	s.dials++
	// A URL that names the room leads to the room's node. Watchers leave the name out,
	// to spread over all nodes. So does a retry, in case that node is the broken one.
	named := entry.Room != "" && !entry.Watch && !s.namedInVain
	if named {
		url = namingRoom(url, entry.Room)
	}
	s.namedInVain = named // cleared below, once the welcome has come
	// Moving to the room's node takes a proxy. Several URLs mean that there is none.
	entry.Regroup = entry.Room == "" && len(s.cfg.URLs) == 1
	entry.Outages = s.cfg.Entry.Outages
	conn, err := Dial(ctx, url, s.cfg.HTTPClient)
	if err != nil {
		return nil, err
	}
	entry.ID = entryID
	_ = conn.Send(ctx, entry) // a server that has closed may still have said why
	reply, err := conn.Read(ctx)
	if err == nil && reply.Type != wire.TypeWelcome {
		err = &reply.Error
	}
	if err == nil {
		err = s.absorb(reply)
	}
	if err != nil {
		conn.Close()
		return nil, err
	}
	s.namedInVain = false
	s.mu.Lock()
	s.conn = conn
	s.mu.Unlock()
	s.sendPending()
	return conn, nil
}

// read handles a connection's messages until it fails.
func (s *Session) read(conn *Conn) error {
	ctx, cancel := context.WithCancel(s.ctx)
	pinger := make(chan struct{})
	go func() {
		defer close(pinger)
		conn.closeWhenSilent(ctx)
	}()
	defer func() {
		cancel()
		conn.Close()
		<-pinger
	}()
	for {
		message, err := conn.Read(context.Background()) // the pinger closes conn when the session ends
		if err == nil && message.Type == wire.TypeRegroup {
			return errRegroup
		}
		if err == nil {
			err = s.absorb(message)
		}
		if err != nil {
			return err
		}
	}
}

// closeWhenSilent closes the connection once a ping goes unanswered or ctx ends.
func (c *Conn) closeWhenSilent(ctx context.Context) {
	defer c.Close()
	for {
		select {
		case <-ctx.Done():
			return
		case <-time.After(pingEvery):
		}
		pingCtx, cancel := context.WithTimeout(ctx, pingEvery)
		err := c.ws.Ping(pingCtx)
		cancel()
		if err != nil {
			return
		}
	}
}
