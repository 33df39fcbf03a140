package wordfile

import (
	"cmp"
	"slices"
	"strings"

	"hangmand/internal/dict/detect"
	"hangmand/internal/dict/wordfile/column"
	"hangmand/internal/dict/wordfile/format"
	"hangmand/internal/lang"
)

// shownRows is how many rows a Table has.
const shownRows = 5

// A book is the tables of a file, each with its reading.
type book struct {
	pages     []*page
	main      *page // the longest that is played
	width     int   // of the widest table
	hasGroups bool  // which are offered as one more column, after the last
	opts      Options
}

// newBook reads each table by itself, and then again with the columns that the options name.
// So a column's number means the same, whichever is asked for.
func newBook(tables []format.Table, opts Options) (*book, error) {
	b := &book{opts: opts}
	for _, source := range tables {
		b.pages = append(b.pages, newPage(survey(source, opts).readings(opts), opts))
	}
	if opts.Split != SplitLines {
		b.setAsides()
	}
	if b.measure(); b.main == nil {
		return nil, refusal(Empty, "The list has no words in it.")
	}
	asked, err := b.askedColumns()
	if err != nil {
		return nil, err
	}
	for _, p := range b.pages {
		if opts.Word != nil || opts.Clue != nil || opts.Category != nil {
			aside, readings := p.aside, bestFirst(p.cutUp(p.separator, opening{}, -1).below(p.opening, asked, opts))
			// A finer cut may have columns that have no number.
			best := slices.IndexFunc(readings, func(r reading) bool { return r.word < b.width })
			*p = *newPage(readings[max(best, 0):], opts)
			p.aside, p.rival = aside, Options{}
		}
		if p.category == groupColumn && !b.hasGroups {
			p.category = noColumn // one heading is only a title
		}
	}
	return b, nil
}

// setAsides finds the tables that are about the others: prose beside longer tables, or a summary beside lists of words.
func (b *book) setAsides() {
	inColumns, underWords, all := 0, 0, 0
	for _, p := range b.pages {
		inColumns += p.length * count(p.hasCells)
		underWords += p.length * count(p.role(p.word) == column.Word)
		all += p.length
	}
	for _, p := range b.pages {
		lacksWords := p.namesRoles() && asWords[p.role(p.word)] <= 0
		p.aside = !p.hasCells && inColumns > p.length && !p.isList() || lacksWords && underWords*3 >= all*2
	}
}

// isList reports lines that are mostly bare words, or words with their clues.
func (p *page) isList() bool {
	bareWords := 0
	for _, row := range p.body {
		bareWords += count(strings.Count(row.Text, " ") < 3)
	}
	return len(p.body) >= shortList && (bareWords*3 >= len(p.body)*2 || p.look.cut && p.separator.loss == 0)
}

// measure finds the longest table, the widest, and whether there are groups.
func (b *book) measure() {
	group := ""
	for _, p := range b.pages {
		if p.aside || p.length == 0 {
			continue
		}
		group = cmp.Or(group, p.firstGroup)
		b.hasGroups = b.hasGroups || p.hasGroups || p.sections || p.listWidth == 1 || p.firstGroup != "" && p.firstGroup != group
		if b.width = max(b.width, len(p.profiles), len(p.names)); b.main == nil || p.length > b.main.length {
			b.main = p
		}
	}
}

func (b *book) columns() int { return b.width + count(b.hasGroups) }

func (b *book) askedColumns() (columns, error) {
	var asked columns
	for at, number := range map[*int]*int{&asked.word: b.opts.Word, &asked.clue: b.opts.Clue, &asked.category: b.opts.Category} {
		switch {
		case number == nil:
			*at = undecided
		case *number < 0 || *number > b.columns():
			return asked, refusal(BadColumn, "A column's number must be from 1 to %d for this file, or 0 for none.", b.columns())
		case *number > b.width:
			*at = groupColumn
		default:
			*at = *number - 1
		}
	}
	if asked.word == noColumn && b.opts.Clue != nil && *b.opts.Clue > 0 {
		asked.word = undecided // a clue belongs to one word, not to every cell of its row
	}
	return asked, nil
}

// explain tells a list how its file was read.
func (b *book) explain(l *List) {
	l.Table, l.Rival = b.describe(), b.main.rival
	if word := l.Rival.Word; word != nil && *word == groupColumn+1 {
		l.Rival.Word = new(b.columns())
	}
	if b.opts.Split != "" || b.opts.Separator != "" || b.opts.Keep != nil {
		l.Rival = Options{} // the question has been answered
	}
	for _, p := range b.pages {
		if !p.aside && p.length > 0 {
			p.explain(l, b.opts)
		}
	}
}

// describe shows the columns and first rows of the main table.
func (b *book) describe() Table {
	p := b.main
	number := func(at int) int {
		if at == groupColumn {
			return b.columns() * count(b.hasGroups)
		}
		return (at + 1) * count(at < b.width)
	}
	t := Table{Word: number(p.word), Clue: number(p.clue), Category: number(p.category), Groups: b.columns() * count(b.hasGroups)}
	for at := range b.columns() {
		t.Columns = append(t.Columns, Column{Name: excerpt(cellAt(p.names, at))})
	}
	for i, row := range p.body {
		cells := make([]string, b.columns())
		for at := range cells {
			if cells[at] = cellAt(p.cells[i], at); at == b.width {
				cells[at] = row.Group
			}
			if i < shownRows || t.Columns[at].Sample == "" {
				cells[at] = excerpt(withoutMarkup(cells[at]))
				t.Columns[at].Sample = cmp.Or(t.Columns[at].Sample, cells[at])
			}
		}
		if i < shownRows {
			t.Rows = append(t.Rows, cells)
		}
	}
	return t
}

// detectLanguage goes by the sampled words. Where they leave it unsure, the name of their column counts, and then the options.
func (b *book) detectLanguage() *lang.Language {
	fallback, _ := lang.Get(b.opts.Fallback)
	var words []string
	for _, p := range b.pages {
		fallback = cmp.Or(column.LanguageNamed(cellAt(p.names, p.word)), fallback)
		for it := range p.items(slices.Values(p.sample)) {
			if word, _, _ := it.clean(b.opts.Split); it.leftOut == "" {
				words = append(words, word)
			}
		}
	}
	language, _ := detect.Language(slices.Values(words), fallback)
	return language
}
