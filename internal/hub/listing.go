package hub

import (
	"context"
	"encoding/json"
	"time"

	"hangmand/internal/room"
	"hangmand/internal/store"
	"hangmand/internal/wire"
)

// listingTTL is how long a dead node's rooms stay on offer. Live ones are
// listed again at every other sweep.
const listingTTL = 5 * sweepEvery

// listingPatience is how long a room waits for the directory. It is short, since
// the room's next commands wait too.
const listingPatience = 500 * time.Millisecond

// publicListing keeps a room's entry in the store's directory true. It ignores the
// store's failures: a listing expires by itself, and the sweep has it renewed.
type publicListing struct {
	hub      *Hub
	code     string
	written  wire.Listing // zero while the room is not on offer
	expiring bool         // it must be written again, even if it has not changed
}

func (p *publicListing) update(state *room.State) {
	switch listing, open := state.Listing(p.hub.lease.Now()); {
	case !open:
		p.withdraw()
	case p.expiring || listing != p.written:
		data, _ := json.Marshal(listing) // strings and numbers always encode
		offer := store.Offer{Code: p.code, Players: listing.Players, Listing: data}
		if listing.Quick {
			offer.Group = groupOf(listing.Language, listing.Party)
		}
		ctx, cancel := context.WithTimeout(p.hub.ctx, listingPatience)
		defer cancel()
		_ = p.hub.cfg.Store.Offer(ctx, offer, listingTTL)
		p.written, p.expiring = listing, false
	}
}

func (p *publicListing) withdraw() {
	if p.written.Code != "" {
		ctx, cancel := context.WithTimeout(p.hub.ctx, listingPatience)
		defer cancel()
		_ = p.hub.cfg.Store.Withdraw(ctx, p.code)
		p.written = wire.Listing{}
	}
}

// maxListings is as many public rooms as a home page or a quick match looks at.
const maxListings = 20

// OpenRooms returns the busiest public rooms that have a free seat.
func (h *Hub) OpenRooms(ctx context.Context) ([]wire.Listing, error) {
	if h.cfg.NoPublicRooms {
		return []wire.Listing{}, nil
	}
	h.lease.Refresh(h.ctx) // a renewal also finds a Cluster's lost masters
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
