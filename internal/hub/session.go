package hub

import (
	"crypto/rand"

	"hangmand/internal/room"
	"hangmand/internal/wire"
)

// Peer is the hub's end of one connection. No method may block.
type Peer interface {
	// Send queues a frame, which is shared and must not be changed.
	Send(frame []byte)
	// Close ends the connection after the frames already queued.
	Close(code wire.CloseCode)
	// MayCreateRoom counts one new room against the connection's limits.
	MayCreateRoom() *wire.Error
}

// Session is one connection's place in the hub. It is not safe for concurrent
// use: handling one command at a time is what keeps the replies in order.
type Session struct {
	hub  *Hub
	peer Peer
	link room.Link
	done chan struct{} // signals the end of each request

	// spareToken serves entries that bring no token. It outlives a failed entry,
	// so that resending one whose outcome was unknown finds the same seat.
	spareToken string

	room   *liveRoom // nil outside a room
	member *member
}

// Connect opens a session, which the caller must Close.
func (h *Hub) Connect(peer Peer) *Session {
	return &Session{
		hub:  h,
		peer: peer,
		link: room.Link{Node: h.lease.Node(), Conn: h.lastConn.Add(1)},
		done: make(chan struct{}, 1),
	}
}

// InRoom reports whether the session holds a seat or watches.
func (s *Session) InRoom() bool { return s.room != nil }

// Handle runs one command. It either sends the reply to the peer, or returns
// the refusal for the caller to send.
func (s *Session) Handle(cmd wire.Command) *wire.Error {
	switch {
	case cmd.Type == wire.Ping:
		s.peer.Send(wire.EncodePong(cmd.ID, s.hub.lease.Now()))
		return nil
	case cmd.Type.Class() == wire.Entering:
		return s.enter(cmd)
	case s.room == nil:
		return notInRoom()
	case cmd.Type.Class() == wire.Asking:
		return s.ask(cmd)
	case s.member.watching() && cmd.Type != wire.Leave:
		return notInRoom()
	}
	refusal := s.submit(s.room, &request{cmd: cmd, member: s.member})
	if refusal == nil && cmd.Type == wire.Leave && s.member.left {
		s.hub.release(s.room)
		s.room, s.member = nil, nil
	}
	return refusal
}

// Close tells the room that the connection is gone, which starts a seat's grace.
func (s *Session) Close() {
	if s.room != nil {
		s.room.inbox.hangUp(s.member)
		s.hub.release(s.room)
		s.room, s.member = nil, nil
	}
}

// ask answers a query here rather than in the room's goroutine, so that a slow
// answer delays no guess.
func (s *Session) ask(cmd wire.Command) *wire.Error {
	req := &request{cmd: cmd, member: s.member}
	if refusal := s.submit(s.room, req); refusal != nil {
		return refusal
	}
	result, refusal := req.state.Ask(s.member.player, cmd, req.env)
	if refusal == nil {
		s.peer.Send(wire.EncodeResult(cmd.ID, req.state.Seq(), result))
	}
	return refusal
}

func (s *Session) enter(cmd wire.Command) *wire.Error {
	if s.room != nil {
		return wire.Refuse(wire.AlreadyInRoom, "You are already in a room. Leave it first.")
	}
	if cmd.Token == "" && cmd.Type != wire.Resume {
		if s.spareToken == "" {
			s.spareToken = rand.Text()
		}
		cmd.Token = s.spareToken
	}
	if !watches(cmd) {
		if refusal := room.CheckEntry(entryOf(cmd, s.link)); refusal != nil {
			return refusal
		}
	}
	if !s.hub.lease.Up() {
		return unavailable()
	}
	switch cmd.Type {
	case wire.Create:
		return s.create(cmd)
	case wire.Quick:
		return s.quickMatch(cmd)
	}
	code, ok := readCode(cmd.Room)
	if !ok {
		return roomNotFound()
	}
	return s.enterRoom(code, cmd)
}

func (s *Session) enterRoom(code string, cmd wire.Command) *wire.Error {
	r := s.hub.hold(code)
	if r == nil {
		return unavailable()
	}
	m := &member{peer: s.peer, link: s.link}
	if refusal := s.submit(r, &request{cmd: cmd, member: m}); refusal != nil {
		s.hub.release(r)
		return refusal
	}
	s.room, s.member, s.spareToken = r, m, ""
	return nil
}

// submit hands a request to the room's goroutine and waits for its end.
func (s *Session) submit(r *liveRoom, req *request) *wire.Error {
	req.done = s.done
	if !r.inbox.post(req) {
		return unavailable()
	}
	<-s.done
	return req.refusal
}

func watches(cmd wire.Command) bool { return cmd.Type == wire.Join && cmd.Watch }

func entryOf(cmd wire.Command, link room.Link) room.Entry {
	return room.Entry{Kind: cmd.Type, Name: cmd.Name, Token: cmd.Token, Link: link}
}
