package store

import (
	"context"
	"time"
)

// Notes let the nodes of one room tell each other what changes too often to be
// committed, such as how many watchers each has. A note is opaque and may be
// lost, so its node keeps writing it. It never conflicts with a commit.
type Notes interface {
	// SwapNotes replaces a node's note on a room, unless note is empty, and returns
	// the other nodes' notes. That is one step: of two nodes that write at once, at
	// least one gets the other's note. A room's notes expire ttl after the last write.
	SwapNotes(ctx context.Context, code, node string, note []byte, ttl time.Duration) (byNode map[string][]byte, err error)
}
