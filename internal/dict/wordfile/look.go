package wordfile

import (
	"slices"
	"strings"
	"unicode"

	"hangmand/internal/dict/wordfile/format"
)

// A look is what the entries of a list have in common. Each way in which a line differs is a sign
// that it is a title or a note. It takes two above the first entry, and more proof anywhere else.
type look struct {
	clued  bool // they have several cells
	marked bool // with bullets or numbers
	single bool // their words are not phrases
	small  bool // and have no capitals

	titles         int             // the rows that the list opens with, and that are no entries
	unsure         bool            // of one of those
	numberedTitles bool            // as "Week 1" is, so "Week 2" will be one too
	sections       bool            // every block opens with a line that differs
	lastMarked     int             // the line of the last entry with a bullet or number
	prose          map[string]bool // the groups that are notes
}

const mostTitles = 4

// lookOf learns from the middle of a list, since titles and notes stand around its blocks.
func lookOf(rows []row, hasHeader bool) (l look) {
	core := slices.DeleteFunc(slices.Clone(rows), func(r row) bool { return r.opens || filled(r.Cells) == 1 && endsInDigit(r.first()) })
	if len(core) < 2 {
		core = rows[min(1, len(rows)):]
	}
	core = core[min(mostTitles-1, max(len(core)-1, 0)/2) : len(core)-min(2, len(core)/3)]
	most := func(share float64, test func(row) bool) bool {
		return len(rows) > 2 && len(core) > 0 && float64(countOf(core, test)) >= share*float64(len(core))
	}
	l.clued = most(0.65, func(r row) bool { return filled(r.Cells) > 1 })
	isMarked := func(r row) bool { return r.Kind == format.Item }
	l.marked = most(0.65, isMarked) || countOf(rows, isMarked)*4 > len(rows)*3
	core = slices.DeleteFunc(slices.Clone(core), func(r row) bool { return l.clued && filled(r.Cells) < 2 || l.marked && r.Kind != format.Item })
	l.single = most(0.98, func(r row) bool { return !isPhrase(r.first()) })
	l.small = most(0.98, func(r row) bool { return !hasCapital(r.first()) && startsWithLetter(r.first()) })
	if l.marked && most(0.6, func(r row) bool { return !isPhrase(r.first()) && !hasCapital(r.first()) }) {
		l.prose = proseGroups(rows)
	}
	return l.withTitles(rows, hasHeader)
}

// withTitles adds how the list opens, and how its blocks do.
func (l look) withTitles(rows []row, hasHeader bool) look {
	for _, r := range rows {
		l.lastMarked = max(l.lastMarked, r.Line*count(r.Kind == format.Item))
	}
	blocks := slices.DeleteFunc(slices.Clone(rows[min(1, len(rows)):]), func(r row) bool { return !r.opens })
	inBlocks := len(blocks) > 0 && len(blocks) > count(rows[1].opens) && len(blocks)*2 < len(rows) // and not just double-spaced
	l.sections = inBlocks && !slices.ContainsFunc(append(blocks, rows[0]), func(r row) bool { return l.signs(r) == 0 })
	for ; l.titles < min(mostTitles, len(rows)-1) && l.signsAtTop(rows, l.titles) >= 2+count(hasHeader); l.titles++ {
		l.unsure = l.unsure || l.signsAtTop(rows, l.titles) == 2 && !l.sections
		l.numberedTitles = l.numberedTitles || endsInDigit(rows[l.titles].first())
	}
	return l
}

func (l look) signs(r row) int {
	word := r.first()
	// A bullet or a clue makes an entry, unless the others have the other one of the two.
	if r.Kind == format.Item && (l.marked || !l.clued) || filled(r.Cells) > 1 && (!l.marked || l.clued && !isSentence(word)) {
		return 0
	}
	return count(l.clued) + 3*count(l.marked && (hasCapital(word) || isPhrase(word))) +
		count(l.single && isPhrase(word)) + count(l.small && hasCapital(word)) + count((l.clued || l.single) && isSentence(word))
}

// signsAtTop adds those that count only above the first entry.
func (l look) signsAtTop(rows []row, i int) int {
	r, signs := rows[i], l.signs(rows[i])
	if filled(r.Cells) == 1 && r.Kind == format.Plain && isLoneHeader(r.first()) && (i == 0 || hasCapital(r.first())) {
		return 3
	}
	standsApart := i+2 < len(rows) && rows[i+1].opens && !rows[i+2].opens && (i == 0 || signs > 0) && l.signs(rows[i+1]) == 0
	return signs + count(standsApart) + count(signs > 0 && (l.sections || endsInDigit(r.first())))
}

// judge returns why a row is no entry, if it is none. The index counts from below the header.
func (l look) judge(r row, index int) cause {
	switch signs := l.signs(r); {
	case index < l.titles:
		return title
	case l.prose[r.Group] || signs >= 3-count(l.clued) && isSentence(r.first()):
		return remark
	case signs > 0 && (l.sections && r.opens || l.numberedTitles && endsInDigit(r.first())), // like the title at the top
		signs >= 3 && l.marked && (r.Line < l.lastMarked || isPhrase(r.first())):
		return title
	}
	return cause{}
}

// isSentence reports a text that is more likely said of the list than meant to be guessed.
func isSentence(text string) bool {
	words := strings.Count(text, " ") + 1
	return (words >= 5 || words >= 3 && strings.ContainsAny(text[len(text)-1:], ".:!")) && hasCapital(text)
}

func endsInDigit(text string) bool { return text != "" && unicode.IsDigit(rune(text[len(text)-1])) }

// proseGroups finds the tips among lists of bare words: from a bulleted sentence on, the groups with no word in small letters.
func proseGroups(rows []row) map[string]bool {
	hasWords, prose, above := map[string]bool{}, map[string]bool{}, ""
	for _, r := range rows {
		words := strings.Split(r.first(), " ")
		isTip := r.Kind == format.Item && len(words) > 2 && !hasCapital(words[len(words)-1]) // unlike "The Lion King"
		hasWords[r.Group] = hasWords[r.Group] || !hasCapital(words[0]) && startsWithLetter(words[0])
		prose[r.Group], above = !hasWords[r.Group] && (prose[above] || isTip), r.Group
	}
	return prose
}
