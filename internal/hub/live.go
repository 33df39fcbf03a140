package hub

import (
	"errors"
	"fmt"
	"runtime/debug"
	"time"

	"hangmand/internal/hub/audience"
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

var errPanicked = errors.New("the room panicked")

// liveRoom is a room with somebody on this node. One goroutine at a time owns all
// that is not marked otherwise. This file is the room's life; step.go is its work.
type liveRoom struct {
	hub     *Hub
	code    string
	inbox   inbox // the only way in for other goroutines
	holders int   // sessions that are using it; guarded by hub.mu

	cache  cache  // the room as the store has it
	roster roster // who is here
	advert advert // what strangers are told of it
	budget sendBudget

	gallery  gallery  // the watchers and their votes, on all nodes
	precheck precheck // has its own lock

	requests  []*request // taken from the inbox, and not yet finished
	payer     Account    // of whoever sent the latest command
	liveSince int64
}

func newLiveRoom(h *Hub, code string) *liveRoom {
	r := &liveRoom{
		hub:       h,
		code:      code,
		roster:    newRoster(h),
		advert:    advert{hub: h, code: code},
		budget:    sendBudget{rate: h.cfg.SendRate},
		liveSince: h.lease.Now(),
	}
	r.gallery = gallery{hub: h, code: code, inbox: &r.inbox, count: audience.NewCount(h.lease.Node(), h.cfg.VotesPerAddress)}
	r.cache = cache{hub: h, code: code, inbox: &r.inbox, baseID: randomCommitID(), stale: true}
	r.inbox.ready = make(chan struct{}, 1)
	return r
}

// run is the room's goroutine.
func (r *liveRoom) run() { r.end(r.serve()) }

// serve takes a step whenever there is mail or something is due. It returns why
// the room has ended, or nil if it is just no longer needed.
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
			r.postpone(err)
		}
		if r.outstayed() && r.hub.retire(r) {
			return nil
		}
		wait := time.Hour
		if r.cache.state != nil {
			wait = r.gallery.tend(r.cache.state, r.env(), &r.roster)
		}
		alarm.Reset(min(wait, r.untilAlarm(err)))
	}
}

// postpone answers the requests of a failed step with unavailable. Those that
// came in meanwhile get it too, or they would wait through a second failure.
func (r *liveRoom) postpone(cause error) {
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

// outstayed reports whether the room has nothing left to do on this node.
func (r *liveRoom) outstayed() bool {
	if !r.roster.empty() || r.gallery.count.HoldsVotes() {
		return false
	}
	// A room with its own list lingers even if it refused everyone, or each refusal
	// would load the list again.
	neverUsed := r.cache.attempts == 0 && r.roster.lastHangUp == 0 && r.cache.list == nil
	return neverUsed || r.hub.lease.Up() && r.hub.lease.Now() >= r.lingersUntil()
}

func (r *liveRoom) lingersUntil() int64 {
	return max(r.roster.lastHangUp, r.liveSince, r.env().UpSince) + linger.Milliseconds()
}

// untilAlarm is how long the room may sleep if no mail comes.
func (r *liveRoom) untilAlarm(failure error) time.Duration {
	switch {
	case errors.Is(failure, errStoreDown):
		return linger // the hub wakes every room when the store is back
	case failure != nil:
		return retryAfter
	case r.roster.unreported:
		return 0
	}
	env := r.env()
	alarm := env.Now + time.Hour.Milliseconds()
	if due := r.cache.state.NextDue(env); due != 0 {
		alarm = due
	}
	if alarm <= env.Now {
		_, wait := r.roster.workPayer()
		return wait
	}
	if until := r.lingersUntil(); r.roster.empty() && until > env.Now {
		alarm = min(alarm, until)
	}
	return time.Duration(alarm-env.Now) * time.Millisecond
}

func (r *liveRoom) env() room.Env {
	env := r.hub.env()
	env.UpSince, env.LiveSince, env.List = max(env.UpSince, r.cache.outageAt), r.liveSince, r.cache.list
	if r.cache.state != nil {
		r.gallery.addSums(&env, r.cache.state, &r.roster)
	}
	return env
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
	for _, req := range append(r.requests, r.inbox.close().requests...) {
		if errors.Is(cause, room.ErrNewerFormat) {
			req.member.peer.Close(code) // another node may be able to serve it
		}
		req.finish(&result{refusal: refusal})
	}
	r.roster.closeAll(code)
	if code == wire.CloseRoomGone {
		r.advert.withdraw()
	}
}
