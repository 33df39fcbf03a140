package room_test

import (
	"fmt"
	"testing"

	"hangmand/internal/wire"
)

func TestNoResultIsOverwrittenAndTheNewcomerIsTold(t *testing.T) {
	w := seated(t, wire.SettingsChange{"mode": "challenge", "teacher": true, "words": entries("OX")}, "Ms")
	w.must(w.send("Ms", start))
	for i := range 100 {
		name := fmt.Sprint("Pupil ", i)
		w.must(w.enter(name, wire.Join, name, homeNode))
		w.must(w.send(name, wire.Command{Type: wire.Solve, Word: "ox"}))
		w.must(w.send(name, wire.Command{Type: wire.Leave}))
	}
	if refusal := w.enter("Late", wire.Join, "Late", homeNode); refusal == nil || refusal.Reason != wire.ResultsFull {
		t.Errorf("the 101st got %v", refusal)
	}
	for range 50 {
		w.must(w.enter("Pupil 7", wire.Join, "Pupil 7", homeNode))
		w.must(w.send("Pupil 7", wire.Command{Type: wire.Leave}))
	}
	result, refusal := w.query("Ms", wire.Report)
	w.must(refusal)
	players := result.(wire.ClassReport).Players
	for i, player := range players {
		if player.Name != fmt.Sprint("Pupil ", i) || len(player.Words) != 1 || player.Words[0].Outcome != wire.Won {
			t.Errorf("row %d is %+v", i, player)
		}
	}
	if len(players) != 100 {
		t.Errorf("the report has %d pupils", len(players))
	}
}
