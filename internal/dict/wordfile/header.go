package wordfile

import (
	"slices"
	"strings"

	"hangmand/internal/lang"
)

const (
	maxTitleRows   = 10 // how far down a header is looked for
	maxHeaderBytes = 1024
	rowsBelow      = 30 // how many rows an unknown header is compared with
)

// header is a row that names the columns.
type header struct {
	row       row
	separator *separator
	names     []string
	lastRole  role
	certain   bool // it cannot be a row of words
}

// takeHeader leaves out a row that names the columns, and the titles above it.
func (s *sheet) takeHeader() (header, bool) {
	top := s.top(maxTitleRows + rowsBelow)
	for i, r := range top[:min(len(top), maxTitleRows+1)] {
		h, below := headerOf(r), top[i+1:]
		if h.separator == nil {
			continue
		}
		possible := s.split != SplitLines && len(below) > 0 && h.hasOnlyTitles(top[:i])
		likely := possible && (h.hasKnownNames() || h.namesLanguages(below[0]) || i == 0 && (h.isUnlike(below) || h.capsWords(below)))
		if !h.certain && !likely {
			continue
		}
		s.dropThrough(r)
		if i > 0 {
			s.notices.add(titleNotice)
		}
		if h.certain || i > 0 {
			s.notices.add(headerNotice)
		} else {
			s.notices.add(firstDroppedNotice)
		}
		return h, true
	}
	return header{}, false
}

// headerOf reads a row as names. The header has no separator if the row cannot be one.
func headerOf(r row) header {
	sep := r.separator()
	if r.ruled {
		sep = pipes
	}
	if sep == nil || len(r.text) > maxHeaderBytes {
		return header{}
	}
	h := header{row: r, separator: sep, names: sep.cutAll(r, nil)}
	h.lastRole = roleOf(record{cells: h.names}.cell(len(h.names) - 1))
	count := h.countRoles()
	h.certain = r.ruled || count[unknownRole]+count[languageRole] == 0 && h.hasKnownNames()
	return h
}

// countRoles counts the names that are not empty, by their role.
func (h header) countRoles() map[role]int {
	count := map[role]int{}
	for _, name := range h.names {
		if name != "" {
			count[roleOf(name)]++
		}
	}
	return count
}

// hasKnownNames reports names such as "Word" and "Clue".
func (h header) hasKnownNames() bool {
	count := h.countRoles()
	has := func(r role) bool { return count[r] > 0 }
	names := slices.DeleteFunc(slices.Clone(h.names), func(name string) bool { return name == "" })
	switch {
	case has(wordRole) && has(clueRole):
		return true
	case count[unknownRole]*2 > len(names): // words, of which a few happen to be names
		return false
	case has(answerRole) && has(clueRole), has(wordRole) && (has(otherRole) || has(categoryRole)):
		return true
	}
	// "Word, Synonym" and "Animal, Clue"
	return len(names) == 2 && count[unknownRole]+count[languageRole] == 1 && areShort(names) &&
		(roleOf(names[0]) == wordRole || roleOf(names[1]) == clueRole)
}

// namesLanguages reports names such as "English" and "Spanish", unless the list itself is one of languages.
func (h header) namesLanguages(below row) bool {
	named := map[*lang.Language]bool{}
	for _, name := range h.names {
		if language := languageNamed(name); language != nil {
			named[language] = true
		}
	}
	count := h.countRoles()
	return len(named) > 0 && len(named)+count[wordRole]+count[clueRole] >= 2 && areShort(h.names) &&
		!slices.ContainsFunc(headerOf(below).names, func(cell string) bool { return len(cell) > len("en") && languageNamed(cell) != nil })
}

// isUnlike reports names that nobody listed, by how they differ from the cells below them.
func (h header) isUnlike(below []row) bool {
	if len(below) < 2 || !areShort(h.names) || slices.ContainsFunc(h.names, isNumber) {
		return false
	}
	t := &table{records: recordsOf(slices.Values(below), h.cut)}
	t.survey()
	profiles, capitals := t.profiles(), len(below) >= 3
	for column, p := range profiles {
		name := record{cells: h.names}.cell(column)
		cells := slices.Collect(t.column(column))
		switch {
		case name == "" || p.filled == 0:
		case slices.Contains(cells, name):
			return false
		case p.isNumbers() && p.filled == len(below) && !isPhrase(name):
			return true
		case !hasCapital(name) || slices.ContainsFunc(cells, hasCapital):
			capitals = false
		}
	}
	count := h.countRoles()
	someKnown := count[wordRole]+count[clueRole]+count[categoryRole]+count[otherRole]+count[languageRole] > 0
	return capitals && t.width >= 2 || someKnown && len(h.names) > 2 && t.columnsDiffer(profiles)
}

func hasCapital(text string) bool { return text != strings.ToLower(text) }

// areShort reports that no name has more than two words, beside any in brackets.
func areShort(names []string) bool {
	return !slices.ContainsFunc(names, func(name string) bool { return len(name) > maxNameBytes || len(nameWords(name)) > 2 })
}

// hasOnlyTitles reports that no row above has a second cell. Where a blank row
// sets them apart, as a class and its teacher may be, they need only be narrower than the header.
func (h header) hasOnlyTitles(above []row) bool {
	most := 1
	if len(above) > 0 && above[len(above)-1].line+1 < h.row.line {
		most = max(most, h.row.filledCells(h.separator)-1)
	}
	return !slices.ContainsFunc(above, func(r row) bool { return r.filledCells(h.separator) > most })
}

// capsWords reports names in capitals, however long, of which one such as "Key term" stands above small letters.
func (h header) capsWords(below []row) bool {
	column := slices.IndexFunc(h.names, func(name string) bool { return roleOf(name) == wordRole || roleOf(name) == answerRole })
	if column < 0 || len(below) < 2 || slices.ContainsFunc(h.names, func(name string) bool { return name != "" && !hasCapital(name) }) {
		return false
	}
	// A lone "Name" or "Text" may well be a German word, so it takes a second word or a third column.
	return (isPhrase(h.names[column]) || len(h.names) > 2) && !slices.ContainsFunc(below, func(r row) bool {
		return r.text != h.row.text && hasCapital(record{cells: h.cut(r, nil)}.cell(column))
	})
}

// cut is the cutter for the rows below the header.
func (h header) cut(r row, cells []string) []string {
	for range len(h.names) - 1 {
		cell, rest, more := r.cut(h.separator)
		if cells, r = append(cells, cell.value()), rest; !more {
			return cells
		}
	}
	// A clue that was typed by hand has commas with no quotes around them, and may have several tabs before it.
	last, _, _ := r.trimmed().cut(h.separator)
	if h.separator == tabs || h.lastRole == wordRole || h.lastRole == answerRole || strings.HasSuffix(last.bare, `"`) {
		return append(cells, last.value())
	}
	return append(cells, r.value())
}

// isLoneHeader reports a row that only says "Word", or "word count" with a space between the names.
func isLoneHeader(r row) bool {
	first, second, pair := strings.Cut(r.value(), " ")
	return roleOf(first) == wordRole && (!pair || roleOf(second) == otherRole || roleOf(second) == categoryRole)
}
