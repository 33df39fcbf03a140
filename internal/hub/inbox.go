package hub

import (
	"slices"
	"sync"

	"hangmand/internal/room"
	"hangmand/internal/store"
	"hangmand/internal/wire"
)

// maxNotices bounds a busy room's backlog; beyond it, one reload is cheaper.
const maxNotices = 256

// inbox is the only way in which other goroutines reach a live room. Putting
// something in never blocks, and the room takes all that is waiting at once.
type inbox struct {
	ready chan struct{} // holds one signal while there is mail

	mu     sync.Mutex
	mail   mail
	closed bool
}

// mail is all that has reached a room since its last step.
type mail struct {
	requests []*request
	hungUp   []*member
	notices  []store.Notice
	swap     *swapResult

	reload bool // the store may be ahead of the cache
	report bool // the stored room may be wrong about who is here
	relist bool // the public listing will soon expire
}

// post reports false if the room has ended, and so will never finish the request.
func (in *inbox) post(req *request) bool {
	return in.put(func(m *mail) { m.requests = append(m.requests, req) })
}

func (in *inbox) hangUp(gone *member) {
	in.put(func(m *mail) { m.hungUp = append(m.hungUp, gone) })
}

func (in *inbox) notify(notice store.Notice) {
	in.put(func(m *mail) {
		if notice.ID == 0 || len(m.notices) == maxNotices {
			m.reload = true
		} else {
			m.notices = append(m.notices, notice)
		}
	})
}

func (in *inbox) askReload() { in.put(func(m *mail) { m.reload = true }) }
func (in *inbox) askReport() { in.put(func(m *mail) { m.report = true }) }
func (in *inbox) askRelist() { in.put(func(m *mail) { m.relist = true }) }
func (in *inbox) wake()      { in.put(func(*mail) {}) }

// put changes the mail and wakes the room, unless it has ended.
func (in *inbox) put(change func(*mail)) (delivered bool) {
	in.mu.Lock()
	defer in.mu.Unlock()
	if in.closed {
		return false
	}
	change(&in.mail)
	select {
	case in.ready <- struct{}{}:
	default: // the room is already due to look
	}
	return true
}

// take empties the inbox.
func (in *inbox) take() mail {
	in.mu.Lock()
	defer in.mu.Unlock()
	m := in.mail
	in.mail = mail{}
	select {
	case <-in.ready: // the signal was for the mail that is taken now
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

// close refuses further mail, and returns the requests that were waiting.
func (in *inbox) close() []*request {
	in.mu.Lock()
	defer in.mu.Unlock()
	in.closed = true
	return in.mail.requests
}

// request is one command on its way through a room. Its session waits for the
// result, so a room never has more requests than connections.
type request struct {
	cmd     wire.Command
	member  *member
	checked checkResult       // only for one who asks to watch: see precheck
	results map[string][]byte // only for a command that ReadsResults
	day     room.Day          // only for a shareDay
	done    chan<- *result    // has room for the one result; nil once that is sent
}

// result is what became of a request.
type result struct {
	refusal *wire.Error
	state   *room.State // the room just after the command
	env     room.Env    // what the rules saw then
	events  int         // how many of the draft's events come before the reply
	player  string      // the seat that an entry took
	pass    heldPass    // for an admitted watcher
	vote    string      // that watcher's earlier one, in this ballot
	left    bool        // the member is no longer in the room, at its own wish
}

// finish lets the session go on. Only the first call counts: after a panic, the room
// cannot tell which requests it has answered.
func (req *request) finish(res *result) {
	if done := req.done; done != nil {
		req.done = nil
		done <- res
	}
}

// playersFirst moves arriving watchers to the end, so that no move waits for their welcomes.
func playersFirst(requests []*request) []*request {
	var watchers []*request
	players := slices.DeleteFunc(requests, func(req *request) bool {
		if asksToWatch(req.cmd) {
			watchers = append(watchers, req)
		}
		return asksToWatch(req.cmd)
	})
	return append(players, watchers...)
}
