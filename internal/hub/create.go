package hub

import (
	"errors"
	"time"

	"hangmand/internal/room"
	"hangmand/internal/store"
	"hangmand/internal/wire"
)

// roomBuilder makes a room's first state, given its code.
type roomBuilder func(code string, env room.Env) (room.Change, *wire.Error)

// create stores the empty room that a create command asks for, and returns its code.
func (h *Hub) create(peer Peer, cmd wire.Command) (string, *wire.Error) {
	if cmd.Copy != "" {
		return h.createCopy(peer, cmd)
	}
	if refusal := h.checkPublic(cmd.Settings); refusal != nil {
		return "", refusal
	}
	return h.openRoom(peer, func(code string, env room.Env) (room.Change, *wire.Error) {
		return room.New(code, cmd.Settings, env)
	})
}

// createCopy makes a room with the settings and the list of another, which it
// only reads: nobody in that room notices.
func (h *Hub) createCopy(peer Peer, cmd wire.Command) (string, *wire.Error) {
	if cmd.Settings != nil {
		return "", wire.Refuse(wire.BadRequest, "A copy takes its settings from the other room. Change them once it is made.")
	}
	original, refusal := h.readRoom(peer, cmd.Copy)
	if refusal != nil {
		return "", refusal
	}
	peer.Spend(time.Duration(len(original.list)) * wordCost)
	if original.state.Public() && h.cfg.NoPublicRooms {
		return "", noPublicRooms(wire.BadSettings)
	}
	return h.openRoom(peer, func(code string, env room.Env) (room.Change, *wire.Error) {
		env.List = original.list
		return original.state.Copy(code, cmd.CopyToken, env)
	})
}

// readRoom loads a room once, with its list, and does not follow it afterwards.
func (h *Hub) readRoom(peer Peer, typedCode string) (*cache, *wire.Error) {
	code, ok := readCode(typedCode)
	if !ok {
		return nil, roomNotFound()
	}
	c := &cache{hub: h, code: code, stale: true}
	for !c.complete() {
		switch _, err := c.fetch(); {
		case errors.Is(err, store.ErrNotFound):
			return nil, roomNotFound()
		case errors.Is(err, store.ErrDamaged):
			return nil, damagedRoom()
		case errors.Is(err, room.ErrNewerFormat):
			peer.Close(wire.CloseRestarting) // another node may be able to read it
			return nil, unavailable()
		case err != nil:
			return nil, unavailable()
		}
	}
	return c, nil
}

func (h *Hub) checkMayCreate(peer Peer) *wire.Error {
	if h.atRoomCap() {
		refusal := wire.Refuse(wire.RateLimited, "This server has as many rooms as it can hold. Try again in a minute.")
		refusal.RetryAfter = time.Minute.Milliseconds()
		return refusal.Because(wire.TooManyRooms)
	}
	return peer.MayCreateRoom()
}

// openRoom stores an empty room under a fresh code, which it returns.
func (h *Hub) openRoom(peer Peer, build roomBuilder) (string, *wire.Error) {
	if refusal := h.checkMayCreate(peer); refusal != nil {
		return "", refusal
	}
	for {
		code, start := newCode(), time.Now()
		change, refusal := build(code, h.env())
		if chargeSince(start, peer); refusal != nil {
			return "", refusal
		}
		switch created, refusal := h.storeRoom(peer.Account(), code, change); {
		case refusal != nil:
			return "", refusal
		case created:
			return code, nil
		}
	}
}

// storeRoom reports false, with no refusal, if the code is taken.
func (h *Hub) storeRoom(payer Account, code string, change room.Change) (created bool, _ *wire.Error) {
	write := store.Write{
		Record:   store.Record{ID: randomCommitID(), State: change.State.Encode()},
		Code:     code,
		Words:    encodeList(change.List),
		Lifetime: change.State.Lifetime(),
	}
	refusal := h.withSpace(payer, code, len(write.State)+len(write.Words)+roomOverhead, func() *wire.Error {
		err := h.cfg.Store.Create(h.ctx, write)
		if created = err == nil; !created && !errors.Is(err, store.ErrExists) {
			return unavailable()
		}
		return nil
	})
	return created, refusal
}
