package samples

import (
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

// ownList has a word of each length, so that not even evil mode can change it.
var ownList = []wire.Entry{{Word: "ÉCLAIR", Clue: "Filled with cream"}, {Word: "ICE CREAM"}}

const settersWord = "WALNUT"

// sampleRoom is what the players of a room knew, in the middle of its first round.
type sampleRoom struct {
	Name    string
	Code    string
	Seats   []sampleSeat
	Seq     int64
	Board   board
	Word    string // empty if it came from a pack
	OwnList bool
}

type sampleSeat struct {
	ID, Token string
	LastID    int64
}

// board is the part of the view that no later release may show differently.
type board struct {
	Mode       wire.Mode
	Host, Turn string
	Players    string
	Kicked     int
	Mask, Used string
	Chances    int
	Commitment string
	Clue       string
	Stocks     string
	Votes      string
}

func boardOf(view wire.Room) board {
	r := view.Round
	b := board{
		Mode: r.Mode, Host: view.Host, Turn: r.Turn, Kicked: len(view.Kicked), Chances: r.Chances, Commitment: r.Commitment,
		Clue: r.Clue, Mask: fmt.Sprint(r.Mask), Used: fmt.Sprint(r.Used), Stocks: fmt.Sprint(r.Stocks),
	}
	for _, p := range view.Players {
		b.Players += fmt.Sprintf("[%s %s %d %s]", p.ID, p.Name, view.Scores[p.ID], p.Bot)
	}
	for _, tally := range r.Votes {
		b.Votes += fmt.Sprint(tally.Letter, tally.Players)
	}
	return b
}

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
			for _, mode := range modes {
				settings := &wire.SettingsChange{Mode: new(mode), Words: ownList, InOrder: new(true), Teacher: new(mode == wire.VoteMode)}
				s.Rooms = append(s.Rooms, begin(node, string(mode), settings))
			}
			s.Rooms = append(s.Rooms, begin(node, packRoom, &wire.SettingsChange{Chances: new(12), Rounds: new(3)}))
			node.Kill()
			s.Image = takeImage()
			s.write(t, path)
		})
		synctest.Test(t, func(t *testing.T) { playOn(t, backend, path) })
	}
}

// begin plays a room into its first round.
func begin(node *servertest.Node, name string, settings *wire.SettingsChange) sampleRoom {
	host := node.Enter(wire.Command{Type: wire.Create, Name: "Ana", Settings: settings})
	join := func(name string) *servertest.Player {
		return node.Enter(wire.Command{Type: wire.Join, Room: host.Code, Name: name})
	}
	g := group{host, join("Bénédicte"), join("Cy")}
	host.Must(wire.Command{Type: wire.Kick, Player: join("Dan").ID})
	r := sampleRoom{Name: name, Code: host.Code, OwnList: settings.Words != nil}
	if r.OwnList {
		r.Word = ownList[0].Word
	} else {
		host.Must(wire.Command{Type: wire.AddBot, Level: wire.Hard})
		for i := range store.RingSize { // so that the ring has come round
			host.Must(wire.Command{Type: wire.Chat, Text: fmt.Sprint("line ", i)})
		}
	}
	host.Must(wire.Command{Type: wire.Start})
	if g.view().Phase == wire.Setting {
		r.Word = settersWord
		host.Must(wire.Command{Type: wire.SetWord, Word: settersWord, Clue: "Hard to crack"})
	}
	g.play("A")
	g.play("Z")
	if g.view().Round.Mode == wire.VoteMode {
		g[1].Must(wire.Command{Type: wire.Vote, Letter: "E"})
	}
	for _, p := range g {
		ok := p.Must(wire.Command{Type: wire.Chat, Text: "Back soon"})
		r.Seats, r.Seq = append(r.Seats, sampleSeat{p.ID, p.Token, ok.ID}), ok.Seq
	}
	r.Board = boardOf(g.view())
	return r
}
