package store

import (
	"context"
	"time"
)

// Tallies let the nodes of one room tell each other how many watchers each has, and
// how they vote, which changes too often to be committed. To the store a tally is
// opaque. It may be lost, so its node keeps writing it. It never conflicts with a commit.
type Tallies interface {
	// SwapTallies replaces a node's tally of a room, unless tally is empty, and returns
	// the other nodes' tallies. That is one step: of two nodes that write at once, at
	// least one gets the other's tally. A room's tallies expire ttl after the last write.
	SwapTallies(ctx context.Context, code, node string, tally []byte, ttl time.Duration) (byNode map[string][]byte, err error)
}
