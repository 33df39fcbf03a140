package ledger

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"

	"hangmand/internal/store"
)

// Holding is what one network has in the store.
type Holding struct {
	Network string
	Bytes   int64
}

// Largest returns up to limit networks, the one that holds most first.
func (k *Keeper) Largest(ctx context.Context, limit int) ([]Holding, error) {
	networks, err := k.cfg.Store.Networks(ctx)
	if err != nil {
		return nil, err
	}
	holdings := make([]Holding, len(networks))
	for i, network := range networks {
		holdings[i].Network = network
		if holdings[i].Bytes, err = k.cfg.Store.Amend(ctx, network, nil); err != nil {
			return nil, err
		}
	}
	slices.SortStableFunc(holdings, func(a, b Holding) int { return cmp.Compare(b.Bytes, a.Bytes) })
	return holdings[:min(limit, len(holdings))], nil
}

// RoomsOf returns up to limit of the rooms in which a network has stored most of
// the bytes, the largest first. That leaves out those where it was only a guest.
func (k *Keeper) RoomsOf(ctx context.Context, network string, limit int) ([]store.RoomSize, error) {
	entries, err := k.cfg.Store.Entries(ctx, network)
	if err != nil {
		return nil, err
	}
	codes := slices.Collect(maps.Keys(entries))
	sizes, err := k.cfg.Store.Sizes(ctx, codes)
	if err != nil {
		return nil, err
	}
	if slices.Contains(sizes, store.UnknownSize) {
		return nil, errors.New("the store does not say how large a room is; in Redis that needs MEMORY USAGE")
	}
	var rooms []store.RoomSize
	for i, code := range codes {
		if sizes[i] > 0 && entries[code] > sizes[i]/2 {
			rooms = append(rooms, store.RoomSize{Code: code, Bytes: sizes[i]})
		}
	}
	return store.KeepLargest(rooms, limit), nil
}
