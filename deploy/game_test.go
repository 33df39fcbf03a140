package deploy

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"hangmand/internal/client"
	"hangmand/internal/store/storetest"
	"hangmand/internal/wire"
)

// word has no letter twice, so that its first n letters are n guesses.
const word = "LUMBERJACKS"

// game is a round of word, which its players spell from the left.
type game struct {
	t       *testing.T
	players []*client.Session
	guessed int
}

// startGame seats one player at each socket URL, and starts the round.
func startGame(t *testing.T, httpClient *http.Client, sockets ...string) *game {
	t.Helper()
	g := &game{t: t}
	entry := wire.Command{Type: wire.Create, Settings: wire.SettingsChange{"words": []wire.Entry{{Word: word}}, "turnSeconds": 0}}
	for i, socket := range sockets {
		entry.Name = fmt.Sprint("Player ", i+1)
		player, err := client.Enter(patiently(t), client.Config{URLs: []string{socket}, HTTPClient: httpClient, Entry: entry})
		must(t, err)
		t.Cleanup(player.Close)
		g.players = append(g.players, player)
		entry = wire.Command{Type: wire.Join, Room: player.Room().Code}
	}
	_, err := g.players[0].Do(patiently(t), wire.Command{Type: wire.Start})
	must(t, err)
	g.wantBoard()
	return g
}

// guess plays the next letter, and waits until everyone has seen it. A long
// outage may have passed the turn on, so it is offered to each player.
func (g *game) guess() {
	g.t.Helper()
	cmd := wire.Command{Type: wire.Guess, Letter: word[g.guessed : g.guessed+1]}
	storetest.Eventually(g.t, func() (err error) {
		for _, player := range g.players {
			if _, err = player.Do(patiently(g.t), cmd); err == nil {
				break
			}
		}
		return err
	})
	g.guessed++
	g.wantBoard()
}

// wantBoard waits until every player sees just the letters guessed so far.
func (g *game) wantBoard() {
	g.t.Helper()
	want := strings.Split(word[:g.guessed]+strings.Repeat("_", len(word)-g.guessed), "")
	for _, player := range g.players {
		storetest.Eventually(g.t, func() error {
			must(g.t, player.Err())
			if round := player.Room().Round; round == nil || round.Number != 1 || !slices.Equal(round.Mask, want) {
				return fmt.Errorf("%s sees %+v, want round 1 with %v", player.You(), round, want)
			}
			return nil
		})
	}
}

// finish plays the round to its win, in which each letter must have scored once.
func (g *game) finish() {
	g.t.Helper()
	for g.guessed < len(word) {
		g.guess()
	}
	for _, player := range g.players {
		room, points := player.Room(), 0
		for _, score := range room.Scores {
			points += score
		}
		if room.Round.Outcome != wire.Won || points != 10*len(word) {
			g.t.Fatalf("%s sees the round %s with %d points, want won with %d", player.You(), room.Round.Outcome, points, 10*len(word))
		}
	}
}

func patiently(t *testing.T) context.Context {
	ctx, cancel := context.WithTimeout(t.Context(), storetest.Patience)
	t.Cleanup(cancel)
	return ctx
}
