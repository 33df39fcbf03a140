package hub

import (
	"errors"
	"fmt"
	"maps"
	"runtime/debug"
	"slices"
	"time"

	"hangmand/internal/room"
	"hangmand/internal/store"
	"hangmand/internal/wire"
)

const (
	// linger is how long a room stays live after its last member has gone. It is
	// longer than a seat's grace, so that this node is there to mark the player away.
	linger = 11 * time.Second
	// retryAfter is how often a room tries its own work again while the store fails.
	retryAfter = 250 * time.Millisecond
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

// run is the room's goroutine.
func (r *liveRoom) run() { r.end(r.serve()) }

// serve takes a step whenever there is mail or something is due. It returns why
// the room has ended, or nil if this node just no longer needs it.
func (r *liveRoom) serve() (cause error) {
	defer func() {
		if p := recover(); p != nil {
			r.hub.cfg.Metrics.Panics.Inc()
			cause = fmt.Errorf("%w: %v\n%s", errPanicked, p, debug.Stack())
		}
	}()
	alarm := time.NewTimer(linger)
	defer alarm.Stop()
	for {
		select {
		case <-r.inbox.ready:
		case <-alarm.C:
		}
		if r.hub.ctx.Err() != nil {
			return nil
		}
		err := r.step(r.inbox.take())
		if endsRoom(err) {
			return err
		}
		if err != nil {
			r.refuseRequests(err)
		}
		if err == nil || errors.Is(err, errStoreDown) {
			r.roster.tellOutage(err != nil)
		}
		if r.abandoned() && r.hub.retire(r) {
			return nil
		}
		env := r.env()
		alarm.Reset(min(r.tendAudience(env), r.untilNextStep(env, err)))
	}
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

// apply runs the rules on the cached state. It changes only the draft that it
// returns, so it can run again after a conflict. Each run's time is charged.
func (r *liveRoom) apply() draft {
	d := draft{state: r.cache.state, env: r.env(), results: make([]result, len(r.requests))}
	r.applyAttendance(&d)
	r.applyWhatIsDue(&d)
	d.ownEvents = len(d.events)
	for i, req := range r.requests {
		res := &d.results[i]
		if !asksToWatch(req.cmd) {
			res.player, res.refusal = r.applyRequest(&d, req)
		}
		res.state, res.env, res.events = d.state, d.env, len(d.events)
	}
	return d
}

// applyAttendance admits or refuses those who ask to watch, and tells the rules who
// is here. It comes before the other requests, so that a watcher's own welcome counts them.
func (r *liveRoom) applyAttendance(d *draft) {
	here := r.roster.attendance(d.state)
	var admitted []int
	for i, req := range r.requests {
		if !asksToWatch(req.cmd) {
			continue
		}
		if d.results[i].refusal = r.hub.checkWatcher(d.state, req.cmd.Pass, here.Watchers+here.Displays); d.results[i].refusal != nil {
			continue
		}
		admitted = append(admitted, i)
		if req.cmd.Display {
			here.Displays++
		} else {
			here.Watchers++
		}
	}
	if len(admitted) == 0 && !r.roster.unreported {
		return
	}
	here.HasVotes, here.Dead = r.audience.holdsVotes(), r.hub.lease.Dead()
	if d.env.Watchers != nil {
		d.env.Watchers[here.Node] = here.Watchers
	}
	d.add(d.state.Attend(here, d.env))
	for _, i := range admitted {
		pass := r.roster.passFor(r.requests[i].cmd.Pass, d.state, d.env)
		d.results[i].pass, d.results[i].vote = pass, r.audience.voteOf(pass.text)
	}
}

// applyWhatIsDue adds a timeout, a bot's move or the like, if a member can pay for it.
func (r *liveRoom) applyWhatIsDue(d *draft) {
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

// applyRequest adds one command to the draft, unless the rules or a budget refuse
// it. For an entry, it returns the seat that was taken.
func (r *liveRoom) applyRequest(d *draft, req *request) (player string, _ *wire.Error) {
	env := d.env
	env.Results = req.results
	if d.state.ErasesResults(req.member.player, req.cmd) {
		// These are read here and not by the session, so that the commit fails if any has changed since.
		stored, err := r.hub.loadResults(r.code, req.member.peer)
		if err != nil {
			return "", unavailable()
		}
		env.Results = d.resultsOver(stored)
	}
	defer chargeSince(time.Now(), req.member.peer)
	change, refusal := r.runRules(req, d.state, env)
	if refusal != nil {
		return "", refusal
	}
	// A resent command sends and changes nothing, so it always passes.
	if len(change.Updates) > 0 {
		if refusal := r.sendBudget.check(req.member, req.cmd); refusal != nil {
			return "", refusal
		}
	}
	// Homework grows a room without an event. Wrong pictures must be counted whoever sends them.
	if change.State != d.state && change.Refusal == nil {
		if refusal := checkGrowth(&r.cache.meter, req, change); refusal != nil {
			return "", refusal
		}
	}
	d.add(change)
	d.deletesRoom = d.deletesRoom || req.cmd.Type == wire.DeleteRoom
	return change.Player, change.Refusal
}

// runRules returns what one request does to a state.
func (r *liveRoom) runRules(req *request, state *room.State, env room.Env) (room.Change, *wire.Error) {
	m, cmd := req.member, req.cmd
	unchanged := room.Change{State: state}
	switch class := cmd.Type.Class(); {
	case class == wire.Entering:
		return state.Enter(entryOf(cmd, m.link, m.address), env)
	case cmd.Type == wire.ShareDay:
		return state.ShareDay(cmd.Token, req.day, env)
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
	case cmd.Type == wire.Configure:
		if refusal := r.hub.checkPublic(cmd.Settings); refusal != nil {
			return unchanged, refusal
		}
	}
	return state.Apply(m.player, m.link, cmd, env)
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

// tendAudience sends the tally to the other nodes and to the members, as far as
// either is due. It returns how long until there may be more to do.
func (r *liveRoom) tendAudience(env room.Env) time.Duration {
	wait, state := time.Hour, r.cache.state
	if !r.audience.isNeeded(state) {
		return wait
	}
	swapDue := r.audience.swapIfDue(state, env.Now)
	tally, tallyDue := r.audience.announce(state, env)
	r.roster.sendTally(tally, state.HasAudience())
	_, deadline := state.Ballot()
	for _, due := range [...]int64{deadline, swapDue, tallyDue} {
		if due > env.Now {
			wait = min(wait, time.Duration(due-env.Now)*time.Millisecond)
		}
	}
	return wait
}

// untilNextStep is how long the room may sleep if no mail comes.
func (r *liveRoom) untilNextStep(env room.Env, failure error) time.Duration {
	switch {
	case errors.Is(failure, errStoreDown):
		return linger // the hub wakes every room when the store is back
	case failure != nil:
		return retryAfter
	case r.roster.unreported:
		return 0
	}
	next := env.Now + time.Hour.Milliseconds()
	if due := r.cache.state.NextDue(env); due != 0 {
		next = due
	}
	if next <= env.Now {
		_, wait := r.roster.workPayer()
		return wait
	}
	if until := r.lingersUntil(env); r.roster.empty() && until > env.Now {
		next = min(next, until)
	}
	return time.Duration(next-env.Now) * time.Millisecond
}

// abandoned reports whether the room has nothing left to do on this node.
func (r *liveRoom) abandoned() bool {
	if !r.roster.empty() || r.audience.holdsVotes() {
		return false
	}
	// A room with its own list lingers even if it refused everyone, or each refusal
	// would load the list again.
	if neverUsed := r.cache.attempts == 0 && r.roster.lastHangUp == 0 && r.cache.list == nil; neverUsed {
		return true
	}
	env := r.env()
	return r.hub.lease.Up() && env.Now >= r.lingersUntil(env)
}

func (r *liveRoom) lingersUntil(env room.Env) int64 {
	return max(r.roster.lastHangUp, r.liveSince, env.UpSince) + linger.Milliseconds()
}

// endsRoom reports whether trying again cannot help.
func endsRoom(err error) bool {
	return errors.Is(err, store.ErrNotFound) || errors.Is(err, store.ErrDamaged) || errors.Is(err, room.ErrNewerFormat)
}

// end takes the room off this node, and tells whoever is still here why.
func (r *liveRoom) end(cause error) {
	r.hub.forget(r)
	r.cache.close()
	log := r.hub.cfg.Log
	code, refusal := wire.CloseRestarting, unavailable()
	switch {
	case errors.Is(cause, store.ErrNotFound):
		code, refusal = wire.CloseRoomGone, roomNotFound()
	case errors.Is(cause, store.ErrDamaged):
		log.Error("a stored room is damaged, and was left as it is", "room", r.code, "cause", cause)
		r.hub.cfg.Metrics.DamagedRooms.Inc()
		code, refusal = wire.CloseRoomGone, damagedRoom()
	case errors.Is(cause, room.ErrNewerFormat):
		log.Warn("a newer hangmand wrote this room; upgrade this node", "room", r.code)
	case errors.Is(cause, errPanicked):
		log.Error("a room panicked; its players will reconnect", "room", r.code, "cause", cause)
		code = wire.CloseInternal
	}
	for _, req := range append(r.requests, r.inbox.close()...) {
		if errors.Is(cause, room.ErrNewerFormat) {
			req.member.peer.Close(code) // another node may be able to serve it
		}
		req.finish(&result{refusal: refusal})
	}
	r.roster.closeAll(code)
	if code == wire.CloseRoomGone {
		r.listing.withdraw()
	}
}

// draft is the room as it will be if the store accepts the commit.
type draft struct {
	state       *room.State
	env         room.Env
	events      []store.Event
	ownEvents   int    // how many of them, at the front, no request has caused
	words       []byte // the room's new list, encoded; nil if it keeps its list
	pages       []store.Page
	pageGrowth  int // the bytes that they add, counting any that is not amended as new
	clearPages  bool
	deletesRoom bool
	results     []result // one for each request, in their order
}

// add encodes each event here, once, for the store and for all its readers.
func (d *draft) add(change room.Change) {
	d.state = change.State
	for i := range change.Updates {
		update := &change.Updates[i]
		d.events = append(d.events, store.Event{Seq: update.Seq, Frame: wire.EncodeUpdate(update)})
	}
	if change.ClearResults {
		d.clearPages, d.pages = true, nil
	}
	for _, result := range change.Results {
		d.pages = append(d.pages, store.Page{Name: result.Name, Data: result.Data})
		if d.pageGrowth += max(len(result.Data)-result.Replaces, 0); result.Replaces == 0 {
			d.pageGrowth += len(result.Name) + fieldOverhead
		}
	}
	if change.List != nil {
		d.env.List, d.words = change.List, encodeList(change.List)
	}
}

// resultsOver returns the stored results as the draft would leave them.
func (d *draft) resultsOver(stored map[string][]byte) map[string][]byte {
	results := map[string][]byte{}
	if !d.clearPages {
		maps.Copy(results, stored)
	}
	for _, page := range d.pages {
		results[page.Name] = page.Data
	}
	return results
}
