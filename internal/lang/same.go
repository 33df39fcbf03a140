package lang

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Same reports whether a typed text is the word, apart from case, spaces,
// punctuation, accents that fold, and spellings such as SS for ß.
//
// In Turkish a typed capital I also stands for İ, since that is what a keyboard
// set to another language makes of an i. Every other form is taken as meant.
func (l *Language) Same(typed, word string) bool { return l.attemptOf(typed).is(l.Spell(word)) }

// Spell returns a text in the language's keys, without what Same ignores.
func (l *Language) Spell(text string) string {
	var out strings.Builder
	for first := range characters(l.Clean(text)) {
		out.WriteString(l.spellingOf(first))
	}
	return out.String()
}

// Unaccented is Spell without the accents that have keys of their own either, so
// that Ñ is N and Ä is A: the text as a reader would still make it out.
func (l *Language) Unaccented(text string) string {
	var out strings.Builder
	for first := range characters(l.Clean(text)) {
		if unicode.Is(unicode.Latin, first) {
			out.WriteString(English.spellingOf(first))
		} else {
			out.WriteString(l.spellingOf(baseOf(first)))
		}
	}
	return out.String()
}

func (l *Language) spellingOf(capital rune) string {
	if capital >= utf8.RuneSelf {
		if spelling, ok := l.spellings[capital]; ok {
			return spelling
		}
	}
	if key := l.keyOf(capital); key != "" {
		return key
	}
	if unicode.IsLetter(capital) || unicode.IsDigit(capital) {
		return string(capital)
	}
	return ""
}

// An attempt is a typed word, spelled twice: as it stands, and with each capital
// I read as an i. Outside Turkish the two are equal.
type attempt struct{ asTyped, dotted []rune }

func (l *Language) attemptOf(typed string) attempt {
	return attempt{[]rune(l.Spell(typed)), []rune(l.Spell(strings.ReplaceAll(typed, "I", "i")))}
}

func (a attempt) is(spelling string) bool {
	i := 0
	for _, r := range spelling {
		if i >= min(len(a.asTyped), len(a.dotted)) || r != a.asTyped[i] && r != a.dotted[i] {
			return false
		}
		i++
	}
	return i == len(a.asTyped)
}

// Attempts are whole words that were typed, ready to be compared with many words.
type Attempts struct {
	language *Language
	bySketch map[uint64][]attempt
}

// Attempts prepares typed words for Include.
func (l *Language) Attempts(typed ...string) Attempts {
	attempts := Attempts{l, map[uint64][]attempt{}}
	for _, text := range typed {
		sketch := l.sketch(l.Clean(text))
		attempts.bySketch[sketch] = append(attempts.bySketch[sketch], l.attemptOf(text))
	}
	return attempts
}

// Include reports whether any of the attempts is the Same as a cleaned word.
func (a Attempts) Include(word string) bool {
	if len(a.bySketch) == 0 {
		return false
	}
	return slices.ContainsFunc(a.bySketch[a.language.sketch(word)], func(t attempt) bool { return t.is(a.language.Spell(word)) })
}

// sketch hashes the spelling of a cleaned text, far more cheaply than Spell can
// write it out. Texts that are the Same have one sketch.
func (l *Language) sketch(text string) (hash uint64) {
	for _, r := range text {
		if 'A' <= r && r <= 'Z' {
			hash = mixIn(hash, r)
			continue
		}
		for _, letter := range l.spellingOf(r) {
			if letter == 'İ' {
				letter = 'I'
			}
			hash = mixIn(hash, letter)
		}
	}
	return hash
}

// mixIn is a step of the FNV-1a hash.
func mixIn(hash uint64, r rune) uint64 { return (hash ^ uint64(r)) * 0x100000001b3 }
