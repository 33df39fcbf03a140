package wordfile

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// A reading is one way to take a table: how its lines are cut, whether it has a header, and which
// column has the words. Its score is the sum of what speaks for each of the three.
type reading struct {
	*grid
	word  int
	score float64
}

// clearLead is the lead in score at which nobody is asked about the second reading.
const clearLead = 0.2

// A grid is the sample of a table, cut into cells.
type grid struct {
	*table
	header
	separator *separator
	width     int // the last cell takes the rest of its line, as a clue with commas does; -1 for no limit

	look     look
	body     []row // the entries
	profiles []profile
	cutRows  int // that have several cells
	wideRows int // and more than two
}

// readings returns the candidates that the options allow, best first. There is always one.
func (t *table) readings() []reading {
	var all []reading
	seps := t.separators()
	for _, sep := range seps {
		whole := sep.cutAll(t.sample, -1)
		if sep != seps[0] && !slices.ContainsFunc(whole, func(r row) bool { return filled(r.Cells) > 1 }) {
			continue
		}
		for _, h := range t.headers(whole, sep) {
			if t.opts.Split == SplitLines && sep != seps[0] && h.names == nil && sep.mayCutPhrases(whole) {
				continue
			}
			for _, width := range t.widths(sep, h, whole) {
				all = append(all, t.readingsOf(&grid{table: t, header: h, separator: sep, width: width})...)
			}
		}
	}
	slices.SortStableFunc(all, func(a, b reading) int { return cmp.Compare(b.score, a.score) })
	// The others can be neither offered nor asked for, and each holds a copy of the sample.
	best := all[0]
	return slices.DeleteFunc(all, func(r reading) bool { return r.separator != best.separator && best.score-r.score >= clearLead })
}

// readingsOf fills a grid in. It scores each column as the one with the words, and then every cell as a word.
func (t *table) readingsOf(g *grid) (all []reading) {
	rows := g.separator.cutAll(t.sample[g.through:], g.width)
	if !t.takenAsWritten() {
		g.look = lookOf(rows, g.names != nil)
	}
	for i, r := range rows {
		if g.look.judge(r, i) == (cause{}) {
			g.body, g.cutRows, g.wideRows = append(g.body, r), g.cutRows+count(filled(r.Cells) > 1), g.wideRows+count(filled(r.Cells) > 2)
		}
	}
	g.profiles = profilesOf(g.body)
	if g.look.sections && g.look.clued { // a section's title has no separator, and says nothing against it
		rows = g.body
	}
	fit := g.evidence + g.separator.fitness(rows)
	if !g.separator.words {
		all = g.wordColumns(fit + g.regularity())
	}
	if g.separator == none && len(g.profiles) == 1 && g.hasSmallGroups() {
		all = append(all, reading{g, groupColumn, fit + g.groupsAsWords()})
	}
	return append(all, reading{g, noColumn, fit + g.allWords()})
}

// regularity favors columns where the rows have the same number of cells, and otherwise a word with the rest as its clue.
func (g *grid) regularity() float64 {
	if g.width != -1 || g.hasCells || g.names != nil || len(g.profiles) <= 2 {
		return 0
	}
	if 2*countOf(g.body, func(r row) bool { return len(r.Cells) > 2 && !strings.Contains(r.Text, g.separator.name+" ") }) > len(g.body) {
		return 0.1 // in a clue, a space would follow each comma
	}
	rows, commonest := map[int]int{1: -len(g.body)}, 0
	for _, r := range g.body {
		rows[len(r.Cells)]++
		commonest = max(commonest, rows[len(r.Cells)])
	}
	return 0.6 * (min(float64(commonest)/float64(max(g.cutRows, 1)), 1) - 0.85)
}

// allWords scores the reading in which every cell is a word.
func (g *grid) allWords() float64 {
	cells, score := 0, 0.0
	for _, p := range g.profiles {
		cells, score = cells+len(p.cells)-p.numbers, score+p.wordness
	}
	score /= float64(max(cells, 1))
	isWide, isBare := g.wideRows*2 >= g.cutRows, g.names == nil
	hasLabels := 2*countOf(g.body, func(r row) bool { return strings.Contains(r.first(), ": ") }) > len(g.body)
	switch {
	case g.cutRows == 0 || g.width == 2 && isBare || g.opts.Split == SplitLines: // it is there only to be asked for
		return score - 9*float64(min(len(g.body), 1))
	case g.separator == lists: // a few words may as well be a clue
		return score + 0.2*float64(count(cells >= 6*len(g.body)))
	case g.separator.words && (g.separator != delimiters || isWide && !hasLabels):
		return score
	case !g.hasCells && (!g.separator.delimits || hasLabels), g.namesRoles(), g.Names != nil, columnsDiffer(g.body, g.profiles):
		return score - 1
	case isBare && len(g.body) == 1 && !g.Exact: // many words; or two, unless they are a word and its clue
		return score + 0.1 + 0.3*float64(count(isWide))
	case isWide:
		return score + 0.15 + 0.1*float64(count(isBare))
	case g.separator.name == "," && isBare && len(g.body) >= enoughRows: // "cat,dog" may be two words
		return score - 0.15
	}
	return score - 1
}

// hasSmallGroups reports many headings or keys with little below each, as a glossary has.
func (g *grid) hasSmallGroups() bool {
	const mostRows = 5
	top := slices.Clone(g.body[:min(len(g.body), topRows)])
	groups := len(slices.CompactFunc(top, func(a, b row) bool { return a.Group == b.Group }))
	return groups*mostRows >= len(top) && (groups >= enoughRows || groups >= shortList && g.profiles[0].phrases == len(top))
}

// groupsAsWords scores the reading in which each heading or key is a word, and what is below it the clue.
// It wins if that is no word, or is in another language.
func (g *grid) groupsAsWords() float64 {
	words, clues := profileOf(g.body, groupColumn), g.profiles[0]
	translated := clues.translates(words, false) && words.phrases*2 < len(words.cells)
	return 0.85 + (words.wordness-clues.wordness)/float64(len(g.body)) + 0.25*float64(count(translated))
}

// A Rival is the option that takes a file's second reading.
type Rival struct{ Option, Value string }

// rivalOf returns the second reading, if it is close behind and gives other words.
func rivalOf(readings []reading, groupNumber int) Rival {
	best, keep := readings[0], ""
	for _, r := range best.sample[:best.through+best.look.titles] {
		keep = strings.TrimPrefix(fmt.Sprint(keep, ",", r.Line), ",")
	}
	for _, r := range readings[1:] {
		switch alike := r.separator == best.separator; {
		case best.score-r.score >= clearLead:
		case alike && r.word == best.word && r.through == 0 && best.through > 0:
			return Rival{"keep", keep}
		case alike && r.word == best.word && r.through == 1 && best.through+best.look.titles == 0:
			return Rival{"split", SplitTitle}
		case best.sharesWordsWith(r):
		case r.word == groupColumn:
			return Rival{"word", fmt.Sprint(groupNumber)}
		case alike:
			return Rival{"word", fmt.Sprint(r.word + 1)}
		default:
			return Rival{"separator", r.separator.name}
		}
	}
	if best.look.unsure && best.through == 0 {
		return Rival{"keep", keep}
	}
	return Rival{}
}

// sharesWordsWith reports that two readings give mostly the same words.
func (r reading) sharesWordsWith(other reading) bool {
	mine, theirs := r.sampledWords(), other.sampledWords()
	shared := countOf(theirs, func(word string) bool { _, found := slices.BinarySearch(mine, word); return found })
	return (shared+max(r.through-other.through, other.through-r.through))*4 >= max(len(mine), len(theirs))*3
}

func (r reading) sampledWords() (sorted []string) {
	for at, p := range r.profiles {
		if at == r.word || r.word == noColumn {
			sorted = append(sorted, p.cells...)
		}
	}
	slices.Sort(sorted)
	return sorted
}
