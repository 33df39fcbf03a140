package store

import (
	"context"
	"time"
)

const (
	// AnyGroup makes a lookup rank every room on offer.
	AnyGroup = ""
	// MaxPlayers is the highest count that the directory tells apart.
	MaxPlayers = 63
)

// Offer is a public room's entry in the directory.
type Offer struct {
	Code    string
	Group   string // the rooms that a quick match chooses among; AnyGroup for none
	Players int
	Listing []byte // what a lookup returns for the room
}

// Rank is Players, within the range that the directory tells apart.
func (o Offer) Rank() int { return min(max(o.Players, 0), MaxPlayers) }

// Directory ranks the open public rooms. It is only a hint: an offer may be
// stale or lost, and the room's nodes keep making it again. No call costs more
// when there are more rooms.
type Directory interface {
	// Offer enters a room for ttl, in place of its earlier offer.
	Offer(ctx context.Context, offer Offer, ttl time.Duration) error
	// Withdraw removes a room's offer, if it has one.
	Withdraw(ctx context.Context, code string) error
	// Busiest returns up to limit listings of a group, those with the most players
	// first. Among equals, the room that has had that count longest comes first.
	// Just after hundreds of offers have expired together, it may miss some rooms.
	Busiest(ctx context.Context, group string, limit int) ([][]byte, error)
}
