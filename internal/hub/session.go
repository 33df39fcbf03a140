package hub

import (
	"cmp"
	"crypto/rand"
	"time"

	"hangmand/internal/room"
	"hangmand/internal/wire"
)

// Session is one connection's place in the hub. It takes the connection's commands
// to its room, and waits for the results. It is not safe for concurrent use:
// handling one command at a time is what keeps the replies in order.
type Session struct {
	hub  *Hub
	peer Peer
	link room.Link
	done chan *result

	// spareToken is for an entry that brings no token. It is kept after a failure:
	// the entry may have been stored, and a resent one must find the same seat.
	spareToken string
	// lastPass is kept after a watcher leaves, so that coming back brings no second vote.
	lastPass string

	room   *liveRoom // nil outside a room
	member *member
}

// Connect opens a session, which the caller must Close once.
func (h *Hub) Connect(peer Peer) *Session {
	h.sessions.Add(1)
	return &Session{
		hub:  h,
		peer: peer,
		link: room.Link{Node: h.lease.Node(), Conn: h.lastConn.Add(1)},
		done: make(chan *result, 1),
	}
}

// Close tells the room that the connection is gone, which starts a seat's grace.
func (s *Session) Close() {
	defer s.hub.sessions.Add(-1)
	if s.room != nil {
		s.room.inbox.hangUp(s.member)
		s.exitRoom()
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
	refusal := s.dispatch(cmd)
	if refusal != nil {
		s.peer.Reply(Reply{To: cmd.Type, ID: cmd.ID, Refusal: refusal})
	}
	return refusal
}

func (s *Session) dispatch(cmd wire.Command) *wire.Error {
	if s.room == nil && cmd.Type != wire.Ping {
		s.hub.lease.Refresh(s.hub.ctx) // the node may have been idle
	}
	switch {
	case cmd.Type == wire.Ping:
		s.peer.Reply(Reply{To: cmd.Type, Frame: wire.EncodePong(cmd.ID, s.hub.lease.Now())})
		return nil
	case cmd.Type.Class() == wire.Entering:
		return s.enter(cmd)
	case cmd.Type == wire.ShareDay:
		return s.shareDay(cmd)
	case s.room == nil:
		return notInRoom()
	case cmd.Type.Class() == wire.Asking:
		return s.ask(cmd)
	case s.member.watching() && cmd.Type != wire.Vote && cmd.Type != wire.Leave:
		return notInRoom()
	}
	return s.act(cmd)
}

// act runs a command that may change the room, such as a guess. The room itself
// sends the ok, so that it follows the command's events.
func (s *Session) act(cmd wire.Command) *wire.Error {
	if list := cmd.Settings.Words(); (cmd.Type == wire.Configure || cmd.Type == wire.GiveList) && len(list) > 0 {
		return s.hub.withSpace(s.peer.Account(), s.room.code, len(encodeList(list)), func() *wire.Error {
			return s.submit(cmd).refusal
		})
	}
	res := s.submit(cmd)
	if res.refusal == nil && cmd.Type == wire.Leave && res.left {
		s.lastPass = s.member.pass.text
		s.exitRoom()
	}
	return res.refusal
}

// ask answers a query. The room only hands over its current state, and the answer
// is worked out on this goroutine, so that a slow one delays no guess.
func (s *Session) ask(cmd wire.Command) *wire.Error {
	res := s.submit(cmd)
	if res.refusal != nil {
		return res.refusal
	}
	player, state, env := s.member.player, res.state, res.env
	if state.NeedsResults(player, cmd) {
		// They are read after the state, so they may have one word more than it has, but never one less.
		var err error
		if env.Results, err = s.hub.loadResults(s.room.code, s.peer); err != nil {
			return unavailable() // if the room has just gone, its sockets are about to be told
		}
	}
	defer chargeSince(time.Now(), s.peer)
	if cmd.Type == wire.AskBoard {
		s.peer.Reply(Reply{To: cmd.Type, Frame: wire.EncodeOK(cmd.ID, state.Seq(), state.Board(player, env))})
		return nil
	}
	answer, refusal := state.Ask(player, cmd, env)
	if refusal == nil {
		s.peer.Reply(Reply{To: cmd.Type, Frame: wire.EncodeResult(cmd.ID, state.Seq(), answer)})
	}
	return refusal
}

// loadResults reads the results of a room's finished words, at the reader's cost.
func (h *Hub) loadResults(code string, reader Peer) (map[string][]byte, error) {
	pages, err := h.cfg.Store.Pages(h.ctx, code)
	if err != nil {
		return nil, err
	}
	if pages.Damaged > 0 {
		h.cfg.Log.Error("some stored results are damaged, and were left out of a report", "room", code, "pages", pages.Damaged)
	}
	reader.Spend(time.Duration(len(pages.ByName)) * pageCost)
	return pages.ByName, nil
}

// enter finds or makes the room that a command asks for, and enters it.
func (s *Session) enter(cmd wire.Command) *wire.Error {
	if s.room != nil {
		return wire.Refuse(wire.AlreadyInRoom, "You are already in a room. Leave it first.")
	}
	if cmd.Token == "" && cmd.Secret == "" && cmd.Type != wire.Resume {
		if s.spareToken == "" {
			s.spareToken = rand.Text()
		}
		cmd.Token = s.spareToken
	}
	if asksToWatch(cmd) {
		cmd.Pass = cmp.Or(cmd.Pass, s.lastPass)
	} else if refusal := checkEntry(cmd); refusal != nil {
		return refusal
	}
	if !s.hub.lease.Up() {
		return unavailable()
	}
	switch {
	case asksForToday(cmd):
		return s.enterToday(cmd)
	case cmd.Type == wire.Create:
		code, refusal := s.hub.create(s.peer, cmd)
		if refusal != nil {
			return refusal
		}
		return s.enterRoom(code, cmd)
	case cmd.Type == wire.Quick:
		return s.hub.quickMatch(s.peer, cmd, func(code string) *wire.Error { return s.enterRoom(code, cmd) })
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
	if cmd.Token == "" {
		cmd.Token = tokenFor(cmd.Secret, code)
	}
	s.room, s.member = r, s.newMember()
	if refusal := s.submit(cmd).refusal; refusal != nil {
		s.exitRoom()
		return refusal
	}
	s.spareToken = ""
	return nil
}

func (s *Session) newMember() *member {
	return &member{peer: s.peer, address: s.peer.Address(), link: s.link}
}

func (s *Session) exitRoom() {
	s.hub.release(s.room)
	s.room, s.member = nil, nil
}

// submit hands a command to the room and waits for the result.
func (s *Session) submit(cmd wire.Command) *result {
	req := &request{cmd: cmd, member: s.member, done: s.done}
	var err error
	switch {
	case asksToWatch(cmd):
		req.checked, err = s.room.precheck.check(&s.room.cache)
	case cmd.Type.ReadsResults():
		// The pages that matter are the sender's own, and only this session's commands write those.
		req.results, err = s.hub.loadResults(s.room.code, s.peer)
	}
	if err != nil || !s.room.inbox.post(req) {
		return &result{refusal: unavailable()}
	}
	return <-s.done
}

func asksToWatch(cmd wire.Command) bool { return cmd.Type == wire.Join && cmd.Watch }

// checkEntry refuses an entry that no room would accept, before it costs a call to the store.
func checkEntry(cmd wire.Command) *wire.Error {
	if cmd.Token == "" && cmd.Secret != "" {
		if refusal := room.CheckSecret(cmd.Secret); refusal != nil {
			return refusal
		}
		cmd.Token = tokenFor(cmd.Secret, "")
	}
	return room.CheckEntry(entryOf(cmd, room.Link{}, ""))
}

func entryOf(cmd wire.Command, link room.Link, address string) room.Entry {
	return room.Entry{
		Kind: cmd.Type, Name: cmd.Name, Token: cmd.Token, Link: link,
		Address: address, Avatar: cmd.Avatar, AnyName: cmd.AnyName, Secret: cmd.Secret != "",
		Player: cmd.Player, Pictures: cmd.Pictures,
	}
}
