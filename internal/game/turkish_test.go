package game_test

import (
	"testing"

	"hangmand/internal/game"
	"hangmand/internal/lang"
)

// A wrong word must fit as readily as the right one, or it could be tried for free.
func TestAForeignKeyboardsCapitalsFitAndSolveATurkishWord(t *testing.T) {
	turkish, _ := lang.Get("tr")
	g := game.Resume(turkish, "KİTAP", game.Progress{Used: []string{"İ"}, Chances: 6})
	for typed, right := range map[string]bool{"kitap": true, "KITAP": true, "KİTAP": true, "HITAP": false} {
		if next, _, _ := g.Solve(typed, 1); !g.Fits(typed) || next.Won() != right {
			t.Errorf("%s: fits %t, wins %t", typed, g.Fits(typed), next.Won())
		}
	}
	if g.Fits("kıtap") {
		t.Error("a small dotless i was typed on purpose, and does not fit")
	}
}
