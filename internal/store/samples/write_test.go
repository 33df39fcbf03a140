package samples

import (
	"encoding/json"
	"flag"
	"fmt"
	"testing"
	"testing/synctest"

	"hangmand/internal/room"
	"hangmand/internal/server/servertest"
	"hangmand/internal/store"
	"hangmand/internal/wire"
)

var write = flag.Bool("write", false, "write the samples of today's format")

// TestWriteSamples writes to a scratch folder unless told otherwise, so that the
// writer still works on the day when a new format needs it.
func TestWriteSamples(t *testing.T) {
	dir := t.TempDir()
	if *write {
		dir = "testdata"
	}
	for backend, open := range backends {
		path := samplePath(dir, room.Format, backend)
		synctest.Test(t, func(t *testing.T) {
			rooms, takeImage := open(t, nil)
			node := servertest.Start(t, rooms, servertest.Options{InMemory: true})
			var s sample
			for _, recipe := range recipes {
				s.Rooms = append(s.Rooms, begin(t, node, recipe))
			}
			s.Rooms = append(s.Rooms, beginGroup(node), beginClass(t, node), beginWrittenWords(node))
			node.Kill()
			s.Image = takeImage()
			s.write(t, path)
		})
		synctest.Test(t, func(t *testing.T) { playOn(t, backend, path, room.Format) })
	}
}

// begin plays a room into a round.
func begin(t *testing.T, node *servertest.Node, recipe recipe) sampleRoom {
	g := gather(t, node, recipe)
	host, settings := g[0], g.view().Settings
	r := sampleRoom{Name: recipe.name, Code: host.Code, OwnList: !recipe.pack, Settings: json.RawMessage(asJSON(settings))}
	if r.OwnList {
		r.Word = ownList[0].Word
	}
	host.Must(wire.Command{Type: wire.Start})
	if settings.Teacher {
		g.spell("X" + warmUpWord)
		g.nextWord()
	}
	if g.view().Phase == wire.Setting {
		r.Word = settersWord
		host.Must(wire.Command{Type: wire.SetWord, Word: settersWord, Clue: "Hard to crack"})
	}
	g.spell("AZ")
	switch {
	case settings.Mode == wire.VoteMode:
		g[1].Must(wire.Command{Type: wire.Vote, Letter: "E"})
	case settings.Mode == wire.Race:
		g[1].Must(wire.Command{Type: wire.Solve, Word: r.Word})
	case settings.Buzz && r.OwnList:
		g[1].Must(wire.Command{Type: wire.Solve, Word: "SPRAIN"}) // fits the board, and so bars them
	}
	if settings.Teacher {
		r.Report = g.report(t)
	}
	boards := map[string]*wire.Board{}
	for _, p := range g {
		own := ownBoard(p)
		boards[p.ID] = own
		ok := p.Must(wire.Command{Type: wire.Chat, Text: "Back soon"})
		r.Seats, r.Seq = append(r.Seats, sampleSeat{p.ID, p.Token, ok.ID, own}), ok.Seq
	}
	r.Board = boardOf(g.view(), boards)
	return r
}

// gather makes a recipe's room, with three people in it and one kicked out.
func gather(t *testing.T, node *servertest.Node, recipe recipe) group {
	settings := wire.SettingsChange{}
	must(t, json.Unmarshal([]byte(recipe.settings), &settings))
	if !recipe.pack && !settings.Has("words") {
		settings["words"], settings["inOrder"] = ownList, true
	}
	if settings.Has("teacher") {
		settings["words"] = append([]wire.Entry{{Word: warmUpWord}}, ownList...)
	}
	host := node.Enter(wire.Command{Type: wire.Create, Name: "Ana", Settings: settings})
	join := func(name string) *servertest.Player {
		return node.Enter(wire.Command{Type: wire.Join, Room: host.Code, Name: name})
	}
	g := group{host, join("Bénédicte"), join("Cy")}
	host.Must(wire.Command{Type: wire.Kick, Player: join("Dan").ID})
	if settings.Has("buzz") {
		g[2].Must(wire.Command{Type: wire.SetAvatar, Avatar: 7})
	}
	if recipe.pack {
		host.Must(wire.Command{Type: wire.AddBot, Level: wire.Hard})
		for i := range store.RingSize { // so that the ring has come round
			host.Must(wire.Command{Type: wire.Chat, Text: fmt.Sprint("line ", i)})
		}
	}
	return g
}
