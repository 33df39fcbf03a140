package hub

import (
	"context"
	"errors"

	"hangmand/internal/room"
	"hangmand/internal/store"
)

// Why a room was not closed.
var (
	ErrNoRoom    = store.ErrNotFound
	ErrRoomInUse = errors.New("the room has players or results")
)

// RoomSize is about how many bytes a room takes in the store.
type RoomSize = store.RoomSize

// IsCode reports whether a room or a parcel could have this code.
func IsCode(typed string) bool {
	_, ok := readStoredCode(typed)
	return ok
}

// readStoredCode is readCode, but also takes a parcel's, since those are listed among the rooms.
func readStoredCode(typed string) (string, bool) {
	if parcelCodes.MatchString(typed) {
		return typed, true
	}
	return readCode(typed)
}

// CloseRoom deletes a room; every node then closes its sockets with 4003.
func (h *Hub) CloseRoom(ctx context.Context, code string) error {
	code, ok := readStoredCode(code)
	if !ok {
		return ErrNoRoom
	}
	return h.cfg.Store.Delete(ctx, code)
}

// CloseUnusedRoom is CloseRoom, but spares a room that has a player or results, and
// one that this node cannot read and so cannot judge.
func (h *Hub) CloseUnusedRoom(ctx context.Context, code string) error {
	code, ok := readStoredCode(code)
	if !ok {
		return ErrNoRoom
	}
	record, err := h.cfg.Store.Load(ctx, code, 0)
	if err != nil && !errors.Is(err, store.ErrDamaged) {
		return err
	}
	if state, err := room.Decode(record.State); err != nil || !state.Deserted() || state.HoldsResults() {
		return ErrRoomInUse
	}
	return h.cfg.Store.Delete(ctx, code)
}

// LargestRooms returns up to limit of the stored rooms, the largest first.
func (h *Hub) LargestRooms(ctx context.Context, limit int) ([]RoomSize, error) {
	if h.cfg.Space == nil {
		return nil, errors.ErrUnsupported
	}
	return h.cfg.Space.Largest(ctx, limit)
}
