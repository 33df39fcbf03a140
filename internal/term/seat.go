package term

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"hangmand/internal/client"
	"hangmand/internal/lang"
	"hangmand/internal/wire"
)

// A seat turns what its player types into commands. One goroutine uses it.
type seat struct {
	session *client.Session
	screen  *screen
	token   seatToken

	heldChat []string // lines that wait for the player's answer in the last call
	typingIn int      // the round in which the room believes the player is typing, or 0
}

// obeyInput runs until /leave, or an error from the console.
func (s *seat) obeyInput(ctx context.Context) error {
	for {
		s.catchUp(ctx)
		switch typed := s.screen.console.await(ctx, s.screen.changed); {
		case errors.Is(typed.err, errWoken):
		case errors.Is(typed.err, errLineTooLong):
			s.screen.show(lineIgnored)
		case typed.err != nil:
			return typed.err
		case s.obey(ctx, typed):
			return nil
		}
	}
}

func (s *seat) obey(ctx context.Context, typed input) (leaving bool) {
	view := s.screen.takeInput(typed)
	verb, rest, _ := strings.Cut(typed.text, " ")
	switch verb = strings.ToLower(verb); {
	case verb == "/leave":
		return true
	case strings.HasPrefix(verb, "/"):
		s.command(ctx, view, verb, strings.TrimSpace(rest))
	default:
		s.play(ctx, view, typed.text)
	}
	s.screen.show()
	return false
}

// catchUp does what a change in the room or in the half-typed line calls for.
func (s *seat) catchUp(ctx context.Context) {
	v := s.screen.current()
	if v.Settings.Mode == wire.Challenge {
		if err := s.token.keep(); err != nil {
			s.screen.show(styled(notice, "If you leave, you cannot return to your board: %v.", err))
		}
	}
	if !v.offline {
		s.reportTyping(ctx, v)
		s.releaseChat(ctx)
	}
}

// play reads a line that is no command. Unlike Play it does not take the first
// letter of a longer one, which was more likely meant as chat than as a guess
// that costs the whole room a chance.
func (s *seat) play(ctx context.Context, v view, text string) {
	length := lang.Length(lang.CleanText(text))
	switch {
	case text == wholeWordKey:
		s.askForWord(v)
	case length == 1:
		s.send(ctx, v, wire.Command{Type: v.letterMove(), Letter: text})
	case length > 1 && v.expectsWord():
		s.send(ctx, v, wire.Command{Type: wire.Solve, Word: text})
	case v.inLastCall():
		s.screen.show(v.status())
	default:
		s.screen.show(line{notice, "Enter one letter to guess it, /solve WORD, /chat TEXT or /help."})
	}
}

func (s *seat) askForWord(v view) {
	if v.may(wire.Solve) && !v.inLastCall() && s.screen.askForWord() {
		s.screen.show(v.wrongWordCost())
	} else {
		s.screen.show(v.status())
	}
}

// timeless are the commands that mean the same in any round.
var timeless = []wire.CommandType{wire.WriteWord, wire.Back}

// tie names the round and the turn that the player was looking at. If a lost
// connection holds the command up, the room then refuses it: a late guess is not
// played on another turn, and a late /start does not begin a rematch.
func (v view) tie(cmd wire.Command) wire.Command {
	if slices.Contains(timeless, cmd.Type) {
		return cmd
	}
	cmd.Round = cmp.Or(v.typedIn, v.roundShown())
	if v.belongsToTurn(cmd.Type) {
		cmd.TurnNumber = &v.Round.TurnNumber
	}
	return cmd
}

// belongsToTurn is false for a buzz, a move on one's own board, and a letter that
// was typed ahead of one's turn.
func (v view) belongsToTurn(command wire.CommandType) bool {
	switch {
	case v.Round == nil || v.Round.TurnNumber == 0:
		return false
	case command == wire.SkipTurn:
		return true
	case command == wire.Solve && v.buzzes():
		return false
	}
	return v.may(command) && !v.hasOwnBoard()
}

// send waits for a command's outcome. What it changes arrives as an event, and
// an error other than a refusal means that the game is ending anyway.
func (s *seat) send(ctx context.Context, v view, cmd wire.Command) {
	reply, _ := s.session.Do(ctx, v.tie(cmd))
	switch {
	case reply.Code == wire.AlreadyUsed && cmd.Type != wire.Solve:
		s.screen.show(alreadyUsed)
	case reply.Type == wire.TypeError:
		s.screen.show(line{notice, reply.Message})
	}
}
