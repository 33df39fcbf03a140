package hub

import (
	"cmp"
	"time"

	"hangmand/internal/lang"
	"hangmand/internal/room"
	"hangmand/internal/store"
	"hangmand/internal/wire"
)

// groupOf names the rooms that a quick match chooses among.
func groupOf(language string, party bool) string {
	if party {
		return language + " party"
	}
	return language
}

// quickMatch calls enter with the busiest open room, or with a new one, until one
// of them seats the player. The matcher only suggests a room: that room's commit decides.
func (h *Hub) quickMatch(peer Peer, cmd wire.Command, enter func(code string) *wire.Error) *wire.Error {
	if h.cfg.NoPublicRooms {
		return noPublicRooms(wire.BadRequest)
	}
	language := cmp.Or(cmd.Language, lang.English.Code)
	build := func(code string, env room.Env) (room.Change, *wire.Error) {
		return room.NewQuick(code, language, cmd.Party, env)
	}
	// A request that no room could meet is refused before it costs a call to the store.
	if _, refusal := build("", h.env()); refusal != nil {
		return refusal
	}
	matcher := h.matcher(groupOf(language, cmd.Party))
	seeker := seeker{address: peer.Address()}
	for start := time.Now(); time.Since(start) < store.Timeout; {
		suggested := matcher.suggest(seeker)
		if suggested == nil {
			break
		}
		code, refusal := suggested.open(func() (string, *wire.Error) { return h.openRoom(peer, build) })
		if refusal == nil {
			refusal = enter(code)
		}
		matcher.finish(suggested, seeker, refusal == nil)
		switch {
		case refusal == nil:
			return nil
		case refusal.Reason == wire.AddressSeats, refusal.Reason == wire.WasKicked:
			seeker.addressRefusals++ // the room still has seats for others
		case refusal.Code != wire.RoomFull && refusal.Code != wire.RoomNotFound:
			return refusal
		default:
			_ = h.cfg.Store.Withdraw(h.ctx, code) // if it opens again, its nodes offer it again
		}
		seeker.tried = append(seeker.tried, code)
	}
	return unavailable()
}

// matcher returns a group's matcher. There are two for each language at most.
func (h *Hub) matcher(group string) *matcher {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.matchers[group] == nil {
		h.matchers[group] = &matcher{
			lookUp: func() ([]wire.Listing, error) { return h.busiest(h.ctx, group) },
			opened: map[string]*vacancy{},
		}
	}
	return h.matchers[group]
}
