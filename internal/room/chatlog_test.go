package room_test

import (
	"fmt"
	"strings"
	"testing"

	"hangmand/internal/wire"
)

func TestTheKeptChatIsTheLatestAndStaysSmall(t *testing.T) {
	for _, test := range []struct {
		text string
		kept int
	}{{"hi", 30}, {strings.Repeat("λ", 270), 5}, {strings.Repeat("👩‍👩‍👧‍👦", 80), 1}} {
		w := seated(t, nil, "Ana")
		before := len(w.stored)
		for i := range 40 {
			w.must(w.send("Ana", wire.Command{Type: wire.Chat, Text: fmt.Sprint(test.text, i)}))
		}
		lines := w.state.ChatUpTo(w.state.Seq())
		if len(lines) != test.kept || lines[len(lines)-1].Text != test.text+"39" {
			t.Errorf("kept %+v, want the last %d lines", lines, test.kept)
		}
		if grown := len(w.stored) - before; grown > 3<<10 {
			t.Errorf("chat takes %d bytes of the room", grown)
		}
	}
}
