package hub

import (
	"errors"
	"time"

	"hangmand/internal/room"
	"hangmand/internal/store"
	"hangmand/internal/wire"
)

// linger is how long a room stays live after its last member has gone. It is
// longer than a seat's grace, so that this node is there to mark the player away.
const linger = 11 * time.Second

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
