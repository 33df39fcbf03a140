package hub

import (
	"cmp"

	"hangmand/internal/lang"
	"hangmand/internal/room"
	"hangmand/internal/wire"
)

// asksForToday reports whether a create is for the sender's own room of a day's word.
func asksForToday(cmd wire.Command) bool {
	return cmd.Type == wire.Create && cmd.Secret != "" && cmd.Token == "" && cmd.Settings.Has("daily")
}

// enterToday returns the sender to that room, or makes it.
func (s *Session) enterToday(cmd wire.Command) *wire.Error {
	wanted, refusal := cmd.Settings.Over(wire.Settings{Language: lang.English.Code})
	if refusal != nil {
		return refusal
	}
	code := todayCode(cmd.Secret, wanted.Daily, wanted.Language)
	if refusal := s.enterRoom(code, cmd); refusal == nil || refusal.Code != wire.RoomNotFound || refusal.Reason == wire.DamagedRoom {
		return refusal
	}
	if refusal := s.hub.checkMayCreate(s.peer); refusal != nil {
		return refusal
	}
	change, refusal := room.NewToday(code, wanted.Daily, wanted.Language, s.hub.env())
	if refusal == nil {
		_, refusal = s.hub.storeRoom(s.peer.Account(), code, change) // if another device was quicker, its room will do
	}
	if refusal != nil {
		return refusal
	}
	return s.enterRoom(code, cmd)
}

// shareDay takes a finished day's result from the sender's own room to one of their
// groups. It enters neither, so it disturbs no seat, and works from any connection.
func (s *Session) shareDay(cmd wire.Command) *wire.Error {
	if refusal := room.CheckSecret(cmd.Secret); refusal != nil {
		return refusal
	}
	var day room.Day
	var finished bool
	own, refusal := s.hub.readRoom(s.peer, todayCode(cmd.Secret, cmd.Date, cmp.Or(cmd.Language, lang.English.Code)))
	if refusal == nil {
		day, finished = own.state.FinishedDay()
	} else if refusal.Code != wire.RoomNotFound {
		return refusal
	}
	if finished {
		if refusal := s.addToGroup(cmd, day); refusal != nil {
			return refusal
		}
	}
	s.peer.Reply(Reply{To: cmd.Type, Frame: wire.EncodeResult(cmd.ID, 0, wire.SharedDay{Shared: finished})})
	return nil
}

func (s *Session) addToGroup(cmd wire.Command, day room.Day) *wire.Error {
	code, ok := readCode(cmd.Room)
	if !ok {
		return room.RefuseOutsider()
	}
	group := s.hub.hold(code)
	if group == nil {
		return unavailable()
	}
	defer s.hub.release(group)
	cmd.Token = cmp.Or(cmd.Token, tokenFor(cmd.Secret, code))
	if !group.inbox.post(&request{cmd: cmd, member: s.newMember(), day: day, done: s.done}) {
		return unavailable()
	}
	refusal := (<-s.done).refusal
	if refusal != nil && refusal.Code == wire.RoomNotFound {
		return room.RefuseOutsider()
	}
	return refusal
}
