package lang

import (
	"fmt"
	"iter"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"
)

// The bounds of a playable word.
const (
	MinLength = 2
	MaxLength = 60
	maxBytes  = 8 * MaxLength // accents can be piled on one character without end
)

// Problem says why a word cannot be played.
type Problem string

// The problems that a word can have.
const (
	TooShort          Problem = "too_short"
	TooLong           Problem = "too_long"
	NoLetters         Problem = "no_letters"
	BadCharacter      Problem = "bad_character"      // "_", which stands for a hidden cell, or one that cannot be drawn
	WrongAlphabet     Problem = "wrong_alphabet"     // a letter of another language that we have
	UnsupportedScript Problem = "unsupported_script" // a letter of no language that we have
)

// Error is the refusal of a word. Its reason quotes at most one letter of it.
type Error struct {
	Code   Problem
	Reason string
}

func (e *Error) Error() string { return e.Reason }

var (
	errTooShort   = &Error{TooShort, fmt.Sprintf("it is shorter than %d characters", MinLength)}
	errTooLong    = &Error{TooLong, fmt.Sprintf("it is longer than %d characters", MaxLength)}
	errNoLetters  = &Error{NoLetters, "it has no letter to guess"}
	errUnderscore = &Error{BadCharacter, `it has a "_", which would look like a hidden letter`}
)

// Cell is one character of a word, as a reader sees it.
type Cell struct {
	Text string
	Key  string // what reveals it; "" for a space, punctuation or a digit, which show from the start
}

// Playable returns nil if a cleaned word can be won with the language's keys, else an *Error.
func (l *Language) Playable(word string) error {
	if len(word) > maxBytes {
		return errTooLong
	}
	cells, letters := 0, 0
	for first := range characters(word) {
		cells++
		if l.keyOf(first) != "" {
			letters++
		} else if err := l.showable(first); err != nil {
			return err
		}
	}
	switch {
	case cells > MaxLength:
		return errTooLong
	case letters == 0:
		return errNoLetters
	case cells < MinLength:
		return errTooShort
	}
	return nil
}

// showable returns nil if a character that no key reveals may show from the start.
func (l *Language) showable(r rune) error {
	switch {
	case r == '_':
		return errUnderscore
	case r == 'ª' || r == 'º': // letters to Unicode, but part of a number to a reader
		return nil
	case unicode.IsLetter(r):
		for _, other := range languages {
			if other.keyOf(r) != "" {
				return &Error{WrongAlphabet, fmt.Sprintf("the keyboard for %s has no key for %q (%U)", l.Name, r, r)}
			}
		}
		return &Error{UnsupportedScript, fmt.Sprintf("%q is a letter in none of the supported languages (%s)", r, Codes())}
	case r == utf8.RuneError || unicode.IsMark(r) || !unicode.IsPrint(r):
		return &Error{BadCharacter, fmt.Sprintf("it has a character that cannot be shown (%U)", r)}
	}
	return nil
}

// Cells splits a cleaned, playable word into its characters.
func (l *Language) Cells(word string) []Cell {
	cells := make([]Cell, 0, utf8.RuneCountInString(word))
	for first, text := range characters(word) {
		cells = append(cells, Cell{Text: text, Key: l.keyOf(first)})
	}
	return cells
}

// Letters counts the cells of a cleaned word that have to be guessed.
func (l *Language) Letters(word string) int {
	letters := 0
	for first := range characters(word) {
		if l.keyOf(first) != "" {
			letters++
		}
	}
	return letters
}

// characters yields each character as a reader sees it, after its first rune.
func characters(text string) iter.Seq2[rune, string] {
	return func(yield func(rune, string) bool) {
		simple, state := isSimple(text), -1
		for rest := text; rest != ""; {
			first, size := utf8.DecodeRuneInString(rest)
			character := rest[:size]
			if !simple {
				character, _, _, state = uniseg.FirstGraphemeClusterInString(rest, state)
			}
			if !yield(first, character) {
				return
			}
			rest = rest[len(character):]
		}
	}
}
