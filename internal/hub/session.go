package hub

import (
	"crypto/rand"
	"time"

	"hangmand/internal/room"
	"hangmand/internal/wire"
)

// Session is one connection's place in the hub. It is not safe for concurrent
// use: handling one command at a time is what keeps the replies in order.
type Session struct {
	hub  *Hub
	peer Peer
	link room.Link
	done chan *result

	// spareToken is for an entry that brings no token. It is kept after a failure:
	// the entry may have been stored, and a resent one must find the same seat.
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
		done: make(chan *result, 1),
	}
}

// InRoom reports whether the session holds a seat or watches.
func (s *Session) InRoom() bool { return s.room != nil }

// Player returns the id of the session's seat, or "" if it has none.
func (s *Session) Player() string {
	if s.member == nil {
		return ""
	}
	return s.member.player
}

// Handle runs one command, and returns once the peer has its Reply. If that was
// a refusal, it returns that too.
func (s *Session) Handle(cmd wire.Command) *wire.Error {
	refusal := s.run(cmd)
	if refusal != nil {
		s.peer.Reply(Reply{To: cmd.Type, ID: cmd.ID, Refusal: refusal})
	}
	return refusal
}

func (s *Session) run(cmd wire.Command) *wire.Error {
	switch {
	case cmd.Type == wire.Ping:
		s.peer.Reply(Reply{To: cmd.Type, Frame: wire.EncodePong(cmd.ID, s.hub.lease.Now())})
		return nil
	case cmd.Type.Class() == wire.Entering:
		return s.enter(cmd)
	case s.room == nil:
		return notInRoom()
	case cmd.Type.Class() == wire.Asking:
		return s.ask(cmd)
	case s.member.watching() && cmd.Type == wire.Vote:
		return s.submit(s.room, s.member, cmd).refusal
	case s.member.watching() && cmd.Type != wire.Leave:
		return notInRoom()
	}
	res := s.act(cmd)
	if res.refusal == nil && cmd.Type == wire.Leave && res.left {
		s.hub.release(s.room)
		s.room, s.member = nil, nil
	}
	return res.refusal
}

// Close tells the room that the connection is gone, which starts a seat's grace.
func (s *Session) Close() {
	if s.room != nil {
		s.room.inbox.hangUp(s.member)
		s.hub.release(s.room)
		s.room, s.member = nil, nil
	}
}

// ask answers a query here rather than in the room's step, so that a slow
// answer delays no guess.
func (s *Session) ask(cmd wire.Command) *wire.Error {
	res := s.submit(s.room, s.member, cmd)
	if res.refusal != nil {
		return res.refusal
	}
	if refusal := s.loadResults(cmd, &res); refusal != nil {
		return refusal
	}
	defer chargeSince(time.Now(), s.peer)
	if cmd.Type == wire.AskBoard {
		board := res.state.Board(s.member.player, res.env)
		s.peer.Reply(Reply{To: cmd.Type, Frame: wire.EncodeOK(cmd.ID, res.state.Seq(), board)})
		return nil
	}
	answer, refusal := res.state.Ask(s.member.player, cmd, res.env)
	if refusal == nil {
		s.peer.Reply(Reply{To: cmd.Type, Frame: wire.EncodeResult(cmd.ID, res.state.Seq(), answer)})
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
		if refusal := room.CheckEntry(entryOf(cmd, s.link, "")); refusal != nil {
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
	m := &member{peer: s.peer, address: s.peer.Address(), link: s.link}
	if refusal := s.submit(r, m, cmd).refusal; refusal != nil {
		s.hub.release(r)
		return refusal
	}
	s.room, s.member, s.spareToken = r, m, ""
	return nil
}

// submit hands a command to the room and waits for the result.
func (s *Session) submit(r *liveRoom, m *member, cmd wire.Command) result {
	req := &request{cmd: cmd, member: m, done: s.done}
	var err error
	if watches(cmd) {
		req.sighting, err = r.precheck.sight(&r.cache)
	}
	if err != nil || !r.inbox.post(req) {
		return result{refusal: unavailable()}
	}
	return *<-s.done
}

func watches(cmd wire.Command) bool { return cmd.Type == wire.Join && cmd.Watch }

func entryOf(cmd wire.Command, link room.Link, address string) room.Entry {
	return room.Entry{
		Kind: cmd.Type, Name: cmd.Name, Token: cmd.Token, Link: link,
		Address: address, Avatar: cmd.Avatar, AnyName: cmd.AnyName,
	}
}
