package lang

import (
	"iter"
	"slices"
	"strings"
	"unicode"
)

// loanAccents are those that an English list may have a few of: café, naïve.
const loanAccents = "éèï"

// Detect guesses the language of some words from their letters: first the
// script, then the accents. Latin letters with next to no accents are English.
func Detect(words iter.Seq[string]) *Language {
	c := census{scripts: map[*unicode.RangeTable]int{}, accents: map[rune]int{}}
	for word := range words {
		c.add(word)
	}
	best := English
	for _, l := range languages {
		if c.scripts[l.script] > c.scripts[best.script] {
			best = l
		}
	}
	if best != English || c.looksEnglish() {
		return best
	}
	return slices.MaxFunc(languages, func(a, b *Language) int { return c.score(a) - c.score(b) })
}

// census counts what Detect goes by.
type census struct {
	scripts  map[*unicode.RangeTable]int // words, by the script of their first letter
	accents  map[rune]int                // Latin letters beyond a to z
	accented int                         // words that have any
}

func (c *census) add(word string) {
	first, accented := true, false
	for _, r := range CleanText(word) {
		if !unicode.IsLetter(r) {
			continue
		}
		if first {
			c.scripts[scriptOf(r)]++
			first = false
		}
		if r > unicode.MaxASCII && scriptOf(r) == unicode.Latin {
			if r != 'İ' { // its small letter is the plain i
				r = unicode.ToLower(r)
			}
			c.accents[r]++
			accented = true
		}
	}
	if accented {
		c.accented++
	}
}

func (c *census) looksEnglish() bool {
	percent := 15
	for r := range c.accents {
		if !strings.ContainsRune(loanAccents, r) {
			percent = 1
		}
	}
	return c.accented*100 <= c.scripts[unicode.Latin]*percent
}

// score is high when a language explains many of the accents. Between two that
// explain them all, it favors the one in which they are commoner.
func (c *census) score(l *Language) int {
	score := 0
	for rank, r := range []rune(l.accents) {
		score += c.accents[r] * (100 - rank)
	}
	return score
}

// scriptOf returns nil for a script that no language of ours is written in.
func scriptOf(letter rune) *unicode.RangeTable {
	for _, script := range [...]*unicode.RangeTable{unicode.Latin, unicode.Cyrillic, unicode.Greek, unicode.Arabic, unicode.Hebrew} {
		if unicode.Is(script, letter) {
			return script
		}
	}
	return nil
}
