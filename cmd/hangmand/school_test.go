package main

import (
	"fmt"
	"testing"
	"testing/synctest"

	"hangmand/internal/server"
	"hangmand/internal/server/servertest"
	"hangmand/internal/wire"
)

// One class of a school of 200 has a busy day on its share of the address's bytes.
func TestTheDefaultStoredBytesAreEnoughForASchool(t *testing.T) {
	const classes, pupils, ownRooms = 8, 25, 3
	share := parseServe(t).Limits.gate().StoredPerDay / classes
	synctest.Test(t, func(t *testing.T) {
		node := servertest.Start(t, servertest.NewRedis(t).Open(), servertest.Options{
			InMemory: true,
			Server:   func(cfg *server.Config) { cfg.Limits.StoredPerDay = share },
		})
		list := wire.SettingsChange{}
		for i := range 5000 {
			word := fmt.Sprintf("word%c%c%c", 'a'+i/676, 'a'+i/26%26, 'a'+i%26)
			list["words"] = append(list.Words(), wire.Entry{Word: word, Clue: "a word for this week"})
		}
		teacher := node.Enter(wire.Command{Type: wire.Create, Name: "Teacher", Settings: list})
		for saved := range 3 {
			teacher.Must(wire.Command{Type: wire.Configure, Settings: wire.SettingsChange{"words": list.Words()[saved+1:]}})
		}
		for i := range pupils {
			node.Enter(wire.Command{Type: wire.Join, Room: teacher.Code, Name: fmt.Sprint("Pupil ", i)}).Must(wire.Command{Type: wire.Chat, Text: "Good morning"})
		}
		for range pupils * ownRooms {
			own := wire.SettingsChange{"words": []wire.Entry{{Word: "breakage"}}}
			pupil := node.Enter(wire.Command{Type: wire.Create, Name: "Pupil", Settings: own})
			for range 3 { // enough to fill the part of the ring that is charged
				pupil.Must(wire.Command{Type: wire.Start})
				for _, letter := range "bxryezakg" {
					pupil.Must(wire.Command{Type: wire.Guess, Letter: string(letter)})
				}
			}
		}
	})
}
