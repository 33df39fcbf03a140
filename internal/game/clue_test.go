package game_test

import (
	"testing"

	"hangmand/internal/game"
	"hangmand/internal/lang"
)

func TestBlankOut(t *testing.T) {
	for _, test := range []struct{ language, answer, clue, want string }{
		{"en", "BECAUSE", "I stayed in because it rained.", "I stayed in ___ it rained."},
		{"en", "RAIN", "Rain! It rained on the train.", "___! It ___ on the train."},
		{"en", "ICE CREAM", "Ice-cream, or icecream; not just ice", "___, or ___; not just ice"},
		{"en", "DON'T", "I don’t know", "I ___ know"},
		{"en", "CAT", "A catfish is no cat", "A catfish is no ___"},
		{"en", "PLAN", "In a planetarium", "In a planetarium"},
		{"fr", "ÉLÈVE", "L'eleve écoute", "L'___ écoute"},
		{"ru", "КОШКА", "Кошка спит", "___ спит"},
		{"en", "OX", "", ""},
	} {
		language, _ := lang.Get(test.language)
		if got := game.BlankOut(language, test.clue, test.answer); got != test.want {
			t.Errorf("%s in %q gave %q, want %q", test.answer, test.clue, got, test.want)
		}
	}
}
