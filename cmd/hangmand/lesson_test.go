package main

import (
	"fmt"
	"io"
	"net/http"
	"testing"
	"testing/synctest"
	"time"

	"hangmand/internal/hub"
	"hangmand/internal/server"
	"hangmand/internal/server/servertest"
	"hangmand/internal/wire"
)

// The fake clock stands still, so the whole lesson has to fit in the limits' bursts.
func TestASchoolOf200MeetsNoDefaultLimit(t *testing.T) {
	if testing.Short() {
		t.Skip("plays 200 clients")
	}
	flags := &parseServe(t).Limits
	list := make([]wire.Entry, wire.MaxListEntries)
	for i := range list {
		list[i].Word = fmt.Sprintf("word%c%c%c", 'a'+i%26, 'a'+i/26%26, 'a'+i/676)
	}
	synctest.Test(t, func(t *testing.T) {
		n := servertest.Start(t, servertest.NewRedis(t).Open(), servertest.Options{
			InMemory: true,
			Hub:      func(cfg *hub.Config) { cfg.SendRate = flags.sendRate() },
			Server: func(cfg *server.Config) {
				cfg.Limits = flags.gate()
				cfg.Limits.Files = 1024
			},
		})
		defer time.Sleep(time.Second) // the bundler leaves a goroutine asleep
		for _, mode := range []wire.Mode{wire.VoteMode, wire.Race, wire.VoteMode, wire.Race} {
			holdLesson(t, n, mode, list)
		}
	})
}

// holdLesson has a class of 50 open the page, join, be renamed, talk, play a
// word, ask for its debrief, and all come back after the network has failed.
func holdLesson(t *testing.T, n *servertest.Node, mode wire.Mode, list []wire.Entry) {
	teacher := n.Enter(wire.Command{Type: wire.Create, Name: "Ms Smith", Settings: wire.SettingsChange{
		"words": list, "teacher": true, "maxPlayers": 50, "mode": mode, "inOrder": true,
	}})
	pupils := make([]*servertest.Player, 49)
	for i := range pupils {
		for _, path := range []string{"/r/" + teacher.Code, "/api/info", "/api/qr?link=https://example.org/r/" + teacher.Code} {
			response, err := n.Client.Get(n.URL + path)
			if err != nil || response.StatusCode != http.StatusOK {
				t.Fatalf("%s: got %v, %v", path, response, err)
			}
			_, _ = io.Copy(io.Discard, response.Body)
			response.Body.Close()
		}
		p := n.Dial()
		p.Refused(wire.RoomNotFound, wire.Command{Type: wire.Join, Room: "MISTYPED", Name: "Sam"})
		p.Must(wire.Command{Type: wire.Join, Room: teacher.Code, Name: fmt.Sprint("Pupil ", i)})
		pupils[i] = p
	}
	for i, p := range pupils {
		p.Must(wire.Command{Type: wire.SetAvatar, Avatar: i + 1})
		p.Must(wire.Command{Type: wire.React, Emoji: "👏"})
		p.Must(wire.Command{Type: wire.Chat, Text: "Good morning"})
		teacher.Must(wire.Command{Type: wire.Rename, Player: p.ID, Name: fmt.Sprint("Pupil number ", i)})
	}
	teacher.Must(wire.Command{Type: wire.Start})
	move := wire.Guess
	if mode == wire.VoteMode {
		move = wire.Vote
	}
	for _, letter := range "worda" {
		for _, p := range pupils {
			p.Must(wire.Command{Type: move, Letter: string(letter)})
		}
	}
	for _, p := range pupils {
		p.Must(wire.Command{Type: wire.Debrief})
		p.Drop()
		n.Enter(wire.Command{Type: wire.Resume, Room: p.Code, Token: p.Token})
	}
}
