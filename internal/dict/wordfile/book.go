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
func newBook(tables []format.Table, opts Options) (*book, error) {
	b := &book{opts: opts}
	for _, source := range tables {
		p := &page{candidates: survey(source, opts).readings()}
		p.choose(unasked)
		b.pages = append(b.pages, p)
	}
	if opts.Split != SplitLines {
		b.setAsides()
	}
	if b.measure(); b.main == nil {
		return nil, errEmpty
	}
	asked, err := b.askedColumns()
	for _, p := range b.pages {
		if p.choose(asked); p.category == groupColumn && !b.hasGroups {
			p.category = noColumn // one heading is only a title
		}
	}
	return b, err
}

// setAsides finds the tables that are about the others: prose beside longer tables, or a summary beside lists of words.
func (b *book) setAsides() {
	inColumns, underWords, all := 0, 0, 0
	for _, p := range b.pages {
		inColumns, underWords, all = inColumns+p.length*count(p.hasCells), underWords+p.length*count(p.role(p.word) == column.Word), all+p.length
	}
	for _, p := range b.pages {
		bareWords := countOf(p.body, func(r row) bool { return strings.Count(r.Text, " ") < 3 })
		isList := len(p.body) >= shortList && (bareWords*3 >= len(p.body)*2 || p.look.clued && p.separator.loss == 0)
		lacksWords := p.namesRoles() && asWords[p.role(p.word)] <= 0
		p.aside = !p.hasCells && inColumns > p.length && !isList || lacksWords && underWords*3 >= all*2
	}
}

// measure finds the longest table, the widest, and whether there are groups.
func (b *book) measure() {
	groups := map[string]bool{"": true}
	for _, p := range b.pages {
		if p.aside || p.length == 0 {
			continue
		}
		groups[p.lastGroup] = true
		for _, r := range p.sampledEntries() {
			groups[r.Group] = true
		}
		b.hasGroups = b.hasGroups || len(groups) > 2 || p.listWidth == 1
		if b.width = max(b.width, len(p.profiles), len(p.names)); b.main == nil || p.length > b.main.length {
			b.main = p
		}
	}
}

func (p *page) sampledEntries() []row {
	return slices.DeleteFunc(slices.Collect(p.judged(slices.Values(p.sample))), func(r row) bool { return r.leftOut != cause{} })
}

func (b *book) columns() int { return b.width + count(b.hasGroups) }

func (b *book) askedColumns() (columns, error) {
	asked := unasked
	for at, number := range map[*int]*int{&asked.word: b.opts.Word, &asked.clue: b.opts.Clue, &asked.category: b.opts.Category} {
		switch {
		case number == nil:
		case *number < 0 || *number > b.columns():
			return unasked, refusal(BadColumn, "A column's number must be from 1 to %d for this file, or 0 for none.", b.columns())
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

// describe shows the columns and first rows of the main table.
func (b *book) describe() Table {
	p, groups := b.main, b.columns()*count(b.hasGroups)
	number := func(at int) int { return (at+1)*count(at >= 0 && at < b.width) + groups*count(at == groupColumn) }
	t := Table{Word: number(p.word), Clue: number(p.clue), Category: number(p.category), Groups: groups}
	rows := p.sampledEntries()
	t.Rows = make([][]string, min(len(rows), shownRows))
	for at := range b.columns() {
		shown := Column{Name: excerpt(cellAt(p.names, at))}
		if at == b.width {
			at = groupColumn
		}
		for i := 0; i < len(rows) && (i < shownRows || shown.Sample == ""); i++ {
			cell := excerpt(withoutMarkup(rows[i].cell(at)))
			if shown.Sample = cmp.Or(shown.Sample, cell); i < shownRows {
				t.Rows[i] = append(t.Rows[i], cell)
			}
		}
		t.Columns = append(t.Columns, shown)
	}
	return t
}

// detectLanguage goes by the sampled words. Where they leave it unsure, the name of their column counts, and then the options.
func (b *book) detectLanguage() *lang.Language {
	fallback, _ := lang.Get(b.opts.Fallback)
	var words []string
	for _, p := range b.pages {
		fallback = cmp.Or(column.LanguageNamed(cellAt(p.names, p.word)), fallback)
		p.eachItem(slices.Values(p.sample), func(it item) {
			if word, _, _ := it.clean(b.opts.Split); it.leftOut == (cause{}) {
				words = append(words, word)
			}
		})
	}
	language, _ := detect.Language(slices.Values(words), fallback)
	return language
}
