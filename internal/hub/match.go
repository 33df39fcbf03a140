package hub

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"
	"time"

	"hangmand/internal/lang"
	"hangmand/internal/room"
	"hangmand/internal/store"
	"hangmand/internal/wire"
)

// OpenRooms returns the public rooms with a free seat, the busiest first.
func (h *Hub) OpenRooms(ctx context.Context) ([]wire.Listing, error) {
	rooms := []wire.Listing{}
	if h.cfg.NoPublicRooms {
		return rooms, nil
	}
	listings, err := h.cfg.Store.Listings(ctx)
	if err != nil {
		return nil, err
	}
	for _, data := range listings {
		var listing wire.Listing
		if json.Unmarshal(data, &listing) == nil {
			rooms = append(rooms, listing)
		}
	}
	slices.SortFunc(rooms, func(a, b wire.Listing) int {
		return cmp.Or(cmp.Compare(b.Players, a.Players), cmp.Compare(a.Code, b.Code))
	})
	return rooms, nil
}

// quickMatch seats the player in the busiest open room, or in a new one. A node
// matches one player at a time, so a crowd opens at most one room a node beyond
// what it needs. The listings only suggest: each room's commit decides.
func (s *Session) quickMatch(cmd wire.Command) *wire.Error {
	h := s.hub
	if h.cfg.NoPublicRooms {
		return noPublicRooms(wire.BadRequest)
	}
	select {
	case h.matching <- struct{}{}:
		defer func() { <-h.matching }()
	case <-time.After(store.Timeout):
		return unavailable()
	}
	listings, err := h.OpenRooms(h.ctx)
	if err != nil {
		return unavailable()
	}
	language := cmp.Or(cmd.Language, lang.English.Code)
	for _, listing := range listings {
		if !listing.Quick || listing.Language != language {
			continue
		}
		refusal := s.enterRoom(listing.Code, cmd)
		if refusal == nil || refusal.Code != wire.RoomFull && refusal.Code != wire.RoomNotFound {
			return refusal
		}
		// If the room opens again, its nodes list it again.
		_ = h.cfg.Store.Unlist(h.ctx, listing.Code)
	}
	return s.openRoom(cmd, func(code string, env room.Env) (room.Change, *wire.Error) {
		return room.NewQuick(code, language, cmd.Party, env)
	})
}
