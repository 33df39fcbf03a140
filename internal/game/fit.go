package game

import (
	"slices"
	"strings"
)

// Fits reports whether a whole word could be the answer, for all that the board
// shows: it has the shown letters in their places, and an unused letter in each
// hidden cell. So a word that does not fit tells a guesser nothing new.
// Another form of the answer always fits, whatever its length.
func (g Game) Fits(word string) bool {
	if g.isAnswer(word) {
		return true
	}
	var unused []string
	for _, key := range g.language.Alphabet() {
		if !slices.Contains(g.Used, key) {
			unused = append(unused, g.language.Spell(key))
		}
	}
	// A letter may be spelled with two, as Ä is with AE, so there can be several
	// ways to read the word. These are what each of them has left to read.
	rests := []string{g.language.Spell(word)}
	for _, cell := range g.cells {
		choices := unused
		if g.shows(cell) {
			choices = []string{g.language.Spell(cell.Text), g.language.Spell(cell.Key)}
			if cell.Key == "" {
				choices = choices[:1]
			}
		}
		if strings.Contains(word, "I") && slices.Contains(choices, "İ") { // as lang.Same reads it
			choices = append(slices.Clip(choices), "I")
		}
		rests = afterAny(rests, choices)
	}
	return slices.Contains(rests, "")
}

// afterAny returns what is left of each text after each prefix that it has.
func afterAny(texts, prefixes []string) []string {
	var rests []string
	for _, text := range texts {
		for _, prefix := range prefixes {
			if rest, found := strings.CutPrefix(text, prefix); found && !slices.Contains(rests, rest) {
				rests = append(rests, rest)
			}
		}
	}
	return rests
}
