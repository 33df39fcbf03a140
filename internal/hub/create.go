package hub

import (
	"crypto/rand"
	"time"

	"hangmand/internal/room"
	"hangmand/internal/wire"
)

func (s *Session) create(cmd wire.Command) *wire.Error {
	if cmd.Copy != "" {
		return s.createCopy(cmd)
	}
	if refusal := s.hub.checkPublic(cmd.Settings); refusal != nil {
		return refusal
	}
	code, refusal := s.openRoom(func(code string, env room.Env) (room.Change, *wire.Error) {
		return room.New(code, cmd.Settings, env)
	})
	if refusal != nil {
		return refusal
	}
	return s.enterRoom(code, cmd)
}

// openRoom stores an empty room under a fresh code, which it returns.
func (s *Session) openRoom(build func(string, room.Env) (room.Change, *wire.Error)) (string, *wire.Error) {
	h := s.hub
	if h.atRoomCap() {
		refusal := wire.Refuse(wire.RateLimited, "This server has as many rooms as it can hold. Try again in a minute.")
		refusal.RetryAfter = time.Minute.Milliseconds()
		return "", refusal.Because(wire.TooManyRooms)
	}
	if refusal := s.peer.MayCreateRoom(); refusal != nil {
		return "", refusal
	}
	for {
		code, start := newCode(), time.Now()
		change, refusal := build(code, h.env())
		if chargeSince(start, s.peer); refusal != nil {
			return "", refusal
		}
		switch created, refusal := s.storeRoom(code, change); {
		case refusal != nil:
			return "", refusal
		case created:
			return code, nil
		}
	}
}

// checkPublic refuses settings that ask for a public room where there are none.
func (h *Hub) checkPublic(settings wire.SettingsChange) *wire.Error {
	if h.cfg.NoPublicRooms && settings["public"] == true {
		return noPublicRooms(wire.BadSettings)
	}
	return nil
}

func noPublicRooms(code wire.Code) *wire.Error {
	return wire.Refuse(code, "This server has no public rooms. Make a private one and send the invite.").
		Because(wire.NoPublicRooms)
}

// env is the world as the pure rules may see it.
func (h *Hub) env() room.Env {
	return room.Env{Now: h.lease.Now(), UpSince: h.lease.UpSince(), Random: rand.Reader, Words: h.cfg.Words}
}
