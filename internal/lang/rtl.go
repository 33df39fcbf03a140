package lang

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

const (
	tatweel   = '\u0640' // a stroke that only stretches an Arabic word
	nonJoiner = '\u200c' // parts the halves of a Persian word, and belongs to the cell before it
	joiner    = '\u200d'
)

// unpointed stands in for capitals in the scripts that have none. It leaves the
// bare letters: no vowel marks, no stretching, and none of the ready-shaped forms
// that text copied from a PDF has.
func unpointed(text string) string {
	var out strings.Builder
	var last rune
	for _, r := range unshaped(usualCapitals(text)) {
		isPoint := '\u0591' <= r && r <= '\u08ff' && unicode.Is(unicode.Mn, r)
		isJoin := r == joiner && isBareRTL(last) || r == nonJoiner && !unicode.Is(unicode.Arabic, last)
		if !isPoint && !isJoin && r != tatweel {
			out.WriteRune(r)
			last = r
		}
	}
	return out.String()
}

// unshaped replaces Unicode's presentation forms by the letters that they show.
func unshaped(text string) string {
	var out strings.Builder
	for _, r := range text {
		if '\ufb1d' <= r && r <= '\ufdff' || '\ufe70' <= r && r <= '\ufefc' {
			out.WriteString(norm.NFKC.String(string(r)))
		} else {
			out.WriteRune(r)
		}
	}
	return out.String()
}

// Arabic and Persian each have their own yeh and kaf, and a keyboard may give the other's.
var (
	toArabic  = strings.NewReplacer("ی", "ي", "ک", "ك")
	toPersian = strings.NewReplacer("ي", "ی", "ى", "ی", "ك", "ک")
)

func arabicLetters(text string) string  { return toArabic.Replace(unpointed(text)) }
func persianLetters(text string) string { return toPersian.Replace(unpointed(text)) }

// isBareRTL reports an everyday letter of Hebrew, Arabic or Persian.
func isBareRTL(r rune) bool {
	return '\u05d0' <= r && r <= '\u05ea' || '\u0621' <= r && r <= '\u064a' || '\u0671' <= r && r <= '\u06d3'
}
