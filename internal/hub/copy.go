package hub

import (
	"errors"
	"time"

	"hangmand/internal/room"
	"hangmand/internal/store"
	"hangmand/internal/wire"
)

// wordCost is about what reading one word of a stored list takes.
const wordCost = 2 * time.Microsecond

// createCopy makes a room with the settings and the list of another, which it
// only reads: nobody in that room notices.
func (s *Session) createCopy(cmd wire.Command) *wire.Error {
	if cmd.Settings != nil {
		return wire.Refuse(wire.BadRequest, "A copy takes its settings from the other room. Change them once it is made.")
	}
	original, refusal := s.readRoom(cmd.Copy)
	if refusal != nil {
		return refusal
	}
	s.peer.Spend(time.Duration(len(original.list)) * wordCost)
	if original.state.Public() && s.hub.cfg.NoPublicRooms {
		return noPublicRooms(wire.BadSettings)
	}
	code, refusal := s.openRoom(func(code string, env room.Env) (room.Change, *wire.Error) {
		env.List = original.list
		return original.state.Copy(code, cmd.CopyToken, env)
	})
	if refusal != nil {
		return refusal
	}
	return s.enterRoom(code, cmd)
}

// readRoom loads a room once, with its list, and does not follow it afterwards.
func (s *Session) readRoom(typed string) (*cache, *wire.Error) {
	code, ok := readCode(typed)
	if !ok {
		return nil, roomNotFound()
	}
	c := &cache{hub: s.hub, code: code, stale: true}
	for !c.complete() {
		switch _, err := c.fetch(); {
		case errors.Is(err, store.ErrNotFound):
			return nil, roomNotFound()
		case errors.Is(err, store.ErrDamaged):
			return nil, damagedRoom()
		case errors.Is(err, room.ErrNewerFormat):
			s.peer.Close(wire.CloseRestarting) // another node may be able to read it
			return nil, unavailable()
		case err != nil:
			return nil, unavailable()
		}
	}
	return c, nil
}
