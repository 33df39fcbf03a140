package game_test

import (
	"strings"
	"testing"

	"hangmand/internal/game"
	"hangmand/internal/lang"
)

func TestFits(t *testing.T) {
	for _, test := range []struct {
		language, answer, used string
		fit, misfit            []string
	}{
		{"en", "CATCH", "ATHZ", []string{"catch", "latch", "Match!", "w a t c h"}, []string{"hatch", "zatch", "cat", "catchy", "pitch", ""}},
		{"en", "R2 UNIT", "", []string{"x2 abcd"}, []string{"x3 abcd", "xy abcd"}},
		{"de", "BÄR", "Ä", []string{"mär", "maer"}, []string{"mar", "mäe r"}},
		{"de", "BÄR", "R", []string{"tür", "tuer", "tor"}, []string{"tür e", "tier"}},
		{"fr", "CŒUR", "CUR", []string{"coeur", "cour", "cœur"}, []string{"cur", "crur"}},
	} {
		language, _ := lang.Get(test.language)
		board := game.Resume(language, test.answer, game.Progress{Used: strings.Split(test.used, ""), Chances: 1})
		for want, words := range map[bool][]string{true: test.fit, false: test.misfit} {
			for _, word := range words {
				if board.Fits(word) != want {
					t.Errorf("on %v, Fits(%q) is not %v", board.Mask(), word, want)
				}
			}
		}
	}
}
