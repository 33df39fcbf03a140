package room

import (
	"hangmand/internal/lang"
	"hangmand/internal/rude"
	"hangmand/internal/wire"
)

// Apply carries out a player's command, which came in on link. A command whose
// id was reached before changes nothing and is not refused.
func (s *State) Apply(player string, link Link, cmd wire.Command, env Env) (Change, *wire.Error) {
	sender := s.table.seat(player)
	if sender == nil || !sender.isPerson() || sender.link() != link {
		return Change{}, refuseStranger()
	}
	if cmd.ID <= sender.LastID {
		return Change{State: s}, nil
	}
	e, wasIdle := s.edit(env), sender.Idle
	sender = e.seat(player)
	sender.LastID = cmd.ID
	if wasIdle {
		sender.wake()
	}
	if refusal := e.apply(sender, cmd); refusal != nil {
		return Change{}, refusal
	}
	if wasIdle && len(e.updates) == 0 {
		e.emit(sender.presence())
	}
	return e.commit(), nil
}

func (e *edit) apply(sender *seat, cmd wire.Command) *wire.Error {
	switch cmd.Type {
	case wire.Guess, wire.Solve, wire.Vote, wire.SetWord:
		return e.move(sender, cmd)
	case wire.Chat:
		return e.chat(sender, cmd.Text)
	case wire.Rename:
		return e.rename(sender, cmd)
	case wire.Back:
		return nil // every command wakes its sender
	case wire.Leave:
		e.unseat(sender, wire.Left)
		return nil
	}
	power, known := hostPowers[cmd.Type]
	if !known {
		return wire.Refuse(wire.BadRequest, "The command %.40q does not change a room.", cmd.Type)
	}
	if refusal := e.checkHost(sender, cmd.Type); refusal != nil {
		return refusal
	}
	return power(e, sender, cmd)
}

func (e *edit) chat(sender *seat, text string) *wire.Error {
	if !e.Settings.Chat {
		return wire.Refuse(wire.BadRequest, "Chat is off in this room.").Because(wire.ChatOff)
	}
	text, refusal := cleanText("A chat line", text, wire.MaxChatLength)
	if refusal != nil {
		return refusal
	}
	if text == "" {
		return wire.Refuse(wire.BadRequest, "A chat line needs some text.")
	}
	event := sender.event(wire.Chatted)
	event.Text = e.filtered(text)
	e.emit(event)
	return nil
}

// cleanText tidies what a player typed. The size comes first, so that huge
// input is refused unread.
func cleanText(what, text string, maxLength int) (string, *wire.Error) {
	if len(text) > wire.MaxTextBytes {
		return "", wire.Refuse(wire.BadRequest, "%s takes at most %d bytes.", what, wire.MaxTextBytes).Because(wire.TextTooLong)
	}
	text = lang.CleanText(text)
	if lang.Length(text) > maxLength {
		return "", wire.Refuse(wire.BadRequest, "%s has at most %d characters.", what, maxLength).Because(wire.TextTooLong)
	}
	return text, nil
}

// isRude reports whether the room's filter, if it is on, objects to a text.
func (t *table) isRude(text string) bool {
	return t.Settings.Filter && rude.In(t.Settings.Language).Found(text)
}

func (t *table) filtered(text string) string {
	if t.Settings.Filter {
		return rude.In(t.Settings.Language).Mask(text)
	}
	return text
}

func refuseStranger() *wire.Error {
	return wire.Refuse(wire.NotInRoom, "You need a seat in this room to do that.")
}
