package hub

import (
	"cmp"
	"context"
	"encoding/json"
	"time"

	"hangmand/internal/lang"
	"hangmand/internal/room"
	"hangmand/internal/store"
	"hangmand/internal/wire"
)

// maxListings is as many public rooms as a home page or a quick match looks at.
const maxListings = 20

// OpenRooms returns the busiest public rooms that have a free seat.
func (h *Hub) OpenRooms(ctx context.Context) ([]wire.Listing, error) {
	if h.cfg.NoPublicRooms {
		return []wire.Listing{}, nil
	}
	return h.busiest(ctx, store.AnyGroup)
}

func (h *Hub) busiest(ctx context.Context, group string) ([]wire.Listing, error) {
	listings, err := h.cfg.Store.Busiest(ctx, group, maxListings)
	rooms := make([]wire.Listing, 0, len(listings))
	for _, data := range listings {
		var listing wire.Listing
		if json.Unmarshal(data, &listing) == nil {
			rooms = append(rooms, listing)
		}
	}
	return rooms, err
}

// groupOf names the rooms that a quick match chooses among.
func groupOf(language string, party bool) string {
	if party {
		return language + " party"
	}
	return language
}

// quickMatch seats the player in the busiest open room, or in a new one. The
// matcher only suggests a room: that room's commit decides.
func (s *Session) quickMatch(cmd wire.Command) *wire.Error {
	h := s.hub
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
	seeker := seeker{address: s.peer.Address()}
	for start := time.Now(); time.Since(start) < store.Timeout; {
		suggested := matcher.suggest(seeker)
		if suggested == nil {
			break
		}
		code, refusal := suggested.open(func() (string, *wire.Error) { return s.openRoom(build) })
		if refusal == nil {
			refusal = s.enterRoom(code, cmd)
		}
		matcher.finish(suggested, seeker, refusal == nil)
		switch {
		case refusal == nil:
			return nil
		case refusal.Reason == wire.AddressSeats, refusal.Reason == wire.WasKicked:
			seeker.crowdedOut++ // the room still has seats for others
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
