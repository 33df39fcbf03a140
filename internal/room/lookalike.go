package room

import (
	"strings"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// look is a name reduced to what a reader would tell it by. It takes two forms
// because a letter's twin can depend on its case: Greek Ν passes for N, but its
// small ν for v.
type look struct{ asWritten, inCapitals string }

// Letters that pass for Latin ones: each key is followed by its twins.
var twins = twinTable(
	"AАΑ", "BВΒ", "CСϹ", "EЕΕ", "HНΗҺ", "JЈ", "KКΚ", "MМΜ", "NΝ", "OОΟ", "PРΡ", "QԚ",
	"SЅ", "TТΤ", "WԜ", "XХΧ", "YУҮΥ", "ZΖ",
	"aаαɑ", "cсϲ", "dԁ", "eе", "gɡ", "hһ", "iіιı", "jј", "kкκ", "lIІΙӀӏ", "oоο", "pрρ",
	"qԛ", "sѕ", "uυ", "vν", "wԝ", "xхχ", "yуγ",
)

func twinTable(groups ...string) map[rune]rune {
	table := map[rune]rune{}
	for _, group := range groups {
		for _, twin := range group[1:] {
			table[twin] = rune(group[0])
		}
	}
	return table
}

func lookOf(name string) look {
	bare := strings.Map(func(r rune) rune {
		if isBlank(r) {
			return -1
		}
		return r
	}, norm.NFKD.String(name))
	fold := cases.Fold()
	capitals := strings.ToUpper(fold.String(bare))
	return look{
		asWritten: fold.String(strings.Map(latinTwin, bare)),
		// A capital I passes for a small l, so here it becomes one, and L stays apart.
		inCapitals: strings.Map(latinTwin, capitals),
	}
}

func (l look) resembles(other look) bool {
	return l.asWritten == other.asWritten || l.inCapitals == other.inCapitals
}

func latinTwin(r rune) rune {
	if twin, ok := twins[r]; ok {
		return twin
	}
	return r
}

// isBlank reports whether a character leaves no ink.
func isBlank(r rune) bool {
	const emptyBraille = '\u2800'
	return r == emptyBraille ||
		unicode.In(r, unicode.White_Space, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point)
}

// takesSpace reports whether a character is visible by itself.
func takesSpace(r rune) bool { return !isBlank(r) && !unicode.IsMark(r) }
