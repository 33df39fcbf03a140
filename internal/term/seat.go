package term

import (
	"context"
	"errors"
	"strconv"
	"strings"

	"hangmand/internal/client"
	"hangmand/internal/lang"
	"hangmand/internal/wire"
)

var help = []line{
	{normal, "A            guess a letter"},
	{normal, "0            be asked for the whole word"},
	{normal, "/solve WORD  try the whole word"},
	{normal, "/word WORD   choose the word, when asked to; | CLUE may follow"},
	{normal, "/next        go on to your next word, in a challenge"},
	{normal, "/team N      move to another team, between rounds"},
	{normal, "/chat TEXT   talk to the room"},
	{normal, "/start       start a round, if you are the host"},
	{normal, "/finish      end a challenge, if you are the host"},
	{normal, "/back        take turns again after being idle"},
	{normal, "/players     list the players and their scores"},
	{normal, "/leave       give up your seat, as Ctrl-C does"},
}

// A seat turns what its player types into commands.
type seat struct {
	session *client.Session
	screen  *screen
}

// obeyInput runs until /leave, or an error from the console.
func (s *seat) obeyInput(ctx context.Context) error {
	for {
		text, err := s.screen.console.read(ctx)
		if errors.Is(err, errLineTooLong) {
			s.screen.show(lineIgnored)
			continue
		} else if err != nil {
			return err
		}
		view := s.screen.takeInput()
		verb, rest, _ := strings.Cut(text, " ")
		switch verb = strings.ToLower(verb); {
		case verb == "/leave":
			return nil
		case strings.HasPrefix(verb, "/"):
			s.command(ctx, view, verb, strings.TrimSpace(rest))
		default:
			s.play(ctx, view, text)
		}
		s.screen.show()
	}
}

func (s *seat) command(ctx context.Context, v view, verb, argument string) {
	switch verb {
	case "/solve":
		if argument == "" {
			s.askForWord(v)
		} else {
			s.move(ctx, v, wire.Command{Type: wire.Solve, Word: argument})
		}
	case "/word":
		word, clue, _ := strings.Cut(argument, "|")
		s.move(ctx, v, wire.Command{Type: wire.SetWord, Word: word, Clue: clue})
	case "/next":
		s.move(ctx, v, wire.Command{Type: wire.Next})
	case "/finish":
		s.send(ctx, wire.Command{Type: wire.Finish})
	case "/team":
		team, _ := strconv.Atoi(argument) // the room refuses 0, and says which there are
		s.send(ctx, wire.Command{Type: wire.SetTeam, Team: team})
	case "/chat":
		s.send(ctx, wire.Command{Type: wire.Chat, Text: argument})
	case "/start":
		s.send(ctx, wire.Command{Type: wire.Start})
	case "/back":
		s.send(ctx, wire.Command{Type: wire.Back})
	case "/players":
		s.screen.show(v.scores()...)
	case "/help":
		s.screen.show(help...)
	default:
		s.screen.show(styled(notice, "There is no command %s. Type /help for the list.", verb))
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
		s.move(ctx, v, wire.Command{Type: v.letterMove(), Letter: text})
	case length > 1 && v.wordAsked:
		s.move(ctx, v, wire.Command{Type: wire.Solve, Word: text})
	default:
		s.screen.show(line{notice, "Enter one letter to guess it, /solve WORD, /chat TEXT or /help."})
	}
}

func (s *seat) askForWord(v view) {
	if v.may(wire.Solve) && s.screen.askForWord() {
		s.screen.show(v.wrongWordCost())
	} else {
		s.screen.show(v.status())
	}
}

func (s *seat) move(ctx context.Context, v view, cmd wire.Command) { s.send(ctx, v.tie(cmd)) }

// tie names the round and the turn that the player was looking at, so that a
// move held up by a lost connection lapses, and is not played on a later turn.
// Buzzing in, typing ahead of one's turn and a move on one's own board belong to no turn.
func (v view) tie(cmd wire.Command) wire.Command {
	if v.Round == nil {
		return cmd
	}
	cmd.Round = &v.Round.Number
	buzzing := cmd.Type == wire.Solve && v.Settings.Buzz
	if v.Round.TurnNumber > 0 && v.may(cmd.Type) && !buzzing && !v.hasOwnBoard() {
		cmd.TurnNumber = &v.Round.TurnNumber
	}
	return cmd
}

// send waits for a command's outcome. What it changes arrives as an event, and
// an error other than a refusal means that the game is ending anyway.
func (s *seat) send(ctx context.Context, cmd wire.Command) {
	reply, _ := s.session.Do(ctx, cmd)
	switch {
	case reply.Code == wire.AlreadyUsed && cmd.Type != wire.Solve:
		s.screen.show(alreadyUsed)
	case reply.Type == wire.TypeError:
		s.screen.show(line{notice, reply.Message})
	}
}
