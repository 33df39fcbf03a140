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
)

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
		if stored && d.deletes(r.requests) {
			return r.deleteAndDeliver(&d)
		}
		if stored {
			r.deliver(&d)
			return nil
		}
	}
	return errContended
}

// read takes in the mail, and does the part that needs no store.
func (r *liveRoom) read(m mail) error {
	r.requests = m.requests
	r.cache.stale = r.cache.stale || m.reload
	r.roster.unreported = r.roster.unreported || m.report
	r.advert.expiring = r.advert.expiring || m.relist
	if m.swap != nil {
		r.gallery.count.EndSwap(m.swap.others, m.swap.failure)
	}
	for _, gone := range m.hungUp {
		r.roster.dismiss(gone)
	}
	for _, notice := range m.notices {
		news, err := r.cache.follow(notice)
		if err != nil {
			return err
		}
		r.roster.tell(news)
	}
	r.requests = slices.DeleteFunc(r.requests, r.serveWatcher)
	r.requests = playersFirst(r.requests)
	if !r.hub.lease.Up() {
		return errStoreDown
	}
	for _, req := range r.requests {
		req.member.expect(req.cmd.Type)
	}
	return nil
}

// serveWatcher serves req if it is a watcher's leave or vote, which need no store.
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
	case req.cmd.Type == wire.Vote && !r.roster.has(m):
		res.refusal = notInRoom()
	case req.cmd.Type == wire.Vote:
		res.refusal = r.gallery.castVote(r.cache.state, m, req.cmd)
	default:
		return false
	}
	if res.refusal == nil {
		m.peer.Reply(Reply{To: req.cmd.Type, Frame: wire.EncodeOK(req.cmd.ID, r.cache.state.Seq(), nil)})
	}
	req.finish(&res)
	return true
}

// playersFirst moves arriving watchers to the end, so that no move waits for their welcomes.
func playersFirst(requests []*request) []*request {
	var arriving []*request
	players := slices.DeleteFunc(requests, func(req *request) bool {
		if watches(req.cmd) {
			arriving = append(arriving, req)
		}
		return watches(req.cmd)
	})
	return append(players, arriving...)
}

// catchUp reads what the cache lacks from the store, and tells the members.
func (r *liveRoom) catchUp() error {
	first := r.cache.state == nil
	for !r.cache.complete() {
		news, err := r.cache.refresh()
		r.roster.tell(news)
		if err != nil {
			return err
		}
	}
	if first {
		r.gallery.learnCount(r.cache.state)
	}
	if r.roster.adrift {
		r.roster.sync(r.cache.state, r.env())
		r.gallery.announcer.moved = true
	}
	return nil
}

// apply runs the rules on the cached state. It changes only the draft that it
// returns, so it can run again after a conflict. Each run's time is charged.
func (r *liveRoom) apply() draft {
	d := draft{state: r.cache.state, env: r.env(), results: make([]result, len(r.requests))}
	r.attend(&d)
	r.tick(&d)
	d.ownEvents = len(d.events)
	for i, req := range r.requests {
		res := &d.results[i]
		if !watches(req.cmd) {
			start := time.Now()
			var change room.Change
			if change, res.refusal = r.rule(req, d.state, d.env); res.refusal == nil {
				res.refusal = r.checkBudgets(req, change)
			}
			if res.refusal == nil {
				d.add(change)
			}
			res.player = change.Player
			chargeSince(start, req.member.peer)
		}
		res.state, res.env, res.events = d.state, d.env, len(d.events)
	}
	return d
}

// tick adds what is due, such as a timeout or a bot's move, if a member can pay for it.
func (r *liveRoom) tick(d *draft) {
	if due := d.state.NextDue(d.env); due == 0 || due > d.env.Now {
		return
	}
	payer, wait := r.roster.workPayer()
	if wait > 0 {
		return
	}
	if payer != nil {
		defer chargeSince(time.Now(), payer)
	}
	d.add(d.state.Tick(d.env))
}

// rule asks the rules what one request does to a state.
func (r *liveRoom) rule(req *request, state *room.State, env room.Env) (room.Change, *wire.Error) {
	m, cmd := req.member, req.cmd
	unchanged := room.Change{State: state}
	switch class := cmd.Type.Class(); {
	case class == wire.Entering:
		return state.Enter(entryOf(cmd, m.link, m.address), env)
	case m.left && cmd.Type == wire.Leave:
		return unchanged, nil // resent, after the store's reply to the first was lost
	case !r.roster.has(m):
		return unchanged, notInRoom()
	case cmd.Type == wire.ScreenPass:
		return state.PreparePasses(env), nil
	case class == wire.Asking:
		return unchanged, nil // its session works out the answer
	case cmd.Type == wire.DeleteRoom:
		return unchanged, state.MayDelete(m.player)
	}
	if refusal := r.hub.checkPublic(cmd.Settings); refusal != nil {
		return unchanged, refusal
	}
	return state.Apply(m.player, m.link, cmd, env)
}

// commit reports whether the store now has the draft's state.
func (r *liveRoom) commit(d *draft) (bool, error) {
	if d.state != r.cache.state {
		stored, news, err := r.cache.commit(d)
		r.roster.tell(news)
		return stored, err
	}
	if !slices.ContainsFunc(r.requests, func(req *request) bool { return !req.sighting.confirms(r.cache.id) }) {
		return true, nil
	}
	// There is nothing to store, but a refusal or a snapshot that came from a
	// stale cache would be a wrong answer.
	return r.cache.confirm()
}

// deliver sends each request's events and then its reply, and lets the sessions go on.
func (r *liveRoom) deliver(d *draft) {
	r.bill()
	r.roster.unreported = false
	sent := d.ownEvents
	r.roster.broadcast(d.events[:sent])
	for i, req := range r.requests {
		res := &d.results[i]
		events := d.events[sent:res.events]
		sent = res.events
		r.roster.broadcast(events)
		r.roster.chargeFanOut(req.member, len(events))
		r.budget.charge(req.member, req.cmd, events)
		switch class := req.cmd.Type.Class(); {
		case res.refusal != nil:
		case class == wire.Entering:
			r.roster.welcome(req.member, req.cmd, res)
		case class == wire.Acting:
			r.roster.acknowledge(req.member, req.cmd, res)
		}
	}
	r.roster.flush()
	r.roster.review(d.state)

	// The listing comes before the sessions go on, so that the next quick match sees it.
	r.advert.update(d.state)
	for i, req := range r.requests {
		d.results[i].left = req.member.left
		req.finish(&d.results[i])
	}
	r.requests = nil
}
