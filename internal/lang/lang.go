// Package lang knows the languages that Hangman can be played in: their keys,
// their capitals, and which key reveals which letter.
package lang

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Language is an alphabet with its rules. It never changes, so it may be shared.
type Language struct {
	Code     string     // ISO 639-1
	Name     string     // in the language itself
	Keyboard [][]string // rows of keys, as on a native keyboard, each from the left
	RTL      bool       // its words run from right to left

	alphabet  []string
	keys      map[rune]string       // a capital and the key that reveals it
	asciiKeys [utf8.RuneSelf]string // the same for most letters, without the hashing
	spellings map[rune]string       // a capital and how it is written out in a whole word
	capitals  func(string) string
	grammar   grammar
}

// Get returns the language with this code.
func Get(code string) (*Language, bool) {
	for _, l := range languages {
		if l.Code == code {
			return l, true
		}
	}
	return nil, false
}

// All returns every language, English first.
func All() []*Language { return slices.Clone(languages) }

// Codes lists the code of every language, for messages.
func Codes() string {
	codes := make([]string, len(languages))
	for i, l := range languages {
		codes[i] = l.Code
	}
	return strings.Join(codes, ", ")
}

// Alphabet returns the keys in alphabetical order. The caller must not modify them.
func (l *Language) Alphabet() []string { return l.alphabet }

// Clean returns text as a word is shown: tidied as by CleanText, with plain
// apostrophes and hyphens, in capitals. Case never changes the number of cells.
func (l *Language) Clean(text string) string {
	text = CleanText(text)
	if isASCII(text) {
		return l.capitals(text)
	}
	if strings.ContainsFunc(text, func(r rune) bool { return r > 'ÿ' || r == '´' }) { // no other has a plainer form
		text = strings.Map(plainForm, splitLigatures(text))
	}
	return CleanText(l.capitals(text))
}

// Key returns the key that a typed letter stands for, in any case and with any accent.
func (l *Language) Key(guess string) (string, bool) {
	letter := l.Clean(guess)
	if Length(letter) != 1 {
		return "", false
	}
	first, _ := utf8.DecodeRuneInString(letter)
	key := l.keyOf(first)
	return key, key != ""
}

// keyOf returns the key that reveals a capital, or "" when none does.
func (l *Language) keyOf(capital rune) string {
	if capital < utf8.RuneSelf {
		return l.asciiKeys[capital]
	}
	if key, ok := l.keys[capital]; ok || !unicode.IsLetter(capital) {
		return key
	}
	return l.keys[unicode.ToUpper(baseOf(capital))]
}

// baseOf returns a letter without its accents.
func baseOf(letter rune) rune {
	var encoded [utf8.UTFMax]byte
	parts := norm.NFD.Properties(utf8.AppendRune(encoded[:0], letter)).Decomposition()
	if len(parts) == 0 {
		return letter
	}
	base, _ := utf8.DecodeRune(parts)
	return base
}
