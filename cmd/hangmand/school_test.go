package main

import (
	"fmt"
	"io"
	"net/http"
	"testing"
	"testing/synctest"
	"time"

	"hangmand/internal/hub"
	"hangmand/internal/limit"
	"hangmand/internal/server"
	"hangmand/internal/server/servertest"
	"hangmand/internal/wire"
)

const schoolSize = 200

// The whole school is behind one address. The fake clock stands still, so all that
// it does has to fit in the limits' bursts.
func TestASchoolMeetsNoDefaultLimit(t *testing.T) {
	if testing.Short() {
		t.Skip("plays 200 clients")
	}
	flags := &parseServe(t).Limits
	if limits := flags.gate(); limits.PerAddress < 2*schoolSize {
		t.Errorf("%d sockets are too few for all to reconnect before their old ones close", limits.PerAddress)
	}
	run := func(name string, adjust func(*limit.Config), play func(*testing.T, *servertest.Node)) {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				play(t, servertest.Start(t, servertest.NewRedis(t).Open(), servertest.Options{
					InMemory: true,
					Hub: func(cfg *hub.Config) {
						cfg.MaxRooms, cfg.MaxWatchers, cfg.SendRate = flags.MaxRooms, flags.MaxWatchers, flags.sendRate()
					},
					Server: func(cfg *server.Config) {
						cfg.Limits, cfg.Deadlines = flags.gate(), flags.deadlines()
						adjust(&cfg.Limits)
					},
				}))
			})
		})
	}
	run("four lessons, with the usual limit on open files", func(cfg *limit.Config) { cfg.Files = 1024 }, holdLessons)
	run("a busy day of one class in eight, on its share of the bytes", func(cfg *limit.Config) { cfg.StoredPerDay /= 8 }, spendBusyDay)
}

func longestList(clue string) []wire.Entry {
	list := make([]wire.Entry, wire.MaxListEntries)
	for i := range list {
		list[i] = wire.Entry{Word: fmt.Sprintf("word%c%c%c", 'a'+i%26, 'a'+i/26%26, 'a'+i/676), Clue: clue}
	}
	return list
}

func holdLessons(t *testing.T, n *servertest.Node) {
	defer time.Sleep(time.Second) // the bundler leaves a goroutine asleep
	var classes [][]*servertest.Player
	for _, mode := range []wire.Mode{wire.VoteMode, wire.Race, wire.VoteMode, wire.Race} {
		classes = append(classes, holdLesson(t, n, mode))
	}
	// The Wi-Fi blinks: a class is back before its old sockets are known to be dead.
	for _, class := range classes {
		again := make([]*servertest.Player, len(class))
		for i := range again {
			again[i] = n.Dial()
		}
		for i, p := range class {
			again[i].Must(wire.Command{Type: wire.Resume, Room: p.Code, Token: p.Token})
		}
	}
}

// holdLesson has a class of 50 open the page, join, be renamed, talk, play a
// word and ask for its debrief. It returns everyone in the room.
func holdLesson(t *testing.T, n *servertest.Node, mode wire.Mode) []*servertest.Player {
	teacher := n.Enter(wire.Command{Type: wire.Create, Name: "Ms Smith", Settings: wire.SettingsChange{
		"words": longestList(""), "teacher": true, "maxPlayers": 50, "mode": mode, "inOrder": true,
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
	}
	return append(pupils, teacher)
}

// spendBusyDay has a teacher save a long list four times, and each pupil play in
// three rooms of their own.
func spendBusyDay(_ *testing.T, n *servertest.Node) {
	const pupils = schoolSize / 8
	list := longestList("a word for this week")
	teacher := n.Enter(wire.Command{Type: wire.Create, Name: "Teacher", Settings: wire.SettingsChange{"words": list}})
	for saved := range 3 {
		teacher.Must(wire.Command{Type: wire.Configure, Settings: wire.SettingsChange{"words": list[saved+1:]}})
	}
	for i := range pupils {
		n.Enter(wire.Command{Type: wire.Join, Room: teacher.Code, Name: fmt.Sprint("Pupil ", i)}).Must(wire.Command{Type: wire.Chat, Text: "Good morning"})
	}
	for range pupils * 3 {
		own := wire.SettingsChange{"words": []wire.Entry{{Word: "breakage"}}}
		pupil := n.Enter(wire.Command{Type: wire.Create, Name: "Pupil", Settings: own})
		for range 3 { // enough to fill the part of the ring that is charged
			pupil.Must(wire.Command{Type: wire.Start})
			for _, letter := range "bxryezakg" {
				pupil.Must(wire.Command{Type: wire.Guess, Letter: string(letter)})
			}
		}
	}
}
