package hub

import (
	"hangmand/internal/room"
	"hangmand/internal/wire"
)

// checkPublic refuses settings that ask for a public room where there are none.
func (h *Hub) checkPublic(settings wire.SettingsChange) *wire.Error {
	if h.cfg.NoPublicRooms && settings["public"] == true {
		return noPublicRooms(wire.BadSettings)
	}
	return nil
}

// checkWatcher refuses one more watcher, given how many this node has in the room.
func (h *Hub) checkWatcher(state *room.State, pass string, watchers int) *wire.Error {
	refusal := state.AdmitsWatcher(pass)
	if limit := h.cfg.MaxWatchers; refusal == nil && limit > 0 && watchers >= limit {
		return wire.Refuse(wire.RoomFull, "This room has reached its limit on watchers: %d.", limit).
			Because(wire.TooManyWatchers)
	}
	return refusal
}

func noPublicRooms(code wire.Code) *wire.Error {
	return wire.Refuse(code, "This server has no public rooms. Make a private one and send the invite.").
		Because(wire.NoPublicRooms)
}

func unavailable() *wire.Error {
	return wire.Refuse(wire.Unavailable, "The server cannot reach its storage just now. Try again in a moment.")
}

func roomNotFound() *wire.Error {
	return wire.Refuse(wire.RoomNotFound, "There is no room with that code. It may be mistyped, or the room has expired.")
}

func damagedRoom() *wire.Error {
	return wire.Refuse(wire.RoomNotFound, "This room's saved game is damaged. Please make a new room.").Because(wire.DamagedRoom)
}

func notInRoom() *wire.Error {
	return wire.Refuse(wire.NotInRoom, "Take a seat in a room first.")
}
