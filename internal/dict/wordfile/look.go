package wordfile

import (
	"slices"
	"strings"
	"unicode"

	"hangmand/internal/dict/wordfile/format"
)

// A look is what the entries of a list have in common. Each way in which a line differs is a sign
// that it is a title or a note. It takes two where a block opens, and three anywhere else.
type look struct {
	cut    bool // they have several cells
	marked bool // with bullets or numbers
	single bool // their words are not phrases
	small  bool // and have no capitals

	titles         int             // the rows that the list opens with, and that are no entries
	unsure         bool            // of one of those
	numberedTitles bool            // as "Week 1" is, so "Week 2" will be one too
	sections       bool            // every block opens with a line that differs
	prose          map[string]bool // the groups that are notes
}

const mostTitles = 4

// lookOf learns from the middle of a list, since titles and notes stand around its blocks.
func lookOf(rows []row) (l look) {
	core := slices.DeleteFunc(slices.Clone(rows), func(r row) bool { return r.opens || filled(r.Cells) == 1 && endsInDigit(r.first()) })
	if len(core) < 2 {
		core = rows[min(1, len(rows)):]
	}
	core = core[min(mostTitles-1, max(len(core)-1, 0)/2) : len(core)-min(2, len(core)/3)]
	most := func(share float64, test func(row) bool) bool {
		return len(rows) > 2 && len(core) > 0 && float64(countOf(core, test)) >= share*float64(len(core))
	}
	l.cut = most(0.65, func(r row) bool { return filled(r.Cells) > 1 })
	l.marked = most(0.65, func(r row) bool { return r.Kind == format.Item })
	core = slices.DeleteFunc(slices.Clone(core), func(r row) bool { return l.cut && filled(r.Cells) < 2 || l.marked && r.Kind != format.Item })
	l.single = most(0.98, func(r row) bool { return !isPhrase(r.first()) })
	l.small = most(0.98, func(r row) bool { return !hasCapital(r.first()) && startsWithLetter(r.first()) })
	if l.marked && most(0.6, func(r row) bool { return !isPhrase(r.first()) && !hasCapital(r.first()) }) {
		l.prose = proseGroups(rows)
	}

	blocks := slices.DeleteFunc(slices.Clone(rows[min(1, len(rows)):]), func(r row) bool { return !r.opens })
	l.sections = len(blocks) > 0 && len(blocks) > count(rows[1].opens) && len(blocks)*2 < len(rows) && l.signs(rows[0]) > 0 && !slices.ContainsFunc(blocks, func(r row) bool { return l.signs(r) == 0 })
	for ; l.titles < min(mostTitles, len(rows)-1) && l.signsAtTop(rows, l.titles) >= 2; l.titles++ {
		l.unsure = l.unsure || l.signsAtTop(rows, l.titles) == 2 && !l.sections
		l.numberedTitles = l.numberedTitles || endsInDigit(rows[l.titles].first())
	}
	return l
}

func (l look) signs(r row) int {
	if r.Kind == format.Item && (l.marked || !l.cut) || filled(r.Cells) > 1 && (l.cut || !l.marked) {
		return 0
	}
	word := r.first()
	return count(l.cut) + 3*count(l.marked && (hasCapital(word) || isPhrase(word))) +
		count(l.single && isPhrase(word)) + count(l.small && hasCapital(word)) + count((l.cut || l.single) && isSentence(word))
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
	if index < l.titles {
		return title
	}
	signs := l.signs(r)
	switch {
	case l.prose[r.Group]:
		return remark
	case signs == 0 || signs+count(r.opens)*(1+count(l.sections))+2*count(l.numberedTitles && endsInDigit(r.first())) < 3:
		return cause{}
	case isSentence(r.first()):
		return remark
	}
	return title
}

// isSentence reports a text that is more likely said of the list than meant to be guessed.
func isSentence(text string) bool {
	words := strings.Count(text, " ") + 1
	return (words >= 5 || words >= 3 && strings.ContainsAny(text[len(text)-1:], ".:!")) && hasCapital(text)
}

func endsInDigit(text string) bool { return text != "" && unicode.IsDigit(rune(text[len(text)-1])) }

// proseGroups finds the groups that are sentences, such as tips, where the other lists are bare words.
func proseGroups(rows []row) map[string]bool {
	lead, prose := map[string]int{}, map[string]bool{} // of the sentences over the other entries
	for _, r := range rows {
		first, rest, _ := strings.Cut(r.first(), " ")
		// A title such as "The Lion King" has more capitals.
		lead[r.Group] += 2*count(rest != "" && (hasCapital(first) || !startsWithLetter(first)) && !hasCapital(rest[strings.LastIndex(rest, " ")+1:])) - 1
		prose[r.Group] = lead[r.Group] >= 0
	}
	return prose
}
