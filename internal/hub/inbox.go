package hub

import (
	"sync"

	"hangmand/internal/room"
	"hangmand/internal/store"
	"hangmand/internal/wire"
)

// maxNotices bounds a busy room's backlog; beyond it, one reload is cheaper.
const maxNotices = 256

// request is one command on its way through a room. Its session waits on done,
// so a room never has more requests than connections.
type request struct {
	cmd    wire.Command
	member *member
	done   chan<- struct{} // nil once signalled

	refusal *wire.Error
	state   *room.State // after the command
	env     room.Env    // for a query
	player  string      // the seat that an entry took
	events  int         // how many of the draft's events precede the reply
}

// finish lets the session go on. It does nothing the second time.
func (req *request) finish(refusal *wire.Error) {
	if done := req.done; done != nil {
		req.done, req.refusal = nil, refusal
		done <- struct{}{}
	}
}

// chores are things for a room to do once, however often it is reminded.
type chores uint8

const (
	reload chores = 1 << iota // the cache may be behind the store
	attend                    // the state may disagree with the sockets on who is here
	relist                    // the public listing needs renewing
)

// mail is all that reached a room while it was busy.
type mail struct {
	requests []*request
	hungUp   []*member
	notices  []store.Notice
	chores   chores
}

// inbox is the only way into a live room's goroutine. Nothing on it blocks.
type inbox struct {
	awake chan struct{}

	mu     sync.Mutex
	mail   mail
	closed bool
}

func (in *inbox) post(req *request) (delivered bool) {
	in.put(func(m *mail) {
		m.requests = append(m.requests, req)
		delivered = true
	})
	return delivered
}

func (in *inbox) hangUp(gone *member) {
	in.put(func(m *mail) { m.hungUp = append(m.hungUp, gone) })
}

func (in *inbox) remind(c chores) {
	in.put(func(m *mail) { m.chores |= c })
}

func (in *inbox) notify(notice store.Notice) {
	in.put(func(m *mail) {
		if notice.ID == 0 || len(m.notices) == maxNotices {
			m.chores |= reload
		} else {
			m.notices = append(m.notices, notice)
		}
	})
}

func (in *inbox) put(add func(*mail)) {
	in.mu.Lock()
	if !in.closed {
		add(&in.mail)
	}
	in.mu.Unlock()
	in.wake()
}

func (in *inbox) wake() {
	select {
	case in.awake <- struct{}{}:
	default:
	}
}

func (in *inbox) take() mail {
	in.mu.Lock()
	defer in.mu.Unlock()
	m := in.mail
	in.mail = mail{}
	return m
}

func (in *inbox) takeRequests() []*request {
	in.mu.Lock()
	defer in.mu.Unlock()
	requests := in.mail.requests
	in.mail.requests = nil
	return requests
}

// close refuses further mail and returns what was waiting.
func (in *inbox) close() mail {
	in.mu.Lock()
	in.closed = true
	in.mu.Unlock()
	return in.take()
}
