package room_test

import (
	"fmt"
	"testing"

	"hangmand/internal/wire"
)

func TestARivalsMoveIsOneEventOfUnder400Bytes(t *testing.T) {
	names := make([]string, 50)
	for i := range names {
		names[i] = fmt.Sprintf("Алексей Константинов %02d", i)
	}
	w := seated(t, settingsOf(t, `{"mode":"race","words":["Fjord"],"teams":4}`), names...)
	w.must(w.send(names[0], wire.Command{Type: wire.Start}))
	var frames [][]byte
	w.onUpdate = func(update wire.Update) { frames = append(frames, wire.EncodeUpdate(&update)) }
	for _, cmd := range []wire.Command{{Type: wire.Guess, Letter: "f"}, {Type: wire.Guess, Letter: "x"}, {Type: wire.Solve, Word: "fjord"}} {
		frames = nil
		if w.must(w.send(names[49], cmd)); len(frames) != 1 || len(frames[0]) >= 400 {
			t.Errorf("%+v sent %s", cmd, frames)
		}
	}
}

func TestARacingBotKeepsItsPaceAndRunsOutOfTime(t *testing.T) {
	w := seated(t, wire.SettingsChange{"mode": "race", "turnSeconds": 15, "chances": 12, "words": entries("QUICK BROWN FOX JUMPS")}, "Ana")
	w.must(w.send("Ana", wire.Command{Type: wire.AddBot, Level: wire.Hard}))
	for range 4 { // more timeouts than would make a person idle
		moments := []int64{w.env.Now}
		w.onUpdate = func(update wire.Update) {
			if update.Event.Kind == wire.Progressed {
				moments = append(moments, w.env.Now)
			}
		}
		w.must(w.send("Ana", start))
		w.wait(15_000)
		for i := range moments[1:] {
			if pause := moments[i+1] - moments[i]; pause < 3600 {
				t.Errorf("the bot moved after %d ms", pause)
			}
		}
		view := w.view()
		if len(moments) < 2 || view.Progress["p2"].Outcome != wire.Lost || view.Players[1].Idle {
			t.Fatalf("after %d moves the race ended as %s", len(moments)-1, toJSON(view))
		}
		w.must(w.send("Ana", wire.Command{Type: wire.Back}))
	}
}
