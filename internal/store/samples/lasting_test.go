package samples

import (
	"encoding/json"
	"testing"

	"hangmand/internal/server/servertest"
	"hangmand/internal/wire"
)

// question is something that a person asked of a room outside any round, with its answer.
type question struct {
	Enter, Ask wire.Command
	Answer     json.RawMessage
}

func (q question) ask(node *servertest.Node) json.RawMessage {
	p := node.Enter(q.Enter)
	defer p.Drop()
	reply, view := p.Must(q.Ask), p.Room()
	return json.RawMessage(asJSON(map[string]any{
		"result": reply.Result, "board": reply.Board, "members": view.Members, "lists": view.Lists, "owner": view.Owner,
	}))
}

func asked(node *servertest.Node, name, code string, questions ...question) sampleRoom {
	for i, q := range questions {
		questions[i].Answer = q.ask(node)
	}
	return sampleRoom{Name: name, Code: code, Questions: questions}
}

func askAgain(t *testing.T, node *servertest.Node, r sampleRoom) {
	for _, q := range r.Questions {
		var then, now any
		answer := q.ask(node)
		must(t, json.Unmarshal(q.Answer, &then))
		must(t, json.Unmarshal(answer, &now))
		if !holds(now, then) {
			t.Errorf("%s: the answer to %s was\n%s\nand is now\n%s", r.Name, q.Ask.Type, asJSON(then), answer)
		}
	}
}

// holds compares two JSON values, of which the newer may have gained fields.
func holds(now, then any) bool {
	same := true
	switch then := then.(type) {
	case map[string]any:
		fields, _ := now.(map[string]any)
		for name, value := range then {
			same = same && holds(fields[name], value)
		}
	case []any:
		items, _ := now.([]any)
		same = len(items) == len(then)
		for i, item := range then {
			same = same && holds(items[i], item)
		}
	default:
		same = now == then
	}
	return same
}

func resumeOf(p *servertest.Player) wire.Command {
	return wire.Command{Type: wire.Resume, Room: p.Code, Token: p.Token}
}

func beginGroup(node *servertest.Node) sampleRoom {
	const secret, date = "the-one-secret-of-this-player", "2000-01-01" // the day on which a bubble's clock starts
	ana := node.Enter(wire.Command{Type: wire.Create, Name: "Ana", Secret: secret, Settings: wire.SettingsChange{"group": true, "title": "Family"}})
	node.Enter(wire.Command{Type: wire.Join, Room: ana.Code, Name: "Bénédicte"})
	today := wire.Command{Type: wire.Create, Name: "Ana", Secret: secret, Settings: wire.SettingsChange{"daily": date}}
	alone := group{node.Enter(today)}
	alone.spell(winningLetters(""))
	ana.Must(wire.Command{Type: wire.ShareDay, Secret: secret, Date: date, Room: ana.Code})
	return asked(node, "group", ana.Code,
		question{Enter: wire.Command{Type: wire.Resume, Room: ana.Code, Secret: secret}, Ask: wire.Command{Type: wire.Table, Date: date}},
		question{Enter: today, Ask: wire.Command{Type: wire.AskBoard}})
}

func beginClass(t *testing.T, node *servertest.Node) sampleRoom {
	teacher := node.Enter(wire.Command{Type: wire.Create, Name: "Ms", Settings: wire.SettingsChange{"group": true, "teacher": true}})
	teacher.Must(wire.Command{Type: wire.AddPupils, Names: []string{"Ana", "Bénédicte"}})
	teacher.Must(wire.Command{Type: wire.GiveList, Settings: wire.SettingsChange{"words": ownList, "title": "Week 1"}})
	var book wire.MarkBook
	must(t, json.Unmarshal(teacher.Must(wire.Command{Type: wire.Marks}).Result, &book))
	signIn := wire.Command{Type: wire.Join, Room: teacher.Code, Player: book.Pupils[0].ID, Pictures: book.Pupils[0].Pictures}
	pupil := node.Enter(signIn)
	first := "eclair"
	if len(pupil.Must(wire.Command{Type: wire.OpenList, List: 1}).Board.Work.Mask) != len(first) {
		first = "ice cream" // homework is shuffled
	}
	for _, cmd := range []wire.Command{
		{Type: wire.Solve, Word: first}, {Type: wire.Spell, Word: "eclare"}, {Type: wire.Next}, {Type: wire.Guess, Letter: "C"},
	} {
		cmd.List = 1
		pupil.Must(cmd)
	}
	pupil.Must(wire.Command{Type: wire.Leave})
	return asked(node, "class", teacher.Code,
		question{Enter: resumeOf(teacher), Ask: wire.Command{Type: wire.Marks}},
		question{Enter: resumeOf(teacher), Ask: wire.Command{Type: wire.Report, List: 1}},
		question{Enter: signIn, Ask: wire.Command{Type: wire.OpenList, List: 1}})
}

func beginWrittenWords(node *servertest.Node) sampleRoom {
	host := node.Enter(wire.Command{Type: wire.Create, Name: "Ana"})
	host.Must(wire.Command{Type: wire.WriteWord, Word: settersWord, Clue: "Hard to crack"})
	return asked(node, "written word", host.Code, question{Enter: resumeOf(host), Ask: wire.Command{Type: wire.AskBoard}})
}
