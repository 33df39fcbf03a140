package samples

import (
	"crypto/sha256"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"hangmand/internal/room"
	"hangmand/internal/server/servertest"
	"hangmand/internal/store"
	"hangmand/internal/wire"
)

var modes = []wire.Mode{wire.Classic, wire.Versus, wire.Setter, wire.VoteMode, wire.Evil}

const packRoom = "pack, bot and full ring"

func samplePath(dir string, format int, backend string) string {
	return filepath.Join(dir, fmt.Sprint("format", format), backend)
}

func TestEveryFormatHasSamplesThatPlayOn(t *testing.T) {
	for format := 1; format <= room.Format; format++ {
		for backend := range backends {
			t.Run(fmt.Sprint("format", format, "/", backend), func(t *testing.T) {
				path := samplePath("testdata", format, backend)
				if found, _ := filepath.Glob(path + ".*"); len(found) == 0 {
					t.Fatalf("format %d has no sample for this store; `make samples` writes those of today's format", format)
				}
				synctest.Test(t, func(t *testing.T) { playOn(t, backend, path) })
			})
		}
	}
}

// playOn opens a sample on a new node. Every bubble's clock starts at the same
// instant, so however old the sample is, its rooms were left a day ago.
func playOn(t *testing.T, backend, path string) {
	<-time.After(24 * time.Hour)
	s := readSample(t, path)
	rooms, _ := backends[backend](t, s.Image)
	node := servertest.Start(t, rooms, servertest.Options{InMemory: true})
	if len(s.Rooms) == 0 {
		t.Fatal("the sample has no rooms")
	}
	for _, r := range s.Rooms {
		checkRing(t, rooms, r)
		g := resume(t, node, r)
		finishRound(t, g, r)
		g[0].Must(wire.Command{Type: wire.Start})
		if r.OwnList && r.Word != settersWord {
			g[0].Must(wire.Command{Type: wire.SkipWord})
			if next := g.view().Round.Word; next != ownList[1].Word {
				t.Errorf("%s: the next word of the list is %q", r.Name, next)
			}
		}
		for _, p := range g {
			p.Drop()
		}
	}
}

func checkRing(t *testing.T, rooms store.Store, r sampleRoom) {
	record, err := rooms.Load(t.Context(), r.Code, 0)
	must(t, err)
	if ring := record.Events; int64(len(ring)) != min(r.Seq, store.RingSize) || ring[len(ring)-1].Seq != r.Seq {
		t.Errorf("%s: the ring holds %d events, of %d", r.Name, len(ring), r.Seq)
	}
}

func resume(t *testing.T, node *servertest.Node, r sampleRoom) (g group) {
	for _, seat := range r.Seats {
		p := node.Dial()
		welcome := p.Must(wire.Command{Type: wire.Resume, Room: r.Code, Token: seat.Token})
		if welcome.You != seat.ID || welcome.LastID != seat.LastID || welcome.Seq < r.Seq {
			t.Errorf("%s: %+v came back as %s, with lastId %d at seq %d", r.Name, seat, welcome.You, welcome.LastID, welcome.Seq)
		}
		if got := boardOf(*welcome.Room); got != r.Board {
			t.Errorf("%s: the board was\n%+v\nand is now\n%+v", r.Name, r.Board, got)
		}
		if !slices.ContainsFunc(welcome.Recent, func(e wire.Event) bool { return e.Player == seat.ID && e.Text == "Back soon" }) {
			t.Errorf("%s: the feed has become %+v", r.Name, welcome.Recent)
		}
		g = append(g, p)
	}
	return g
}

// finishRound wins a known word, and plays any other to its end.
func finishRound(t *testing.T, g group, r sampleRoom) {
	letters := "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	if r.Word != "" {
		letters = strings.ReplaceAll(r.Word, "É", "E")
	}
	for _, letter := range letters {
		g.play(string(letter))
	}
	round := g.view().Round
	if round.Outcome == "" || r.Word != "" && (round.Outcome != wire.Won || round.Word != r.Word) {
		t.Errorf("%s: the round ended as %+v", r.Name, round)
	}
	proof := fmt.Sprintf("%x", sha256.Sum256([]byte(round.Salt+":"+round.Word)))
	if r.Board.Commitment != "" && proof != r.Board.Commitment {
		t.Errorf("%s: the word and salt do not match the commitment", r.Name)
	}
}

// group is the people of one room, the host first.
type group []*servertest.Player

func (g group) view() wire.Room {
	synctest.Wait()
	return g[0].Room()
}

// play has a letter played by whoever may, unless that is too late.
func (g group) play(letter string) {
	synctest.Wait()
	view := g[0].Await("a person's move", func(view wire.Room) bool {
		return !slices.ContainsFunc(view.Players, func(p wire.Player) bool { return p.ID == view.Round.Turn && p.Bot != "" })
	})
	if view.Phase == wire.Over || slices.Contains(view.Round.Used, letter) {
		return
	}
	for _, p := range g {
		switch {
		case view.Round.Turn == p.ID:
			p.Must(wire.Command{Type: wire.Guess, Letter: letter})
		case view.Round.Mode == wire.VoteMode && p.ID != view.Host:
			p.Must(wire.Command{Type: wire.Vote, Letter: letter})
		}
	}
}
