package rude

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// glyph is one character of a text, or a run of the same one.
type glyph struct {
	from, to int    // bytes of the text
	readings string // the small letters that it may stand for
	repeats  int
	letter   bool // as against a digit or a sign
	capital  bool
	opens    bool // a word may start here, as in "99Word" and "TwoWords"
	closes   bool // a word may end here
}

// word is a stretch of letters, digits, and signs that are used for letters.
type word []glyph

func (w word) span() (from, to int) { return w[0].from, w[len(w)-1].to }

func (w word) join(next word) word { return slices.Concat(w, next) }

// standIns are the letters that digits and signs are used for.
var standIns = map[rune]string{
	'0': "oо", '1': "il", '3': "eз", '4': "a", '5': "s", '6': "gб", '7': "t", '8': "b", '9': "g",
	'@': "aа", '$': "s", '!': "i", '*': "aeiou",
}

// lookalikes are Latin, Cyrillic and Greek letters that pass for one another.
var lookalikes = strings.Fields("aаα bв cс eеε hн iіι kкκ mм nη oоο pрρ sѕ tтτ uυи xхχ yуγ")

// words splits a text into words. Letters that stand one by one, as in "w o r d", make one.
func words(text string) []word {
	var found []word
	spelling := false
	for _, w := range pieces(text) {
		single := len(w) == 1
		if single && spelling {
			found[len(found)-1] = append(found[len(found)-1], w[0])
		} else {
			found = append(found, w)
		}
		spelling = single
	}
	for i, w := range found {
		w.markEdges()
		w.addLookalikes()
		found[i] = w.collapsed()
	}
	return found
}

// pieces returns the stretches between spaces and punctuation.
func pieces(text string) []word {
	var found []word
	inWord := false
	for at := 0; at < len(text); {
		r, size := utf8.DecodeRuneInString(text[at:])
		if !isSilent(r) {
			size = norm.NFC.NextBoundaryInString(text[at:], true) // with its accents
			size = max(size, 1)
			g, ok := readGlyph(text[at : at+size])
			if g.from, g.to = at, at+size; ok && inWord {
				found[len(found)-1] = append(found[len(found)-1], g)
			} else if ok {
				found = append(found, word{g})
			}
			inWord = ok
		}
		at += size
	}
	return found
}

// readGlyph reports false for a character that parts words.
func readGlyph(character string) (glyph, bool) {
	r, _ := utf8.DecodeRuneInString(norm.NFKC.String(character))
	if !unicode.IsLetter(r) {
		return glyph{readings: standIns[r], repeats: 1}, standIns[r] != "" || unicode.IsDigit(r)
	}
	g := glyph{readings: string(small(r)), repeats: 1, letter: true, capital: unicode.IsUpper(r)}
	if base, _ := utf8.DecodeRuneInString(norm.NFD.String(g.readings)); base != small(r) {
		g.readings += string(base)
	}
	return g, true
}

// usualForms are for letters that have a second form: at the end of a word, or on another keyboard.
var usualForms = map[rune]rune{
	'ς': 'σ', 'ș': 'ş', 'ț': 'ţ',
	'ך': 'כ', 'ם': 'מ', 'ן': 'נ', 'ף': 'פ', 'ץ': 'צ',
	'أ': 'ا', 'إ': 'ا', 'ٱ': 'ا', 'ة': 'ه', 'ى': 'ي', 'ی': 'ي', 'ک': 'ك',
}

// small returns the one small form of a letter.
func small(letter rune) rune {
	letter = unicode.ToLower(letter)
	if usual, found := usualForms[letter]; found {
		return usual
	}
	return letter
}

// isSilent reports a rune that is no letter and does not part a word: a mark, an
// invisible one, or the stroke that stretches an Arabic word.
func isSilent(r rune) bool { return unicode.In(r, unicode.M, unicode.Cf) || r == '\u0640' }

// markEdges finds where a word may start and end. Digits and signs around the
// letters may be decoration; those among them are part of the spelling.
func (w word) markEdges() {
	first, last := slices.IndexFunc(w, func(g glyph) bool { return g.letter }), len(w)-1
	for last > 0 && !w[last].letter {
		last--
	}
	for i := range w {
		w[i].opens, w[i].closes = i <= first, i >= last
		if i == 0 {
			continue
		}
		before := w[i-1]
		camel := before.letter && !before.capital && w[i].capital
		// In "a w o r d", the first letter may be a word of its own.
		article := i == 1 && before.to < w[i].from && strings.ContainsAny(before.readings, "aiu")
		if before.readings == standIns['!'] && !before.letter && i > 1 { // it may end a sentence, as in "no!way"
			w[i-2].closes, w[i].opens = true, true
		}
		if camel || article {
			w[i-1].closes, w[i].opens = true, true
		}
	}
}

// addLookalikes lets letters stand for their twins in other scripts, but only in a
// word that mixes scripts: an ordinary Russian word must not be read as Latin.
func (w word) addLookalikes() {
	scripts := 0
	for _, script := range []*unicode.RangeTable{unicode.Latin, unicode.Cyrillic, unicode.Greek} {
		inScript := func(r rune) bool { return unicode.Is(script, r) }
		if slices.ContainsFunc(w, func(g glyph) bool { return g.letter && strings.ContainsFunc(g.readings, inScript) }) {
			scripts++
		}
	}
	if scripts < 2 {
		return
	}
	for i, g := range w {
		for _, alike := range lookalikes {
			if g.letter && strings.ContainsAny(alike, g.readings) {
				w[i].readings = alike
			}
		}
	}
}

// collapsed returns the word with each run of one character as one glyph.
func (w word) collapsed() word {
	runs := w[:1]
	for _, g := range w[1:] {
		last := &runs[len(runs)-1]
		// A run stops at the seam of two words, as in "BigGun".
		if g.readings == last.readings && g.letter == last.letter && (!g.letter || !g.opens) {
			last.to, last.closes = g.to, g.closes
			last.repeats++
		} else {
			runs = append(runs, g)
		}
	}
	return runs
}
