package term

import (
	"io"
	"regexp"
	"strings"
	"testing"
	"unicode/utf8"

	"hangmand/internal/client"
	"hangmand/internal/wire"
)

var steersTerminal = regexp.MustCompile(`[\x00-\x09\x0b-\x1f\x7f-\x{9f}\x{2028}-\x{202e}\x{2066}-\x{2069}]`)

func assertOnlyText(t *testing.T, out string) {
	t.Helper()
	if steersTerminal.MatchString(out) || !utf8.ValidString(out) {
		t.Errorf("the output can steer a terminal: %q", out)
	}
}

// testRoom is in mid-round, on the turn of Bo, who sits at the terminal.
func testRoom(edits ...func(*wire.Room)) wire.Room {
	room := wire.Room{
		Host:     "ana",
		Phase:    wire.Playing,
		Settings: wire.Settings{Mode: wire.Classic, Language: "en"},
		Players:  []wire.Player{{ID: "ana", Name: "Ana", Connected: true}, {ID: "bo", Name: "Bo", Connected: true}},
		Round:    &wire.Round{Number: 1, Mode: wire.Classic, Mask: []string{"_", "_"}, Chances: 6, Turn: "bo"},
	}
	for _, edit := range edits {
		edit(&room)
	}
	if r := room.Round; r.Moves == nil && room.Phase == wire.Playing {
		r.Moves = wire.Moves{wire.Guess: {r.Turn}, wire.Solve: {r.Turn}}
	}
	return room
}

func welcomed(room wire.Room) (*screen, *strings.Builder) {
	out := &strings.Builder{}
	s := &screen{console: &console{out: out}}
	s.update(client.Update{Room: room, Message: wire.Message{Type: wire.TypeWelcome, You: "bo", Seq: 10}})
	return s, out
}

func eventIn(room wire.Room, event wire.Event) client.Update {
	return client.Update{Room: room, Message: wire.Message{Type: wire.TypeEvent, Seq: 11, Event: event}}
}

// Our own server cleans these texts, but a link may lead to any server.
func TestNothingFromARoomSteersTheTerminal(t *testing.T) {
	const hostile = "\x1b[2J\x1b]0;title\a\u009b31m\x9b\b\r\u202e\u2028\nFORGED"
	room := testRoom(func(r *wire.Room) {
		r.Code, r.Settings.Language, r.Players[0].Name = hostile, hostile, hostile
		r.Round.Category, r.Players[0].Team = hostile, 1
		r.Round.Turn, r.Round.Clue, r.Round.Mask, r.Round.Wrong = "ana", hostile, []string{hostile}, []string{hostile}
	})
	s, out := welcomed(room)
	kinds := []wire.EventKind{wire.Guessed, wire.Solved, wire.Chatted, wire.Presence, wire.Reacted, wire.Voted, wire.TeamChanged, wire.WordWritten}
	for kind := range reports {
		kinds = append(kinds, kind)
	}
	for _, kind := range kinds {
		s.update(eventIn(room, wire.Event{Kind: kind, Player: "ana", Name: hostile, Letter: hostile, Word: hostile, Text: hostile}))
	}
	s.update(eventIn(testRoom(func(r *wire.Room) {
		r.Phase, r.Settings.Mode, r.Round.Word = wire.Over, hostile, hostile
		r.Round.Written, r.Round.Writer = true, &wire.Writer{Name: hostile}
		r.Round.WrongAnswers = []wire.WrongAnswer{{Name: hostile, Word: hostile}}
		r.Match = wire.Match{Over: true, Standings: []wire.Standing{{Name: hostile}}, Awards: []wire.Award{{Kind: wire.Boldest, Word: hostile}}}
	}), wire.Event{}))

	assertOnlyText(t, out.String())
	if strings.Contains(out.String(), "\nFORGED") {
		t.Errorf("a text began a line of its own:\n%s", out)
	}
	if shown := strings.Count(out.String(), "FORGED"); shown < len(kinds) {
		t.Errorf("the text was shown only %d times:\n%s", shown, out)
	}
}

func TestAnEventShowsWhatItChanged(t *testing.T) {
	for name, test := range map[string]struct {
		event wire.Event
		edit  func(*wire.Room)
		want  string
	}{
		"idle": {
			wire.Event{Kind: wire.TimedOut, Player: "bo"},
			func(r *wire.Room) { r.Players[1].Idle, r.Round.Turn = true, "ana" },
			"Bo ran out of time.\nYou missed too many turns, and are skipped until you type /back.\n",
		},
		"paused": {
			wire.Event{Kind: wire.Paused},
			func(r *wire.Room) { r.Paused = true },
			"The game is paused.\n",
		},
		"away": {
			wire.Event{Kind: wire.Presence, Player: "ana", Connected: new(false)},
			func(r *wire.Room) { r.Players[0].Connected = false },
			"Ana is away.\nEnter guess: ",
		},
		"a wrong word that the room hides": {
			wire.Event{Kind: wire.Solved, Player: "ana", Correct: new(false)},
			func(r *wire.Room) { r.Round.Chances = 5 },
			"Ana tried a word: incorrect.\nLetters: _ _ \n5 chances remain.\nYour turn.\nEnter guess: ",
		},
		"a match ends in a public room": {
			wire.Event{Kind: "from a newer server"},
			func(r *wire.Room) {
				r.Phase, r.Round.Outcome, r.Round.Word, r.Match.Over, r.StartsAt = wire.Over, wire.Lost, "OX", true, 1
				r.Match.Standings = []wire.Standing{{Name: "Bo", Score: 10}, {Name: "Ana"}}
			},
			"You lose! The word was \"OX.\"\n1. Bo 10\n2. Ana 0\nBo wins the match.\nIn a few seconds, a rematch starts.\n",
		},
	} {
		t.Run(name, func(t *testing.T) {
			s, out := welcomed(testRoom())
			out.Reset()
			s.update(eventIn(testRoom(test.edit), test.event))
			if want := "\n" + test.want; out.String() != want { // the newline ends the prompt
				t.Errorf("got %q, want %q", out, want)
			}
		})
	}
}

func TestOnlyMissedEventsAreRetold(t *testing.T) {
	recent := []wire.Event{{Kind: wire.Chatted, Name: "Ana", Text: "1"}, {Kind: wire.Chatted, Name: "Ana", Text: "2"}}
	for seq, want := range map[int64]string{3: "", 10: "", 11: "2", 12: "12", 500: "12"} {
		s, out := welcomed(testRoom())
		s.update(client.Update{Room: testRoom(), Lost: io.EOF})
		s.update(client.Update{Room: testRoom(), Message: wire.Message{Type: wire.TypeWelcome, You: "bo", Seq: seq, Recent: recent}})
		var retold []string
		for line := range strings.Lines(out.String()) {
			if text, isChat := strings.CutPrefix(line, "<Ana> "); isChat {
				retold = append(retold, strings.TrimSpace(text))
			}
		}
		if got := strings.Join(retold, ""); got != want {
			t.Errorf("back at event %d: retold %q, want %q", seq, got, want)
		}
	}
}

// Otherwise a line typed turns later would be tried as the word, and lose the round.
func TestTheRequestForTheWholeWordEndsWithTheTurn(t *testing.T) {
	s, _ := welcomed(testRoom())
	s.askForWord()
	s.update(eventIn(testRoom(), wire.Event{Kind: wire.Chatted, Player: "ana"}))
	if !s.takeInput(input{}).wordAsked {
		t.Error("a chat line ended the request")
	}

	s.askForWord()
	s.update(eventIn(testRoom(func(r *wire.Room) { r.Round.Turn = "ana" }), wire.Event{Kind: wire.TimedOut, Player: "bo"}))
	s.update(eventIn(testRoom(), wire.Event{Kind: wire.TimedOut, Player: "ana"}))
	if s.takeInput(input{}).wordAsked {
		t.Error("the request outlived the turn")
	}
}

func TestAMatchWithNoSingleWinner(t *testing.T) {
	for score, want := range map[int]string{0: "The match is over, and nobody scored.", 20: "The match is a tie between Ana and Bo."} {
		v := view{Room: testRoom(func(r *wire.Room) {
			r.Match = wire.Match{Over: true, Standings: []wire.Standing{{Name: "Ana", Score: score}, {Name: "Bo", Score: score}}}
		})}
		if got := v.podium()[2]; got != (line{strong, want}) {
			t.Errorf("got %v, want %q", got, want)
		}
	}
}

func TestTheWarningFollowsTheRoomsRules(t *testing.T) {
	for cost, edit := range map[string]func(*wire.Room){
		"loses the round for everyone":                  func(r *wire.Room) { r.Settings.WrongWord = wire.LosesRound },
		"costs a chance":                                func(r *wire.Room) { r.Settings.WrongWord = wire.CostsChance },
		"puts you out of the round":                     func(r *wire.Room) { r.Settings.WrongWord, r.Round.Stocks = wire.CostsChance, map[string]int{"bo": 6} },
		"is your last try at the whole word this round": func(r *wire.Room) { r.Settings.Buzz = true },
	} {
		want := styled(notice, "A wrong word %s. An empty line takes you back.", cost)
		if got := (view{Room: testRoom(edit)}).wrongWordCost(); got != want {
			t.Errorf("got %v, want %v", got, want)
		}
	}
}
