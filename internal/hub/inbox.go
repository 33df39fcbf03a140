package hub

import (
	"sync"

	"hangmand/internal/store"
)

// maxNotices bounds a busy room's backlog; beyond it, one reload is cheaper.
const maxNotices = 256

// mail is all that reached a room while it was busy.
type mail struct {
	requests []*request
	hungUp   []*member
	notices  []store.Notice
	swap     *swap

	reload bool // the store may be ahead of the cache
	report bool // the stored room may be wrong about who is here
	relist bool // the public listing will soon expire
}

// inbox is the only way in which other goroutines reach a live room. Putting
// something in never blocks, and the room takes all that is waiting at once.
type inbox struct {
	ready chan struct{} // holds one signal while there is mail

	mu     sync.Mutex
	mail   mail
	closed bool
}

// post reports whether the room took the request.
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

func (in *inbox) askReload() { in.put(func(m *mail) { m.reload = true }) }
func (in *inbox) askReport() { in.put(func(m *mail) { m.report = true }) }
func (in *inbox) askRelist() { in.put(func(m *mail) { m.relist = true }) }

func (in *inbox) notify(notice store.Notice) {
	in.put(func(m *mail) {
		if notice.ID == 0 || len(m.notices) == maxNotices {
			m.reload = true
		} else {
			m.notices = append(m.notices, notice)
		}
	})
}

// wake asks for a step, for whatever is due.
func (in *inbox) wake() { in.put(func(*mail) {}) }

// put changes the mail and wakes the room, unless it has ended.
func (in *inbox) put(change func(*mail)) {
	in.mu.Lock()
	defer in.mu.Unlock()
	if in.closed {
		return
	}
	change(&in.mail)
	select {
	case in.ready <- struct{}{}:
	default: // the room is already due to look
	}
}

// take empties the inbox.
func (in *inbox) take() mail {
	in.mu.Lock()
	defer in.mu.Unlock()
	m := in.mail
	in.mail = mail{}
	select {
	case <-in.ready: // it was for the mail that is taken now
	default:
	}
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
	defer in.mu.Unlock()
	in.closed = true
	return in.mail
}
