package term

import (
	"context"
	"strconv"
	"strings"

	"hangmand/internal/wire"
)

// plainCommands are those that take no argument.
var plainCommands = map[string]wire.CommandType{
	"/next":     wire.Next,
	"/giveup":   wire.GiveUp,
	"/withdraw": wire.WriteWord,
	"/rematch":  wire.AskRematch,
	"/back":     wire.Back,
	"/start":    wire.Start,
	"/pause":    wire.Pause,
	"/unpause":  wire.Unpause,
	"/skipturn": wire.SkipTurn,
	"/skipword": wire.SkipWord,
	"/finish":   wire.Finish,
}

// command carries out a line that begins with a slash. It sends even what help
// does not offer, since the room's refusal says why.
func (s *seat) command(ctx context.Context, v view, verb, argument string) {
	word, clue, _ := strings.Cut(argument, "|")
	switch verb {
	case "/solve":
		if argument == "" {
			s.askForWord(v)
		} else {
			s.send(ctx, v, wire.Command{Type: wire.Solve, Word: argument})
		}
	case "/word":
		s.send(ctx, v, wire.Command{Type: wire.SetWord, Word: word, Clue: clue})
	case "/write":
		if strings.TrimSpace(word) == "" { // which the room would take for a withdrawal
			s.screen.show(append(v.ownWord(), line{notice, "Type /write WORD, or /write WORD | CLUE."})...)
		} else {
			s.send(ctx, v, wire.Command{Type: wire.WriteWord, Word: word, Clue: clue})
		}
	case "/team":
		team, _ := strconv.Atoi(argument) // anything but a number is team 0, which the room refuses
		s.send(ctx, v, wire.Command{Type: wire.SetTeam, Team: team})
	case "/chat":
		s.chat(ctx, argument)
	case "/players":
		s.screen.show(append(v.scores(), v.podium()...)...)
	case "/rules":
		s.screen.show(v.rules()...)
	case "/help":
		s.screen.show(v.help()...)
	default:
		if command, known := plainCommands[verb]; known {
			s.send(ctx, v, wire.Command{Type: command})
		} else {
			s.screen.show(styled(notice, "There is no command %s. Type /help for the list.", verb))
		}
	}
}

// help lists what this player can do in this game.
func (v view) help() (lines []line) {
	mode := v.Settings.Mode
	isHost, isChallenge := v.Host == v.you, mode == wire.Challenge
	steers := isHost && !v.Quick && !isChallenge
	for _, entry := range []struct {
		offered        bool
		usage, purpose string
	}{
		{true, "A", "guess a letter"},
		{mode != wire.VoteMode, wholeWordKey, "be asked for the whole word"},
		{mode != wire.VoteMode, "/solve WORD", "try the whole word"},
		{v.buzzes(), "/giveup", "pass, in the last call"},
		{mode == wire.Setter, "/word WORD", "choose the word, when asked to; | CLUE may follow"},
		{v.Match.TakesWords, "/write WORD", "write a word for the next match; | CLUE may follow"},
		{v.Match.TakesWords, "/withdraw", "take that word back"},
		{isChallenge, "/next", "go on to your next word"},
		{v.Settings.Teams > 0, "/team N", "move to another team, between rounds"},
		{v.Settings.Chat, "/chat TEXT", "talk to the room"},
		{v.Match.Over && !isHost, "/rematch", "ask for another match"},
		{isHost, "/start", "start a round"},
		{steers, "/pause", "stop the game, until /unpause"},
		{steers, "/skipturn", "pass the turn on"},
		{steers, "/skipword", "end the round and show the word"},
		{isChallenge && v.Owner == v.you, "/finish", "end the challenge"},
		{true, "/back", "take turns again after being idle"},
		{true, "/players", "list the players and their scores"},
		{true, "/rules", "say how this game is played and scored"},
		{true, "/leave", "give up your seat, as Ctrl-C does"},
	} {
		if entry.offered {
			lines = append(lines, styled(normal, "%-12s %s", entry.usage, entry.purpose))
		}
	}
	return lines
}
