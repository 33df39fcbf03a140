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

// advertPatience is how long a room waits for the directory. Its next commands
// wait as long, and matter more than its listing.
const advertPatience = 500 * time.Millisecond

// advert keeps a room's entry in the store's directory true. It ignores the
// store's failures: a listing expires by itself, and the sweep has it renewed.
type advert struct {
	hub      *Hub
	code     string
	listing  wire.Listing // as last written; zero while the room is not on offer
	expiring bool
}

func (a *advert) update(state *room.State) {
	switch listing, open := state.Listing(a.hub.lease.Now()); {
	case !open:
		a.withdraw()
	case a.expiring || listing != a.listing:
		data, _ := json.Marshal(listing) // strings and numbers always encode
		offer := store.Offer{Code: a.code, Players: listing.Players, Listing: data}
		if listing.Quick {
			offer.Group = groupOf(listing.Language, listing.Party)
		}
		ctx, cancel := context.WithTimeout(a.hub.ctx, advertPatience)
		defer cancel()
		_ = a.hub.cfg.Store.Offer(ctx, offer, listingTTL)
		a.listing, a.expiring = listing, false
	}
}

func (a *advert) withdraw() {
	if a.listing.Code != "" {
		ctx, cancel := context.WithTimeout(a.hub.ctx, advertPatience)
		defer cancel()
		_ = a.hub.cfg.Store.Withdraw(ctx, a.code)
		a.listing = wire.Listing{}
	}
}
