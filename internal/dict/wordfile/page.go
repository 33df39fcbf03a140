package wordfile

import (
	"cmp"
	"iter"
	"slices"

	"hangmand/internal/dict/wordfile/column"
	"hangmand/internal/dict/wordfile/format"
)

// A page is a table with the reading that was chosen for it.
type page struct {
	*grid
	columns
	candidates []reading
	aside      bool // it is about the file's other tables, as a sheet of instructions is

	starts    []int // the first column of each list, where several stand side by side
	listWidth int   // 0 for the one list of most tables
}

// An item is an entry as a file spells it, not yet cleaned or checked.
type item struct {
	line                       int
	word, clue, category, also string
	text                       string // to show if it is not played; empty if the word and clue say it all
	leftOut                    cause
	moreCells                  bool // a cell with no name above it was passed over
}

// choose takes the best reading that agrees with the columns that were asked for. After the first call it
// keeps the separator and the header, so that a column's number means the same whichever is asked for.
func (p *page) choose(asked columns) {
	best := max(0, slices.IndexFunc(p.candidates, func(r reading) bool {
		isFree := asked.word == undecided && (r.word == noColumn && asked.clue < 0 || r.word != noColumn && asked.isFree(r.word))
		isWhole := r.width == -1 || asked.word != noColumn && max(asked.word, asked.clue, asked.category) < r.width
		return p.grid == nil || r.separator == p.separator && r.through == p.through && isWhole && (isFree || r.word == asked.word)
	}))
	if p.grid = p.candidates[best].grid; asked.word == undecided {
		asked.word = p.candidates[best].word
	}
	p.columns, p.starts, p.listWidth = p.around(asked), []int{0}, 0

	starts, width := sideBySide(p.names)
	// "Week 1, Week 2" are two lists, but "Side 1, Side 2" a word and its clue.
	areGroups := width == 1 && column.RoleOf(stem(p.names[starts[0]])) != column.Unknown
	if p.word == noColumn && p.names != nil && !p.namesRoles() { // a column for each category
		p.starts, p.listWidth = append(p.named(unasked, column.Unknown), len(p.profiles)), 1
	} else if len(starts) > 1 && p.word >= starts[0] && (areGroups || width > 1 && p.word < starts[0]+width) {
		p.starts, p.listWidth = starts, width
	}
}

// judged cuts each row into cells, says why it is no entry if it is none, and puts it in the group of the title above it.
func (p *page) judged(rows iter.Seq[row]) iter.Seq[row] {
	return func(yield func(row) bool) {
		index, heading, section := 0, "", ""
		for r := range p.separator.fold(rows, p.through) {
			if r.Cells = p.cellsOf(r); r.Group != heading {
				heading, section = r.Group, ""
			}
			namesSection := index >= p.through+p.look.titles || index >= p.through && (p.look.numberedTitles || p.look.sections)
			if r.leftOut = p.judge(r, index); r.leftOut == title && namesSection && r.Kind != format.Heading && !isSentence(r.first()) {
				section = cleanCategory(r.first())
			}
			index += count(r.Kind < format.Heading)
			r.Group = cmp.Or(section, r.Group)
			if hasSeveral := p.separator == manyPairs && r.leftOut == (cause{}) && len(pairsIn(r)) > 1; hasSeveral && !eachPair(r, yield) || !hasSeveral && !yield(r) {
				return
			}
		}
	}
}

// cellsOf returns a row's cells. In a list of pairs, a few lines may use another separator than the rest.
func (p *page) cellsOf(r row) []string {
	if r.Kind >= format.Heading && r.Cells == nil {
		return []string{r.Text}
	}
	cells := p.separator.cells(r, p.width)
	if len(cells) == 1 && (p.look.clued || p.opts.Separator == dashes.name) && p.word == 0 && p.clue == 1 && r.Cells == nil {
		for _, other := range []*separator{tabs, dashes, colons, hyphens} {
			if pair := other.cells(r, 2); len(pair) == 2 && !slices.Contains(pair, "") {
				return pair
			}
		}
	}
	return cells
}

// judge returns why a row is no entry, if it is none. The index counts the rows above that may be entries.
func (p *page) judge(r row, index int) cause {
	switch {
	case r.Kind == format.Heading:
		return title
	case r.Kind == format.Comment || p.aside:
		return remark
	case p.Names == nil && p.names != nil && index >= p.through-1 && p.isHeader(r, index):
		return columnNames
	case index >= p.through:
		return p.look.judge(r, index-p.through)
	case p.through > shortList && !slices.ContainsFunc(p.sample[1:p.through-1], func(above row) bool { return isPhrase(above.Text + above.first()) }):
		return cause{} // the lines above the header are a short list of their own
	}
	return title
}

// eachItem takes every row of the page, as an entry or with the reason why it is none.
func (p *page) eachItem(rows iter.Seq[row], take func(item)) {
	// Lists side by side cost a pass each, so in a long table they are read across.
	for starts := range slices.Chunk(p.starts, max(len(p.starts)*count(p.size > sampleRows), 1)) {
		for r := range p.judged(rows) {
			switch {
			case r.leftOut != (cause{}) && starts[0] != p.starts[0]: // it was taken in the first pass
			case r.leftOut != (cause{}) || p.listWidth == 0 && p.word != noColumn:
				take(p.entry(r))
			case p.listWidth == 0:
				for at, cell := range r.Cells {
					if cell != "" && p.isFree(at) {
						take(item{line: r.Line, word: cell, category: r.cell(p.category)})
					}
				}
			default:
				for _, start := range starts {
					if it := p.entryOfList(r, start); it.word+it.clue != "" {
						take(it)
					}
				}
			}
		}
	}
}

func (p *page) entryOfList(r row, start int) item {
	if p.listWidth > 1 {
		r.Text, r.Cells = "", r.Cells[min(start-p.starts[0], len(r.Cells)):min(start+p.listWidth, len(r.Cells))]
		return p.entry(r)
	}
	r.Group = cmp.Or(cellAt(p.names, start), r.Group)
	return item{line: r.Line, word: r.cell(start), category: r.cell(p.category)}
}

func (p *page) entry(r row) item {
	it := item{
		line: r.Line, text: r.Text, word: r.cell(p.word, p.spareWords...), clue: r.cell(p.clue, p.spareClues...),
		category: r.cell(p.category), also: r.cell(p.also), leftOut: r.leftOut,
	}
	for at, cell := range r.Cells {
		isUnread := p.isFree(at) && cell != "" && cell != it.clue // which may come from a spare column
		it.moreCells = it.moreCells || isUnread && cellAt(p.names, at) == "" && !isNumber(cell)
	}
	if isLone := len(r.Cells) == 1 && p.word > 0 && p.through > 0; isLone || r.leftOut != (cause{}) && (it.word == "" || filled(r.Cells) == 1) {
		it.word, it.clue = r.first(), "" // a line by itself is in no column
	}
	return it
}
