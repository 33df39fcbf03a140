package room_test

import (
	"cmp"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"hangmand/internal/room"
	"hangmand/internal/wire"
)

var update = flag.Bool("update", false, "rewrite the scenarios with what the room does now")

// TestScenarios plays each file of testdata/scenarios, whose README gives the
// notation, and compares what the room does with the indented lines.
func TestScenarios(t *testing.T) {
	files, _ := filepath.Glob("testdata/scenarios/*.txt")
	if len(files) == 0 {
		t.Fatal("no scenarios found")
	}
	for _, file := range files {
		t.Run(strings.TrimSuffix(filepath.Base(file), ".txt"), func(t *testing.T) {
			want, err := os.ReadFile(file)
			if err != nil {
				t.Fatal(err)
			}
			got := playScenario(t, string(want))
			if *update {
				if err := os.WriteFile(file, []byte(got), 0o644); err != nil {
					t.Fatal(err)
				}
				return
			}
			gotLines, wantLines := strings.Split(got, "\n"), strings.Split(string(want), "\n")
			for i := range min(len(gotLines), len(wantLines)) {
				if gotLines[i] != wantLines[i] {
					t.Fatalf("%s:%d\n got: %s\nwant: %s\nIf this is intended, run with -update and review the diff.", file, i+1, gotLines[i], wantLines[i])
				}
			}
		})
	}
}

type scenario struct {
	*world
	narrator narrator
}

func playScenario(t *testing.T, script string) string {
	s := &scenario{world: newWorld(t)}
	s.onUpdate = func(u wire.Update) { s.narrator.update(u, s.auditor.view, s.env.Now) }
	for line := range strings.Lines(script) {
		if strings.HasPrefix(line, " ") {
			continue
		}
		s.narrator.out.WriteString(line)
		if line = strings.TrimSpace(line); line != "" && line[0] != '#' {
			if refusal := s.step(line); refusal != nil {
				s.narrator.say("refused: %s: %s", strings.TrimSpace(fmt.Sprint(refusal.Code, " ", refusal.Reason)), refusal.Message)
			}
		}
	}
	return s.narrator.out.String()
}

func (s *scenario) step(line string) *wire.Error {
	first, rest, _ := strings.Cut(line, " ")
	switch first {
	case "wait":
		s.wait(s.millis(rest))
	case "outage":
		s.outage(s.millis(rest))
	case "unattended":
		s.env.Now += s.millis(rest)
		s.env.LiveSince = s.env.Now
		s.wait(0)
	case "kill":
		s.kill(rest)
	case "revive":
		for _, p := range s.people {
			p.online = p.online || p.link.Node == rest
		}
		s.attend(rest, nil)
	case "watchers":
		count, node, _ := strings.Cut(rest, " ")
		s.watchers[node], _ = strconv.Atoi(count)
		s.attend(node, nil)
	case "votes", "counting":
		turn, _ := s.state.Ballot()
		s.env.Votes = room.Votes{TurnNumber: turn, Pending: first == "counting"}
		s.parse(rest, &s.env.Votes.ByLetter)
	case "ballot":
		key, refusal := s.state.CheckVote(s.command("", wire.Vote, rest))
		if refusal == nil {
			s.narrator.say("counts for %s", key)
		}
		return refusal
	case "watch":
		return s.state.AdmitsWatcher("")
	case "pack":
		words := strings.Fields(rest)
		s.env.Words = libraryOf(testPack(words[0], words[1:]...))
	case "show":
		s.show(rest)
	case "copy":
		_, refusal := s.state.Copy("COPYROOM", s.person(rest).token, s.env)
		return refusal
	case "listing":
		if listing, listed := s.state.Listing(s.env.Now); listed {
			s.narrator.say("%s", toJSON(listing))
		} else {
			s.narrator.say("not listed")
		}
	default:
		verb, argument, _ := strings.Cut(rest, " ")
		who, node, _ := strings.Cut(first, "@")
		return s.act(who, cmp.Or(node, homeNode), verb, argument)
	}
	return nil
}

// show prints the part of the view at a path such as round.moves.
func (s *scenario) show(path string) {
	part := json.RawMessage(toJSON(s.view()))
	for name := range strings.SplitSeq(path, ".") {
		var fields map[string]json.RawMessage
		s.parse(string(part), &fields)
		part = fields[name]
	}
	s.narrator.say("%s", cmp.Or(string(part), "-"))
}

func (s *scenario) act(who, node, verb, argument string) *wire.Error {
	if verb == "drops" {
		s.drop(who)
		return nil
	}
	switch verb {
	case "signIn": // as a pupil, with their pictures or with WRONG ones
		return s.signIn(who, strings.TrimSuffix(argument, " WRONG"), !strings.HasSuffix(argument, " WRONG"))
	case string(wire.ShareDay):
		var day room.Day
		s.parse(argument, &day)
		day.Number += int(s.env.Now / (24 * time.Hour).Milliseconds())
		return s.accept(s.state.ShareDay(s.person(who).token, day, s.env))
	case "from":
		s.person(who).address = argument
		return nil
	case string(wire.AskBoard):
		s.narrator.say("%s", toJSON(s.state.Board(s.person(who).seat, s.env)))
		return nil
	}
	cmd := s.command(who, wire.CommandType(verb), argument)
	switch cmd.Type.Class() {
	case wire.Entering:
		if refusal := s.openFor(cmd); refusal != nil {
			return refusal
		}
		return s.enter(who, cmd.Type, cmd.Name, node)
	case wire.Asking:
		result, refusal := s.state.Ask(s.person(who).seat, cmd, s.env)
		if refusal == nil {
			s.narrator.say("%s", toJSON(result))
		}
		return refusal
	case wire.Acting:
		return s.send(who, cmd)
	default:
		s.t.Fatalf("unknown step %q", verb)
		return nil
	}
}

// openFor makes the room that an entry needs, if any.
func (s *scenario) openFor(cmd wire.Command) (refusal *wire.Error) {
	switch {
	case cmd.Type == wire.Create:
		refusal = s.open(room.New("TESTROOM", cmd.Settings, s.env))
	case cmd.Type == wire.Quick && s.state == nil:
		refusal = s.open(room.NewQuick("TESTROOM", cmd.Language, cmd.Party, s.env))
	default:
		return nil
	}
	if refusal == nil {
		s.narrator.begin(s.view(), s.env.Now)
	}
	return refusal
}

// command puts a step's argument in the field that its type takes.
func (s *scenario) command(who string, kind wire.CommandType, argument string) wire.Command {
	cmd := wire.Command{Type: kind, Name: who}
	switch {
	case argument == "":
	case kind == wire.Create || kind == wire.Configure:
		s.parse(argument, &cmd.Settings)
	case argument[0] == '{':
		s.parse(argument, &cmd)
	case kind == wire.Kick || kind == wire.Readmit || kind == wire.MakeHost || kind == wire.NewPictures || kind == wire.VoteOut:
		cmd.Player = s.person(argument).seat
	default:
		cmd.Name, cmd.Letter, cmd.Word, cmd.Text, cmd.Level = argument, argument, argument, argument, wire.BotLevel(argument)
	}
	return cmd
}

func (s *scenario) parse(text string, into any) {
	if err := json.Unmarshal([]byte(text), into); err != nil {
		s.t.Fatalf("bad JSON %s: %v", text, err)
	}
}

func (s *scenario) millis(text string) int64 {
	duration, err := time.ParseDuration(text)
	if err != nil {
		s.t.Fatalf("bad duration: %v", err)
	}
	return duration.Milliseconds()
}
