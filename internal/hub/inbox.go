package hub

import (
	"sync"

	"hangmand/internal/stack"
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

// inbox is the only way into a live room. A room has no goroutine of its own, since
// an idle one's stack would cost more than its state. One at a time serves its mail.
type inbox struct {
	serve func(mail)

	mu     sync.Mutex
	mail   mail
	woken  bool // since the mail was last handed over
	busy   bool
	closed bool
}

// post reports whether the room took the request. An idle room's step runs on the
// caller's goroutine, which would otherwise only wait.
func (in *inbox) post(req *request) (delivered bool) {
	wasIdle := in.add(func(m *mail) {
		m.requests = append(m.requests, req)
		delivered = true
	})
	if wasIdle {
		in.work()
	}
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

func (in *inbox) put(change func(*mail)) {
	if in.add(change) {
		go in.workOnNewStack()
	}
}

// add changes the mail. If the room was idle, the caller must see that work is called.
func (in *inbox) add(change func(*mail)) (wasIdle bool) {
	in.mu.Lock()
	defer in.mu.Unlock()
	if in.closed {
		return false
	}
	change(&in.mail)
	wasIdle = !in.busy
	in.woken, in.busy = true, true
	return wasIdle
}

func (in *inbox) workOnNewStack() {
	stack.Grow[[10 << 10]byte]()
	in.work()
}

// work hands over the mail, and leaves what came meanwhile to a new goroutine: this
// one may have a socket to get back to.
func (in *inbox) work() {
	in.mu.Lock()
	m := in.mail
	in.mail, in.woken = mail{}, false
	in.mu.Unlock()

	in.serve(m)

	in.mu.Lock()
	defer in.mu.Unlock()
	if in.busy = in.woken && !in.closed; in.busy {
		go in.workOnNewStack()
	}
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
