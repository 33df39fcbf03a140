// Package lookalike tells whether a reader could take one name for another, or
// for a badge that the game gives.
package lookalike

import (
	"cmp"
	"strings"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// Look is a name reduced to what a reader would tell it by. It takes two forms
// because a letter's twin can depend on its case: Greek Ν passes for N, but its
// small ν for v.
type Look struct{ asWritten, inCapitals string }

// Of returns the look of a name. Spaces, punctuation and badges are no part of
// it, unless the name has nothing else.
func Of(name string) Look {
	name = norm.NFD.String(name)
	bare := cmp.Or(without(isSlight, withoutBadges(name)), without(isBlank, name))
	return Look{asWritten: asWritten(bare), inCapitals: inCapitals(bare)}
}

// Resembles reports whether two names could be taken for each other.
func (l Look) Resembles(other Look) bool {
	return l.asWritten == other.asWritten || l.inCapitals == other.inCapitals
}

// asWritten looks twins up both before and after fancy forms are made plain:
// ϲ passes for c although its plain form is ς, and ① has a twin only as 1.
func asWritten(bare string) string {
	twinned := withPrototypes(plain(withPrototypes(bare, "")), "")
	// Unicode's prototype of m is rn, but M is its own, and case must not matter.
	return strings.ReplaceAll(cases.Fold().String(twinned), "rn", "m")
}

// inCapitals keeps the digit 1, or "Sam 1" would be taken for "Sami".
func inCapitals(bare string) string {
	return withPrototypes(strings.ToUpper(cases.Fold().String(plain(bare))), "1")
}

// plain turns wide, circled, raised and mathematical characters into ordinary ones.
func plain(text string) string { return without(isBlank, norm.NFKD.String(text)) }

func without(drop func(rune) bool, text string) string {
	return strings.Map(func(r rune) rune {
		if drop(r) {
			return -1
		}
		return r
	}, text)
}

// isSlight reports whether a reader would pass over a character: it is blank,
// punctuation, or a twin of punctuation. Full letters always count, although
// some, such as Hebrew's yod, are twins of an apostrophe.
func isSlight(r rune) bool {
	const firstEmoji = '\U0001F000' // skin tones are modifiers too, and they do show
	if unicode.In(r, unicode.Lo, unicode.M) {
		return isBlank(r)
	}
	return !strings.ContainsFunc(prototypeOf(r), func(p rune) bool {
		return !isBlank(p) && !unicode.IsPunct(p) && (!unicode.Is(unicode.Sk, p) || p >= firstEmoji) && p != '~'
	})
}

// isBlank reports whether a character leaves no ink.
func isBlank(r rune) bool {
	const emptyBraille, firstTag, lastTag = '\u2800', '\U000E0020', '\U000E007F'
	if firstTag <= r && r <= lastTag {
		return false // tags turn 🏴 into a region's flag, and cleaning drops them anywhere else
	}
	return r == emptyBraille ||
		unicode.In(r, unicode.White_Space, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point)
}

// Visible reports whether a cleaned name has a character that shows by itself.
func Visible(name string) bool {
	return strings.ContainsFunc(name, func(r rune) bool { return !isBlank(r) && !unicode.IsMark(r) })
}
