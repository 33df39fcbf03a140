package term

import (
	"context"
	"time"

	"hangmand/internal/wire"
)

// chat says a line. In the last call the room takes none from a player who has
// yet to answer, so the line is held until they have, or the round is over.
func (s *seat) chat(ctx context.Context, text string) {
	if len(s.heldChat) == 0 {
		reply, _ := s.session.Do(ctx, wire.Command{Type: wire.Chat, Text: text})
		if reply.Reason != wire.LastCall {
			if reply.Type == wire.TypeError {
				s.screen.show(line{notice, reply.Message})
			}
			return
		}
	}
	s.heldChat = append(s.heldChat, text)
	s.screen.show(line{notice, "Your line will be sent once you have answered, or the round is over."})
}

// releaseChat sends the held lines in order, if the room will take them now.
func (s *seat) releaseChat(ctx context.Context) {
	for len(s.heldChat) > 0 && !s.screen.current().mayOweAnswer() {
		reply, err := s.session.Do(ctx, wire.Command{Type: wire.Chat, Text: s.heldChat[0]})
		switch {
		case err == nil:
		case reply.Type != wire.TypeError || reply.Reason == wire.LastCall:
			return
		case reply.Code == wire.RateLimited: // the lines go out faster than they were typed
			time.AfterFunc(time.Duration(reply.RetryAfter)*time.Millisecond, s.screen.signalChange)
			return
		default:
			s.screen.show(styled(notice, `"%s" was not sent. %s`, s.heldChat[0], reply.Message))
		}
		s.heldChat = s.heldChat[1:]
	}
}
