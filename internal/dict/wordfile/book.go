package wordfile

import (
	"cmp"
	"iter"
	"slices"

	"hangmand/internal/dict/detect"
	"hangmand/internal/lang"
)

// A book is the tables of a file, with the columns that were chosen in each.
type book struct {
	pages     []page
	width     int  // of the widest table
	hasGroups bool // which are offered as one more column, after the last
	opts      Options
}

type page struct {
	*table
	choice
}

// An item is an entry as a file spells it, not yet cleaned or checked.
type item struct {
	line                       int
	word, clue, category, also string
	text                       string // to show if it is skipped; empty if the word and clue say it all
}

// chooseColumns settles each table's columns, by the options or else by itself.
func chooseColumns(tables []*table, opts Options, notices *notices) (*book, error) {
	b := &book{opts: opts}
	groups := map[string]bool{}
	for _, t := range tables {
		t.survey()
		if t.length > 0 {
			b.pages = append(b.pages, page{table: t})
			b.width, groups[t.sample[0].group] = max(b.width, t.width), true
			b.hasGroups = b.hasGroups || t.hasGroups || len(groups) > 1
		}
	}
	var asked choice
	for column, number := range map[*int]*int{&asked.word: opts.Word, &asked.clue: opts.Clue, &asked.category: opts.Category} {
		switch {
		case number == nil || len(b.pages) == 0:
			*column = undecided
		case *number < 0 || *number > b.columns():
			return nil, refusal(BadColumn, "A column's number must be from 1 to %d for this file, or 0 for none.", b.columns())
		case *number > b.width:
			*column = groupColumn
		default:
			*column = *number - 1
		}
	}
	if asked.word == noColumn && opts.Clue != nil && *opts.Clue > 0 {
		asked.word = undecided // a clue belongs to one word, not to every cell of its row
	}
	for i, p := range b.pages {
		p.hasGroups = b.hasGroups // one sheet among several is a group too
		b.pages[i].choice = p.choose(asked, opts, notices)
	}
	return b, nil
}

func (b *book) columns() int {
	if b.hasGroups {
		return b.width + 1
	}
	return b.width
}

// describe shows the columns of the largest table.
func (b *book) describe() Table {
	if len(b.pages) == 0 {
		return Table{}
	}
	p := slices.MaxFunc(b.pages, func(a, b page) int { return a.length - b.length })
	number := func(column int) int {
		if column == groupColumn {
			return b.width + 1
		}
		return column + 1
	}
	described := Table{Word: number(p.word), Clue: number(p.clue), Category: number(p.category)}
	for column := range b.columns() {
		if column == b.width {
			column, described.Groups = groupColumn, column+1
		}
		var sample string
		for sample = range p.column(column) {
			break
		}
		described.Columns = append(described.Columns, Column{Name: excerpt(withoutMarkup(p.name(column))), Sample: excerpt(withoutMarkup(sample))})
	}
	return described
}

// detectLanguage goes by the sampled words. Where they leave it unsure, the name of their column counts, and then the options.
func (b *book) detectLanguage() *lang.Language {
	fallback, _ := lang.Get(b.opts.Fallback)
	var words []string
	for _, p := range b.pages {
		fallback = cmp.Or(languageNamed(p.name(p.word)), fallback)
		for it := range p.items(slices.Values(p.sample), b.opts.Split) {
			if word, _, _ := it.clean(b.opts.Split); len(word) <= maxWordBytes {
				words = append(words, word)
			}
		}
	}
	language, _ := detect.Language(slices.Values(words), fallback)
	return language
}

// items yields what the chosen columns hold in some of the page's records.
func (p page) items(records iter.Seq[record], split Split) iter.Seq[item] {
	return func(yield func(item) bool) {
		emit := func(it item) bool {
			if !p.exact {
				it.word = withoutMarker(it.word)
			}
			if split != SplitSpaces || !isPhrase(lang.CleanText(it.word)) {
				return yield(it)
			}
			for word := range wordsIn(withoutMarkup(it.word)) {
				if !yield(item{line: it.line, word: word, category: it.category}) {
					return false
				}
			}
			return true
		}
		for r := range records {
			it := item{line: r.line, category: r.cell(p.category)}
			if p.word != noColumn {
				it.word, it.clue, it.also, it.text = r.cellOr(p.word, p.spareWords), r.cellOr(p.clue, p.spareClues), r.cell(p.also), r.text
				if !emit(it) {
					return
				}
				continue
			}
			for column, cell := range r.cells {
				if it.word = cell; cell != "" && column != p.clue && column != p.category && !emit(it) {
					return
				}
			}
		}
	}
}
