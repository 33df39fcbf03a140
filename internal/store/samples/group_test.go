package samples

import (
	"encoding/json"
	"slices"
	"testing"
	"testing/synctest"

	"hangmand/internal/server/servertest"
	"hangmand/internal/wire"
)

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
		return !slices.ContainsFunc(view.Players, func(p wire.Player) bool { return p.ID == view.Round.Turn && (p.Bot != "" || p.Crowd) })
	})
	if view.Phase == wire.Over || slices.Contains(view.Round.Used, letter) {
		return
	}
	for _, p := range g {
		switch {
		case view.May(p.ID, wire.Vote):
			p.Must(wire.Command{Type: wire.Vote, Letter: letter})
		case view.May(p.ID, wire.Guess) && !hasUsed(p, letter):
			p.Must(wire.Command{Type: wire.Guess, Letter: letter})
		}
	}
	if view.Settings.HoldVote {
		g[0].Must(wire.Command{Type: wire.SkipTurn})
	}
}

func (g group) spell(word string) {
	for _, letter := range word {
		g.play(string(letter))
	}
}

// nextWord is each player's own step in a challenge, and otherwise the host's.
func (g group) nextWord() {
	view := g.view()
	if view.Phase == wire.Over {
		g[0].Must(wire.Command{Type: wire.Start})
	}
	for _, p := range g {
		if view.May(p.ID, wire.Next) {
			p.Must(wire.Command{Type: wire.Next})
		}
	}
}

func (g group) report(t *testing.T) (report *wire.ClassReport) {
	must(t, json.Unmarshal(g[0].Must(wire.Command{Type: wire.Report}).Result, &report))
	return report
}

// ownBoard returns nil for a player who has none.
func ownBoard(p *servertest.Player) *wire.Board {
	return p.Must(wire.Command{Type: wire.AskBoard}).Board
}

func hasUsed(p *servertest.Player, letter string) bool {
	own := ownBoard(p)
	return own != nil && slices.Contains(own.Used, letter)
}
