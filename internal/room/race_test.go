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
