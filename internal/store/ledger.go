package store

import (
	"context"
	"math"
)

// UnknownSize is the size of a room that may exist, but that the store cannot measure.
const UnknownSize = math.MaxInt64

// Amendment changes the bytes that a network has stored in one room. An entry
// that falls to 0 or below is removed.
type Amendment struct {
	Code string
	Add  int64
	If   int64 // above 0: change nothing unless the entry has just this many bytes
}

// Ledger records how many bytes each network has stored in each room, for all
// nodes and across their restarts. An entry outlives its room until it is amended.
type Ledger interface {
	// Amend applies the amendments, if any, in one step. It returns the sum of the network's entries.
	Amend(ctx context.Context, network string, amendments []Amendment) (total int64, err error)
	// Entries returns a network's bytes, by room code.
	Entries(ctx context.Context, network string) (map[string]int64, error)
	// Networks lists those that have an entry. Only its context bounds it, and not Timeout.
	Networks(ctx context.Context) ([]string, error)
	// Sizes returns about how many bytes each room takes: 0 if it is gone.
	Sizes(ctx context.Context, codes []string) ([]int64, error)
}
