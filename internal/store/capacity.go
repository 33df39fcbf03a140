package store

import (
	"cmp"
	"context"
	"errors"
	"slices"
)

// Headroom is how much space a store that was full must have again before it counts
// as working. It is more than any one commit needs, so that a node does not swing
// between ready and not.
const Headroom = 1 << 20

// ErrFull marks a write that was refused whole, for lack of space.
var ErrFull = errors.New("the store is full")

// Space says how full a store is, in bytes.
type Space struct {
	Used   int64
	Limit  int64 // 0 if there is none, or the store cannot tell
	Scarce bool  // the store has no figures, but knows that it is nearly full
}

// RoomSize is about how many bytes a room takes in the store.
type RoomSize struct {
	Code  string
	Bytes int64
}

// Capacity tells how full a store is, and of what.
type Capacity interface {
	// Space is cheap enough to call every second.
	Space(ctx context.Context) (Space, error)
	// Largest returns up to limit rooms, the largest first. It visits every
	// room, so only its context bounds it, and not Timeout.
	Largest(ctx context.Context, limit int) ([]RoomSize, error)
}

// KeepLargest sorts rooms as Largest returns them, and drops those past limit
// and any repeats.
func KeepLargest(rooms []RoomSize, limit int) []RoomSize {
	slices.SortFunc(rooms, func(a, b RoomSize) int { return cmp.Or(cmp.Compare(b.Bytes, a.Bytes), cmp.Compare(a.Code, b.Code)) })
	rooms = slices.Compact(rooms)
	return rooms[:min(limit, len(rooms))]
}
