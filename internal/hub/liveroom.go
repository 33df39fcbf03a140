package hub

import (
	"errors"
	"slices"
	"time"

	"hangmand/internal/room"
	"hangmand/internal/store"
	"hangmand/internal/wire"
)

var (
	errStoreDown = errors.New("the store is down")
	errContended = errors.New("other nodes kept writing first")
	errPanicked  = errors.New("the room panicked")
)

// liveRoom is a room that has somebody on this node. It runs on one goroutine,
// which alone uses its fields, except where a comment says otherwise.
type liveRoom struct {
	hub      *Hub
	code     string
	inbox    inbox    // has its own lock
	precheck precheck // has its own lock
	holders  int      // the sessions that are using it; guarded by hub.mu

	// These parts never call one another: the room passes on what each needs.
	cache      cache         // the room as the store has it
	roster     roster        // who is here, on this node
	audience   liveAudience  // the watchers' number and votes, on all nodes
	listing    publicListing // what strangers are told of it
	sendBudget sendBudget
	bill       storageBill

	requests  []*request // taken from the inbox, and not yet finished
	liveSince int64
	resumedAt int64 // when the latest outage that the members sat through ended
}

func newLiveRoom(h *Hub, code string) *liveRoom {
	r := &liveRoom{
		hub:        h,
		code:       code,
		inbox:      inbox{ready: make(chan struct{}, 1)},
		roster:     newRoster(h),
		listing:    publicListing{hub: h, code: code},
		sendBudget: sendBudget{rate: h.cfg.SendRate},
		liveSince:  h.lease.Now(),
	}
	r.cache = cache{hub: h, code: code, inbox: &r.inbox, baseID: randomCommitID(), stale: true}
	r.audience = newLiveAudience(h, code, &r.inbox)
	return r
}

// step serves all the requests in the mail, and whatever is due, with one commit.
// If another node has committed first, it starts again from that node's state.
func (r *liveRoom) step(m mail) error {
	if err := r.read(m); err != nil {
		return err
	}
	for start := time.Now(); time.Since(start) < store.Timeout; {
		if err := r.catchUp(); err != nil {
			return err
		}
		d := r.apply()
		stored, err := r.commit(&d)
		if err != nil {
			return err
		}
		if !stored {
			continue
		}
		r.deliver(&d)
		if d.deletesRoom {
			return store.ErrNotFound // which closes the sockets here; other nodes hear from the store
		}
		return nil
	}
	return errContended
}

// read takes in the mail, and does the part that needs no store.
func (r *liveRoom) read(m mail) error {
	r.requests = m.requests
	r.cache.stale = r.cache.stale || m.reload
	r.roster.unreported = r.roster.unreported || m.report
	r.listing.expiring = r.listing.expiring || m.relist
	if m.swap != nil {
		r.audience.endSwap(*m.swap)
	}
	for _, gone := range m.hungUp {
		r.roster.dismiss(gone)
	}
	for _, notice := range m.notices {
		change, err := r.cache.follow(notice)
		if err != nil {
			return err
		}
		r.roster.relay(change)
	}
	r.requests = playersFirst(slices.DeleteFunc(r.requests, r.serveWatcher))
	if !r.hub.lease.Up() {
		return errStoreDown
	}
	if r.roster.inOutage {
		r.resumedAt = r.hub.lease.UpSince()
	}
	for _, req := range r.requests {
		if req.cmd.Type.Class() == wire.Acting {
			req.member.leaving = req.cmd.Type == wire.Leave
		}
	}
	return nil
}

// serveWatcher serves a watcher's leave or vote, which change nothing in the
// store. It reports false for any other request.
func (r *liveRoom) serveWatcher(req *request) bool {
	m := req.member
	if !m.watching() {
		return false
	}
	var res result
	switch {
	case req.cmd.Type == wire.Leave:
		r.roster.dismiss(m)
		res.left = true
	case req.cmd.Type == wire.Vote && (m.display || !r.roster.has(m)):
		res.refusal = notInRoom()
	case req.cmd.Type == wire.Vote:
		res.refusal = r.audience.vote(r.cache.state, m.pass.text, m.address, req.cmd)
	default:
		return false
	}
	if res.refusal == nil {
		m.peer.Reply(Reply{To: req.cmd.Type, Frame: wire.EncodeOK(req.cmd.ID, r.cache.state.Seq(), nil)})
	}
	req.finish(&res)
	return true
}

// catchUp reads what the cache lacks from the store, and tells the members.
func (r *liveRoom) catchUp() error {
	for !r.cache.complete() {
		change, err := r.cache.refresh()
		r.roster.relay(change)
		if err != nil {
			return err
		}
	}
	if r.roster.empty() && len(r.requests) > 0 {
		r.audience.load(r.cache.state)
	}
	if r.roster.needsSync {
		r.roster.sync(r.cache.state, r.env())
		r.audience.announceAgain()
	}
	return nil
}

// commit makes the store agree with the draft. It reports false if another node
// has committed first, and the draft is therefore out of date.
func (r *liveRoom) commit(d *draft) (stored bool, err error) {
	switch {
	case d.state != r.cache.state:
		var change remoteChange
		stored, change, err = r.cache.commit(d)
		r.roster.relay(change)
	case slices.ContainsFunc(r.requests, func(req *request) bool { return !req.checked.confirms(r.cache.id) }):
		// There is nothing to store, but a refusal or a snapshot that came from a
		// stale cache would be a wrong answer.
		stored, err = r.cache.confirm()
	default:
		stored = true
	}
	if stored && d.deletesRoom {
		err = r.hub.cfg.Store.Delete(r.hub.ctx, r.code)
	}
	return stored, err
}

// deliver sends each request's events and then its reply, and lets the sessions go on.
func (r *liveRoom) deliver(d *draft) {
	r.bill.charge(r.code, r.requests, r.cache.takeGrowth())
	r.roster.unreported = false
	sent := d.ownEvents
	r.roster.broadcast(d.events[:sent])
	for i, req := range r.requests {
		res := &d.results[i]
		events := d.events[sent:res.events]
		sent = res.events
		r.roster.broadcast(events)
		r.roster.chargeFanOut(req.member, len(events))
		r.sendBudget.charge(req.member, req.cmd, events)
		switch class := req.cmd.Type.Class(); {
		case res.refusal != nil: // its session sends that
		case class == wire.Entering:
			r.roster.welcome(req.member, req.cmd, res)
		case class == wire.Acting:
			r.roster.acknowledge(req.member, req.cmd, res)
		}
	}
	r.roster.flush()
	r.roster.review(d.state)
	if told, listed := d.env.Watchers[r.hub.lease.Node()]; listed && told != r.roster.watcherCount() {
		r.audience.announceAgain() // a watcher who replaced their own connection was counted twice
	}

	// The listing comes before the sessions go on, so that the next quick match sees it.
	r.listing.update(d.state)
	for i, req := range r.requests {
		d.results[i].left = req.member.left
		req.finish(&d.results[i])
	}
	r.requests = nil
}

// refuseRequests answers the requests of a failed step with unavailable. Those that
// came in meanwhile get it too, or they would wait through a second failure.
func (r *liveRoom) refuseRequests(cause error) {
	r.cache.stale = true // a commit that seemed to fail may have been stored
	if !errors.Is(cause, errStoreDown) && !errors.Is(cause, errContended) && r.hub.ctx.Err() == nil {
		r.cache.outageAt = r.hub.lease.Now()
		r.hub.cfg.Log.Debug("a room could not reach the store", "cause", cause)
	}
	for _, req := range append(r.requests, r.inbox.takeRequests()...) {
		if !r.serveWatcher(req) {
			req.finish(&result{refusal: unavailable()})
		}
	}
	r.requests = nil
}

// env gathers what the rules need to know besides the state: the time, the room's
// own words, and the watchers' number and votes.
func (r *liveRoom) env() room.Env {
	env := r.hub.env()
	env.UpSince, env.LiveSince, env.List = max(env.UpSince, r.cache.outageAt), r.liveSince, r.cache.list
	env.ResumedAt = r.resumedAt
	if !r.audience.isNeeded(r.cache.state) {
		return env
	}
	heldVotes := r.audience.holdsVotes()
	env.Watchers, env.Votes = r.audience.count(r.cache.state, r.roster.watcherCount(), r.roster.displays, env.Now)
	if heldVotes && !r.audience.holdsVotes() && !r.roster.watched() {
		r.roster.unreported = true // the room listed this node only for those votes
	}
	return env
}
