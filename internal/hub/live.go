package hub

import (
	"encoding/json"
	"errors"
	"fmt"
	"runtime/debug"
	"slices"
	"sync/atomic"
	"time"

	"hangmand/internal/room"
	"hangmand/internal/store"
	"hangmand/internal/wire"
)

const (
	// linger keeps an emptied room live past its players' grace, so that this
	// node marks them away.
	linger = 11 * time.Second
	// retryAfter spaces a room's own work while the store fails.
	retryAfter = 250 * time.Millisecond
)

var (
	errStoreDown = errors.New("the store is down")
	errPanicked  = errors.New("the room panicked")
)

// liveRoom is a room with somebody on this node. One goroutine owns all that is
// not marked otherwise, and takes this node's commits and the other nodes' down
// one ordered path.
type liveRoom struct {
	hub           *Hub
	code          string
	firstCommitID store.CommitID
	inbox         inbox

	holders   int                  // guarded by hub.mu
	published atomic.Pointer[head] // for the sweep
	confirmed atomic.Bool          // the store vouched for head since the last sweep

	head
	anchor   store.CommitID    // the commit that wrote the latest event
	recent   []json.RawMessage // the latest events, for snapshots
	list     []wire.Entry      // the room's own words
	listHash string
	listing  wire.Listing // as last advertised

	members  map[*member]struct{}
	seats    map[string]room.Link // of the members who play
	watchers int

	chores      chores
	serving     []*request
	proposals   store.CommitID // how many commits this node has tried
	unsubscribe func()
	liveSince   int64
	lastHangUp  int64
	stumbledAt  int64 // an outage too short or too local for the lease to notice
}

// head is the cached room. Its state is nil until the first load.
type head struct {
	id    store.CommitID
	state *room.State
}

func newLiveRoom(h *Hub, code string) *liveRoom {
	return &liveRoom{
		hub:           h,
		code:          code,
		firstCommitID: randomCommitID(),
		inbox:         inbox{awake: make(chan struct{}, 1)},
		members:       map[*member]struct{}{},
		seats:         map[string]room.Link{},
		chores:        reload,
		liveSince:     h.lease.Now(),
	}
}

func (r *liveRoom) run() {
	var cause error
	defer func() {
		if p := recover(); p != nil {
			r.hub.cfg.Metrics.Panics.Inc()
			cause = fmt.Errorf("%w: %v\n%s", errPanicked, p, debug.Stack())
		}
		r.end(cause)
	}()
	alarm := time.NewTimer(linger)
	defer alarm.Stop()
	for {
		select {
		case <-r.inbox.awake:
		case <-alarm.C:
		case <-r.hub.ctx.Done():
			return
		}
		err := r.step(r.inbox.take())
		if endsRoom(err) {
			cause = err
			return
		}
		if err != nil {
			r.postpone(err)
		}
		if r.outstayed() && r.hub.retire(r) {
			return
		}
		alarm.Reset(r.untilAlarm(err))
	}
}

// step reads the mail, and settles its requests together with whatever is due.
func (r *liveRoom) step(m mail) error {
	r.chores |= m.chores
	r.serving = m.requests
	for _, gone := range m.hungUp {
		r.dismiss(gone)
	}
	for _, notice := range m.notices {
		if err := r.follow(notice); err != nil {
			return err
		}
	}
	r.serving = slices.DeleteFunc(r.serving, r.releaseWatcher)
	if !r.hub.lease.Up() {
		return errStoreDown
	}
	if err := r.settle(); err != nil {
		return err
	}
	// The listing is current before a quick match ends and the next one looks.
	r.advertise(r.chores&relist != 0)
	r.chores &^= relist
	for _, req := range r.serving {
		req.finish(req.refusal)
	}
	r.serving = nil
	return nil
}

// postpone answers unavailable, also to those who queued during the failure and
// would otherwise wait through another. A failed commit may have landed, so the
// cache is suspect.
func (r *liveRoom) postpone(cause error) {
	r.chores |= reload
	if !errors.Is(cause, errStoreDown) && !errors.Is(cause, errContended) && r.hub.ctx.Err() == nil {
		r.stumbledAt = r.hub.lease.Now()
		r.hub.cfg.Log.Debug("a room could not reach the store", "cause", cause)
	}
	for _, req := range append(r.serving, r.inbox.takeRequests()...) {
		if !r.releaseWatcher(req) {
			req.finish(unavailable())
		}
	}
	r.serving = nil
}

// outstayed reports whether the room has nothing left to do on this node.
func (r *liveRoom) outstayed() bool {
	if len(r.members) > 0 {
		return false
	}
	return r.proposals == 0 && r.lastHangUp == 0 || r.hub.lease.Up() && r.hub.lease.Now() >= r.lingersUntil()
}

func (r *liveRoom) lingersUntil() int64 {
	return max(r.lastHangUp, r.liveSince, r.env().UpSince) + linger.Milliseconds()
}

func (r *liveRoom) untilAlarm(failure error) time.Duration {
	switch {
	case errors.Is(failure, errStoreDown):
		return linger // the hub wakes every room when the store is back
	case failure != nil:
		return retryAfter
	case r.chores != 0:
		return 0
	}
	env := r.env()
	alarm := env.Now + time.Hour.Milliseconds()
	if due := r.state.NextDue(env); due != 0 {
		alarm = due
	}
	if until := r.lingersUntil(); len(r.members) == 0 && until > env.Now {
		alarm = min(alarm, until)
	}
	return time.Duration(alarm-env.Now) * time.Millisecond
}

func (r *liveRoom) env() room.Env {
	env := r.hub.env()
	env.UpSince, env.LiveSince, env.List = max(env.UpSince, r.stumbledAt), r.liveSince, r.list
	return env
}

// endsRoom reports whether trying again cannot help.
func endsRoom(err error) bool {
	return errors.Is(err, store.ErrNotFound) || errors.Is(err, store.ErrDamaged) || errors.Is(err, room.ErrNewerFormat)
}

// end takes the room off this node, and tells whoever is still here why.
func (r *liveRoom) end(cause error) {
	r.hub.forget(r)
	if r.unsubscribe != nil {
		r.unsubscribe()
	}
	log := r.hub.cfg.Log
	code, refusal := wire.CloseRestarting, unavailable()
	switch {
	case errors.Is(cause, store.ErrNotFound):
		code, refusal = wire.CloseRoomGone, roomNotFound()
	case errors.Is(cause, store.ErrDamaged):
		log.Error("a stored room is damaged, and was left as it is", "room", r.code, "cause", cause)
		r.hub.cfg.Metrics.DamagedRooms.Inc()
		code = wire.CloseRoomGone
		refusal = wire.Refuse(wire.RoomNotFound, "This room's saved game is damaged. Please make a new room.").
			Because(wire.DamagedRoom)
	case errors.Is(cause, room.ErrNewerFormat):
		log.Warn("a newer hangmand wrote this room; upgrade this node", "room", r.code)
	case errors.Is(cause, errPanicked):
		log.Error("a room panicked; its players will reconnect", "room", r.code, "cause", cause)
		code = wire.CloseInternal
	}
	for _, req := range append(r.serving, r.inbox.close().requests...) {
		if errors.Is(cause, room.ErrNewerFormat) {
			req.member.peer.Close(code) // another node may be able to serve it
		}
		req.finish(refusal)
	}
	for m := range r.members {
		m.peer.Close(code)
	}
	if r.listing.Code != "" && code == wire.CloseRoomGone {
		_ = r.hub.cfg.Store.Unlist(r.hub.ctx, r.code) // or it expires
	}
}
