package wordfile

import (
	"cmp"
	"slices"
	"strings"

	"hangmand/internal/dict/detect"
	"hangmand/internal/dict/wordfile/format"
)

// A reading is one way to take a table: how its lines are cut, where its entries start, and which cells are what.
// Its score is the sum of what speaks for each of the three.
type reading struct {
	*grid
	columns
	score float64
}

// clearLead is the lead in score at which nobody is asked about the second reading.
const clearLead = 0.2

// A grid is the sample of a table, cut into cells.
type grid struct {
	*table
	opening
	separator *separator
	width     int // the last cell takes the rest of its line, as a clue with commas does; -1 for no limit

	body     []format.Row // the rows below the opening
	cells    [][]string
	profiles []profile
	cut      int // rows that have several cells
	wide     int // rows that have more than two
}

// readings returns the candidates that the options allow, best first. There is always one.
func (t *table) readings(opts Options) []reading {
	var all []reading
	seps := t.separators(opts)
	for _, sep := range seps {
		whole := t.cutUp(sep, opening{}, -1)
		if whole.cut == 0 && sep != seps[0] {
			continue
		}
		for _, start := range whole.openings(opts) {
			if start.evidence > -1.5*clearLead && (opts.Split != SplitLines || len(seps) == 1 || start.names != nil || !whole.mayBePhrases()) {
				all = append(all, whole.below(start, unasked, opts)...)
			}
		}
	}
	return bestFirst(all)
}

func bestFirst(all []reading) []reading {
	slices.SortStableFunc(all, func(a, b reading) int { return cmp.Compare(b.score, a.score) })
	return all
}

// below returns the readings that start with an opening, for a grid that has none yet.
func (g *grid) below(start opening, asked columns, opts Options) []reading {
	var all []reading
	for _, width := range g.widths(start, asked) {
		body := g.cutUp(g.separator, start, width)
		body.profiles = profilesOf(body.cells)
		fitness := g.fitness() // titles are scored by their look alone
		if start.names != nil {
			fitness = body.fitness()
		}
		all = append(all, body.readings(fitness+start.evidence, asked, opts)...)
	}
	return all
}

// separators returns those worth trying.
func (t *table) separators(opts Options) []*separator {
	switch {
	case t.hasCells || t.Exact:
		return []*separator{none}
	case opts.Separator != "":
		return []*separator{separatorNamed(opts.Separator)}
	case t.length == 1 && opts.Split != SplitLines && isRunOfWords(t.sample[0].Text):
		return []*separator{delimiters, numbered}
	case t.length == 1: // a mark on one line proves nothing
		return []*separator{none, tabs, dashes, spaces, numbered, separatorNamed(","), separatorNamed(";"), separatorNamed("|")}
	}
	return separatorsIn(t.sample)
}

func isRunOfWords(line string) bool {
	cells := delimiters.cut(line, maxColumns)
	return len(cells) > 2 && slices.ContainsFunc(cells, isUnknown) && len(dashes.cut(line, 2)) == 1 && !strings.Contains(line, `"`)
}

func (t *table) cutUp(sep *separator, start opening, width int) *grid {
	g := &grid{table: t, separator: sep, opening: start, width: width, body: t.sample[start.through:]}
	for _, row := range g.body {
		cells := sep.cells(row, width)
		g.cells = append(g.cells, cells)
		g.cut, g.wide = g.cut+count(filled(cells) > 1), g.wide+count(filled(cells) > 2)
	}
	return g
}

// widths returns how many cells a line may be cut into.
func (g *grid) widths(start opening, asked columns) []int {
	switch {
	case g.separator.pairs:
		return []int{2}
	case g.hasCells || g.separator == tabs || g.separator == counts || g.separator.words || asked.word == noColumn:
		return []int{-1}
	case start.names != nil && start.endsInText():
		return []int{len(start.names)}
	case start.names != nil || g.wide == 0 || max(asked.word, asked.clue, asked.category) >= 2:
		return []int{-1}
	}
	return []int{2, -1}
}

// mayBePhrases reports a cut at everyday punctuation, which neither a header nor a spreadsheet's quotes vouch for.
func (g *grid) mayBePhrases() bool {
	quoted := slices.ContainsFunc(g.body, func(row format.Row) bool { return strings.Contains(row.Text, g.separator.name+`"`) })
	return g.separator.words || g.separator.loss > 0 && g.names == nil && !quoted
}

// readings scores each column as the one with the words, and then every cell as a word.
func (g *grid) readings(fit float64, asked columns, opts Options) []reading {
	var all []reading
	if asked.word != noColumn && !g.separator.words || asked.word >= 0 {
		for word, score := range g.wordColumns(asked, opts) {
			all = append(all, reading{g, g.around(word, asked, opts), fit + g.regularity() + score})
		}
	}
	if asked.word == undecided && g.separator == none && len(g.profiles) == 1 && g.hasSmallGroups() {
		all = append(all, reading{g, g.around(groupColumn, asked, opts), fit + g.groupsAsWords()})
	}
	possible := g.width != 2 || g.names != nil
	if asked.word == noColumn || len(all) == 0 || asked.word == undecided && asked.clue < 0 && possible && g.cut > 0 && opts.Split != SplitLines {
		all = append(all, reading{g, g.around(noColumn, asked, opts), fit + g.allWords()})
	}
	return all
}

// fitness scores the separator by the lines that have it and the lines that lack it.
func (g *grid) fitness() float64 {
	sep, lacking := g.separator, 0
	for _, cells := range g.cells {
		lacking += count(len(cells) == 1)
	}
	score := (sep.gain*float64(g.cut) - sep.loss*float64(lacking)) / float64(max(len(g.cells), 1))
	switch {
	case sep == spaces && g.length-g.through == 1:
		return 0.3
	case sep == spaces: // it wins only over lines that are too long to play
		return -0.75
	case sep.loss == 0 && sep != none:
		score += 1.25 * clearLead // one line is enough
	}
	return score
}

// regularity favors columns where the rows have the same number of cells, and otherwise a word with the rest as its clue.
func (g *grid) regularity() float64 {
	if g.width != -1 || g.hasCells || g.names != nil || len(g.profiles) <= 2 {
		return 0
	}
	rows, commonest := map[int]int{1: -len(g.cells)}, 0
	for _, cells := range g.cells {
		rows[len(cells)]++
		commonest = max(commonest, rows[len(cells)])
	}
	share := min(float64(commonest)/float64(max(g.cut, 1)), 1)
	return 0.6 * (share - 0.85)
}

// allWords scores the reading in which every cell is a word.
func (g *grid) allWords() float64 {
	cells, score := 0, 0.0
	for _, p := range g.profiles {
		cells, score = cells+len(p.cells)-p.numbers, score+p.wordness
	}
	score /= float64(max(cells, 1))
	isWide, isOneLine := g.wide*2 >= g.cut, len(g.cells) == 1 && g.names == nil && !g.Exact
	switch {
	case g.separator.words && (g.separator != delimiters || isWide):
		return score
	case !g.hasCells && !g.separator.delimits && !isOneLine, g.namesRoles() || g.Names != nil || columnsDiffer(g.cells, g.profiles):
		return score - 1
	case isOneLine && isWide:
		return score + 0.4
	case isOneLine && g.separator != dashes: // two words, or a word and its clue
		return score + 0.1
	case isWide && g.names != nil:
		return score + 0.15
	case isWide:
		return score + 0.25
	case g.separator.name == "," && g.names == nil && len(g.cells) >= enoughRows: // "cat,dog" may be two words
		return score - 0.15
	}
	return score - 1
}

// hasSmallGroups reports many headings or keys with little below each, as a glossary has.
func (g *grid) hasSmallGroups() bool {
	const mostRows = 5
	top, groups := g.body[:min(len(g.body), topRows)], map[string]bool{}
	for _, row := range top {
		groups[row.Group] = true
	}
	return len(groups) >= enoughRows && len(groups)*mostRows >= len(top)
}

// groupsAsWords scores the reading in which each heading or key is a word, and what is below it the clue.
// It wins if that is no word, or is in another language.
func (g *grid) groupsAsWords() float64 {
	var groups [][]string
	for _, row := range g.body {
		groups = append(groups, []string{row.Group})
	}
	words, clues := profilesOf(groups)[0], g.profiles[0]
	score := 1 + (words.wordness-clues.wordness)/float64(len(g.body)) - 0.15
	spoken, _ := detect.Language(slices.Values(words.cells), nil)
	if other, sure := detect.Language(slices.Values(clues.cells), spoken); sure && other != spoken && words.phrases*2 < len(words.cells) {
		score += 0.25
	}
	return score
}

// rival returns the options for the second reading, if it is close behind and gives other words.
func rival(readings []reading) Options {
	best := readings[0]
	for _, r := range readings[1:] {
		switch {
		case best.score-r.score >= clearLead:
			return Options{}
		case best.sharesWordsWith(r):
			if r.separator == best.separator && r.through == 0 && best.through > 0 {
				var lines []int
				for _, row := range best.sample[:best.through] {
					lines = append(lines, row.Line)
				}
				return Options{Keep: lines}
			}
			if r.separator == best.separator && r.through == 1 && best.through == 0 {
				return Options{Split: SplitTitle}
			}
		case r.separator != best.separator && r.word != groupColumn:
			return Options{Separator: r.separator.name}
		default:
			return Options{Word: new(r.word + 1)}
		}
	}
	return Options{}
}

// sharesWordsWith reports that two readings give mostly the same words.
func (r reading) sharesWordsWith(other reading) bool {
	mine, theirs := r.sampledWords(), other.sampledWords()
	slices.Sort(mine)
	shared := 0
	for _, word := range theirs {
		_, found := slices.BinarySearch(mine, word)
		shared += count(found)
	}
	opening := max(r.through, other.through) * count(r.through != other.through)
	return (shared+opening)*4 >= max(len(mine), len(theirs))*3
}

func (r reading) sampledWords() []string {
	var words []string
	for column, p := range r.profiles {
		if column == r.word || r.word == noColumn {
			words = append(words, p.cells...)
		}
	}
	return words
}
