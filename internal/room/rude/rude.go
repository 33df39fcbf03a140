// Package rude finds swearing, sexual words and slurs in names and chat.
//
// It matches whole words, so Scunthorpe and "classic" pass, and it sees through
// the usual disguises: case, accents, digits for letters, look-alikes from other
// scripts, stretching and spacing. It is a courtesy, not a guarantee.
package rude

import (
	"iter"
	"strings"
	"unicode"
)

// Filter knows the rude words of every language, and which language a room plays in.
type Filter struct {
	language string
}

// In returns the filter for a language code. The language decides only about
// words that are harmless in another: "slut" is Swedish for "end".
func In(language string) Filter { return Filter{language} }

// Found reports whether a text has a rude word in it.
func (f Filter) Found(text string) bool {
	for range f.matches(text) {
		return true
	}
	return false
}

// Mask replaces each rude word with asterisks, and leaves the rest as it is.
func (f Filter) Mask(text string) string {
	var out strings.Builder
	done := 0
	for w := range f.matches(text) {
		from, to := w.span()
		from = max(from, done)
		out.WriteString(text[done:from])
		out.WriteString(strings.Map(asterisk, text[from:to]))
		done = to
	}
	return out.String() + text[done:]
}

func asterisk(r rune) rune {
	switch {
	case unicode.IsSpace(r):
		return r
	case isSilent(r):
		return -1
	}
	return '*'
}

// matches yields the rude words of a text, in order.
func (f Filter) matches(text string) iter.Seq[word] {
	return func(yield func(word) bool) {
		var previous word
		for _, w := range words(text) {
			if joined := previous.join(w); previous != nil && f.spansGap(joined) {
				if !yield(joined) {
					return
				}
			} else if f.holds(w) && !yield(w) {
				return
			}
			previous = w
		}
	}
}
