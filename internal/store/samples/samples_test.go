package samples

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/json"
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
				synctest.Test(t, func(t *testing.T) { playOn(t, backend, path, format) })
			})
		}
	}
}

// playOn opens a sample on a new node. Every bubble's clock starts at the same
// instant, so however old the sample is, its rooms were left a day ago.
func playOn(t *testing.T, backend, path string, format int) {
	<-time.After(24 * time.Hour)
	s := readSample(t, path)
	rooms, _ := backends[backend](t, s.Image)
	node := servertest.Start(t, rooms, servertest.Options{InMemory: true})
	if !slices.ContainsFunc(s.Rooms, func(r sampleRoom) bool { return formatOf(t, rooms, r) == format }) {
		t.Fatalf("the sample has no room of format %d", format)
	}
	for _, r := range s.Rooms {
		if r.Questions != nil {
			askAgain(t, node, r)
			continue
		}
		checkRing(t, rooms, r)
		g := resume(t, node, r)
		if r.Report != nil && !holdsReport(g.report(t), r.Report) {
			t.Errorf("%s: the report was\n%s\nand is now\n%s", r.Name, asJSON(r.Report), asJSON(g.report(t)))
		}
		if r.Board.Mode == wire.Challenge {
			finishChallenge(t, g, r)
		} else {
			finishRound(t, g, r)
			checkNextWord(t, g, r)
		}
		for _, p := range g {
			p.Drop()
		}
	}
}

// holdsReport allows for the words that nobody has finished, and for the marks and
// wrong answers, which reports of format 2 left out.
func holdsReport(now, then *wire.ClassReport) bool {
	finished := func(report *wire.ClassReport) (cells []string) {
		for _, round := range report.Rounds {
			if round.Outcome != wire.Unplayed {
				cells = append(cells, asJSON(round))
			}
		}
		for _, player := range report.Players {
			cells = append(cells, player.ID+player.Name)
			for _, word := range player.Words {
				if word.Outcome != wire.Unfinished {
					cells = append(cells, fmt.Sprint(word.Number, word.Word, word.Outcome, word.Missed, word.Typed))
				}
			}
		}
		return cells
	}
	return slices.Equal(finished(now), finished(then))
}

func formatOf(t *testing.T, rooms store.Store, r sampleRoom) int {
	record, err := rooms.Load(t.Context(), r.Code, 0)
	must(t, err)
	var state struct{ V int }
	must(t, json.Unmarshal(record.State, &state))
	return state.V
}

func checkRing(t *testing.T, rooms store.Store, r sampleRoom) {
	record, err := rooms.Load(t.Context(), r.Code, 0)
	must(t, err)
	if ring := record.Events; int64(len(ring)) != min(r.Seq, store.RingSize) || ring[len(ring)-1].Seq != r.Seq {
		t.Errorf("%s: the ring holds %d events, of %d", r.Name, len(ring), r.Seq)
	}
}

func resume(t *testing.T, node *servertest.Node, r sampleRoom) (g group) {
	boards := map[string]*wire.Board{}
	for _, seat := range r.Seats {
		p := node.Dial()
		welcome := p.Must(wire.Command{Type: wire.Resume, Room: r.Code, Token: seat.Token})
		if welcome.You != seat.ID || welcome.LastID != seat.LastID || welcome.Seq < r.Seq {
			t.Errorf("%s: %+v came back as %s, with lastId %d at seq %d", r.Name, seat, welcome.You, welcome.LastID, welcome.Seq)
		}
		if asJSON(sampled(welcome.Board)) != asJSON(sampled(seat.Board)) {
			t.Errorf("%s: the own board of %s was\n%s\nand is now\n%s", r.Name, seat.ID, asJSON(seat.Board), asJSON(welcome.Board))
		}
		// Laying the sample's settings over today's must change none of them.
		settings := welcome.Room.Settings
		// That pack of pictures had the name that the written party pack has now.
		stored := bytes.Replace(r.Settings, []byte(`"de-party"`), []byte(`"de-pictures"`), 1)
		if now := asJSON(settings); r.Settings != nil && (json.Unmarshal(stored, &settings) != nil || asJSON(settings) != now) {
			t.Errorf("%s: the settings were\n%s\nand are now\n%s", r.Name, r.Settings, now)
		}
		if !slices.ContainsFunc(welcome.Recent, func(e wire.Event) bool { return e.Player == seat.ID && e.Text == "Back soon" }) {
			t.Errorf("%s: the feed has become %+v", r.Name, welcome.Recent)
		}
		g, boards[p.ID] = append(g, p), welcome.Board
	}
	if got := boardOf(g.view(), boards); got != r.Board {
		t.Errorf("%s: the board was\n%+v\nand is now\n%+v", r.Name, r.Board, got)
	}
	return g
}

// winningLetters are those of a known word, or else all.
func winningLetters(word string) string {
	return cmp.Or(strings.NewReplacer("É", "E", " ", "").Replace(word), "ABCDEFGHIJKLMNOPQRSTUVWXYZ")
}

// finishChallenge has the last seat's word, and the next of an own list, played to the end.
func finishChallenge(t *testing.T, g group, r sampleRoom) {
	words := []string{r.Word}
	if r.OwnList {
		words = append(words, ownList[1].Word)
	}
	for _, word := range words {
		g.nextWord()
		g.spell(winningLetters(word))
		if own := ownBoard(g[len(g)-1]); own.Outcome == "" || word != "" && (own.Outcome != wire.Won || own.Word != word) {
			t.Errorf("%s: the word %q ended as %s", r.Name, word, asJSON(own))
		}
	}
	g[0].Must(wire.Command{Type: wire.Finish})
}

func checkNextWord(t *testing.T, g group, r sampleRoom) {
	g[0].Must(wire.Command{Type: wire.Start})
	if r.OwnList && r.Word != settersWord {
		g[0].Must(wire.Command{Type: wire.SkipWord})
		if next := g.view().Round.Word; next != ownList[1].Word {
			t.Errorf("%s: the next word of the list is %q", r.Name, next)
		}
	}
}

// finishRound wins a known word, and plays any other to its end.
func finishRound(t *testing.T, g group, r sampleRoom) {
	g.spell(winningLetters(r.Word))
	round := g.view().Round
	if round.Outcome == "" || r.Word != "" && (round.Outcome != wire.Won || round.Word != r.Word) {
		t.Errorf("%s: the round ended as %+v", r.Name, round)
	}
	proof := fmt.Sprintf("%x", sha256.Sum256([]byte(round.Salt+":"+round.Word)))
	if r.Board.Commitment != "" && proof != r.Board.Commitment {
		t.Errorf("%s: the word and salt do not match the commitment", r.Name)
	}
}
