package room

import (
	"slices"
	"strings"

	"hangmand/internal/lang"
	"hangmand/internal/room/rude"
	"hangmand/internal/wire"
)

var reactions = []string{"👏", "😂", "😮", "🤔", "😭", "🔥"}

func (e *edit) chat(sender *seat, cmd wire.Command) (wire.Event, *wire.Error) {
	if !e.Settings.Chat {
		return noEvent, refuseChat()
	}
	text, refusal := cleanText("A chat line", cmd.Text, wire.MaxChatLength)
	if refusal != nil {
		return noEvent, refusal
	}
	if text == "" {
		return noEvent, wire.Refuse(wire.BadRequest, "A chat line needs some text.")
	}
	event := sender.event(wire.Chatted)
	event.Text = e.filtered(text)
	return event, e.checkSpoiler(sender, text)
}

func (e *edit) react(sender *seat, cmd wire.Command) (wire.Event, *wire.Error) {
	if !e.Settings.Chat {
		return noEvent, refuseChat()
	}
	if !slices.Contains(reactions, cmd.Emoji) {
		return noEvent, wire.Refuse(wire.BadRequest, "A reaction is one of %s.", strings.Join(reactions, " "))
	}
	event := sender.event(wire.Reacted)
	event.Text = cmd.Emoji
	return event, nil
}

func refuseChat() *wire.Error {
	return wire.Refuse(wire.BadRequest, "Chat is off in this room.").Because(wire.ChatOff)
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
