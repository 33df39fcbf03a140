package wordfile

import (
	"cmp"
	"iter"
	"slices"
	"strings"

	"hangmand/internal/dict/wordfile/column"
	"hangmand/internal/dict/wordfile/format"
)

// A page is a table with the reading that was chosen for it.
type page struct {
	reading
	rival    Options
	look     look
	sections bool            // lone lines between its entries name categories
	prose    map[string]bool // the sections that are notes
	dashed   bool            // the caller said that it is written as "word - clue"
	aside    bool            // it is about the file's other tables, as a sheet of instructions is

	starts    []int // the first column of each list, where several stand side by side
	listWidth int   // 0 for the one list of most tables
}

// An item is an entry as a file spells it, not yet cleaned or checked.
type item struct {
	line                       int
	word, clue, category, also string
	text                       string // to show if it is not played; empty if the word and clue say it all
	leftOut                    string // why, if it is no entry
}

// mostNotes is how many sentences among plain words are taken for instructions.
const mostNotes = 2

func newPage(readings []reading, opts Options) *page {
	p := &page{reading: readings[0], rival: rival(readings), dashed: opts.Separator == dashes.name}
	p.starts, p.listWidth = p.lists()
	if p.Exact || opts.Split == SplitLines {
		return p
	}
	p.look = lookOf(p.body, p.cells, 2.0/3)
	p.look.marked = p.look.marked || isWorksheet(p.body, p.cells)
	if sentences := slices.DeleteFunc(slices.Clone(p.cells), func(cells []string) bool { return !isSentence(firstFilled(cells)) }); len(sentences) > mostNotes {
		p.look.single = false // so they are sayings, mixed in with the words
	}
	p.prose = p.proseSections(p.look)
	// A title above the first section is one of them.
	all := p.cutUp(p.separator, opening{through: p.through * count(p.names != nil)}, p.width)
	if look := lookOf(all.body, all.cells, 0.5); all.hasSections(look) {
		p.look, p.sections, p.rival = look, true, Options{}
	}
	return p
}

// items yields every row of the page, as an entry or with the reason why it is none.
func (p *page) items(rows iter.Seq[format.Row]) iter.Seq[item] {
	return func(yield func(item) bool) {
		// Lists side by side cost a pass each, so in a long table they are read across.
		perPass := max(len(p.starts)*count(p.length+p.others > maxSpread), 1)
		for some := range slices.Chunk(p.starts, perPass) {
			index, section := 0, ""
			for row := range rows {
				if row.Kind == format.Heading && p.word == groupColumn {
					continue // it is played with the row below
				}
				cells := p.cellsOf(row)
				leftOut := p.judge(row, cells, index)
				if index += count(row.Kind < format.Heading); leftOut == Title && row.Kind == format.Plain && (index > p.through || p.sections && p.names == nil) {
					section = cleanCategory(firstFilled(cells))
				}
				row.Group = cmp.Or(section, row.Group)
				if leftOut != "" || index < p.through { // the second is a word above the header
					it := p.entry(row, cells)
					if it.leftOut = leftOut; it.word == "" || filled(cells) == 1 {
						it.word, it.clue = firstFilled(cells), ""
					}
					if some[0] == p.starts[0] && !yield(it) {
						return
					}
				} else if !p.yieldEntries(row, cells, some, yield) {
					return
				}
			}
		}
	}
}

// lists returns where the lists start that stand side by side, and how wide they are. Mostly there is one, of any width.
func (p *page) lists() (starts []int, width int) {
	starts, width = sideBySide(p.names)
	isGroup := width == 1 && column.RoleOf(strings.TrimRight(p.names[starts[0]], "0123456789 ")) != column.Unknown // but "Side 1, Side 2" are a word and its clue
	switch {
	case p.word == noColumn && p.names != nil && !p.namesRoles():
		starts = nil
		for at := range max(len(p.profiles), 1) {
			starts = append(starts, at)
		}
		return starts, 1
	case len(starts) > 1 && p.word >= starts[0] && (isGroup || width > 1 && p.word < starts[0]+width):
		return starts, width
	}
	return []int{0}, 0
}

// cellsOf returns a row's cells. In a list of pairs, a few lines may use another separator than the rest.
func (p *page) cellsOf(row format.Row) []string {
	if row.Kind >= format.Heading && row.Cells == nil {
		return []string{row.Text}
	}
	cells := p.separator.cells(row, p.width)
	if len(cells) == 1 && (p.look.cut || p.dashed) && p.word == 0 && p.clue == 1 && row.Cells == nil {
		for _, name := range []string{"tab", "dash", ":", "hyphen"} {
			if pair := separatorNamed(name).cells(row, 2); filled(pair) > 1 {
				return pair
			}
		}
	}
	return cells
}

// judge returns why a row is no entry, or "" if it is one. The index counts the rows above that may be entries.
func (p *page) judge(row format.Row, cells []string, index int) string {
	switch {
	case row.Kind == format.Heading:
		return Title
	case row.Kind == format.Comment || p.aside || p.prose[row.Group]:
		return Note
	case p.names != nil && p.Names == nil && index >= p.through-1 && p.isHeader(cells, index):
		return Header
	case index < p.through && p.opensWithWords():
		return ""
	case index < p.through:
		return Title
	case p.sections && p.look.opensSection(row, cells):
		return Title
	case !p.look.cut && !p.look.marked && !isPhrase(cells[0]): // most rows, cheaply
		return ""
	}
	switch odd := p.look.oddness(row, cells); {
	case isSentence(firstFilled(cells)) && odd >= 3-count(p.look.cut):
		return Note
	case p.look.marked && odd >= 3:
		return Title
	}
	return ""
}

// isHeader also knows a header that comes again, and a second one just below the first.
func (p *page) isHeader(cells []string, index int) bool {
	isSecond := index == p.through && (namesEvidence(cells) >= certain || filled(cells) > 2 && !slices.ContainsFunc(cells, isUnemphasized))
	return index == p.through-1 || isSecond || slices.EqualFunc(cells, p.names, func(cell, name string) bool { return strings.EqualFold(strings.Trim(cell, "*"), name) })
}

func isUnemphasized(cell string) bool { return cell != "" && !strings.HasPrefix(cell, "**") }

// opensWithWords reports that the lines above the header are a short list of their own.
func (p *page) opensWithWords() bool {
	above := p.sample[:p.through-1]
	return p.names != nil && len(above) >= shortList && !slices.ContainsFunc(above[1:], func(row format.Row) bool {
		return strings.Count(firstFilled(p.separator.cells(row, -1)), " ") > 0
	})
}

func (p *page) yieldEntries(row format.Row, cells []string, starts []int, yield func(item) bool) bool {
	if p.listWidth == 0 && p.word != noColumn {
		return yield(p.entry(row, cells))
	}
	if p.listWidth == 0 {
		for at, cell := range cells {
			if cell != "" && p.isFree(at) && !yield(item{line: row.Line, word: cell, category: p.cell(row, cells, p.category)}) {
				return false
			}
		}
		return true
	}
	for _, start := range starts {
		it := item{line: row.Line, word: cellAt(cells, start), category: cmp.Or(cellAt(p.names, start), row.Group)}
		if p.listWidth > 1 {
			shifted := cells[min(start-p.starts[0], len(cells)):min(start+p.listWidth, len(cells))]
			it = p.entry(format.Row{Line: row.Line, Group: row.Group}, shifted)
		} else if p.category == noColumn {
			it.category = ""
		}
		if it.word+it.clue != "" && !yield(it) {
			return false
		}
	}
	return true
}

func (p *page) entry(row format.Row, cells []string) item {
	return item{
		line: row.Line, text: row.Text, word: p.cell(row, cells, p.word, p.spareWords...), clue: p.cell(row, cells, p.clue, p.spareClues...),
		category: p.cell(row, cells, p.category), also: cellAt(cells, p.also),
	}
}

// cell returns a cell, or if it is empty the first of some others that is not.
func (p *page) cell(row format.Row, cells []string, at int, spares ...int) string {
	if at == groupColumn {
		return row.Group
	}
	cell := cellAt(cells, at)
	for _, spare := range spares {
		cell = cmp.Or(cell, cellAt(cells, spare))
	}
	return cell
}
