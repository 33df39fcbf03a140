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

// inbox is the only way into a live room. Nothing on it blocks. A room has a
// goroutine only while it has mail, since an idle one's stack would cost more than
// its state.
type inbox struct {
	run func() // takes mail until there is none

	mu      sync.Mutex
	mail    mail
	woken   bool // since the last take
	running bool
	closed  bool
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

func (in *inbox) put(add func(*mail)) {
	in.mu.Lock()
	defer in.mu.Unlock()
	if in.closed {
		return
	}
	add(&in.mail)
	if !in.running {
		go in.run()
	}
	in.woken, in.running = true, true
}

// take returns the mail. If it reports false there is none, and run must return.
func (in *inbox) take() (mail, bool) {
	in.mu.Lock()
	defer in.mu.Unlock()
	m := in.mail
	in.mail, in.running, in.woken = mail{}, in.woken, false
	return m, in.running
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
