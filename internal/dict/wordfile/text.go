package wordfile

import (
	"iter"
	"slices"
	"strings"
)

// maxCountColumns is how many numbers are looked for at the end of a row. Each costs a pass over the rows.
const maxCountColumns = 4

// sheet is the rows of a text, while the reader works out how they make a table.
type sheet struct {
	rows    iter.Seq[row]
	split   Split
	plain   bool // no spaces and no separators, as in most large lists
	notices *notices
}

// textTable makes a table of text that a person typed, pasted or saved as CSV.
func textTable(text string, firstLine int, split Split, notices *notices) *table {
	s := &sheet{rows: rows(text, firstLine), split: split, plain: !strings.ContainsAny(text, " "+delimiterChars+symbols), notices: notices}
	hasTitles := strings.ContainsAny(text, ":[")
	if hasTitles && split != SplitTitle {
		s.takeSectionTitles()
	}
	if h, found := s.takeHeader(); found {
		s.filter(func(r row) bool { return r.text != h.row.text }) // the header may come again
		if split != SplitLines {
			s.takeLoneCells(h.separator)
		}
		return (&table{records: recordsOf(s.rows, h.cut), names: h.names}).stacked()
	}
	s.takeHeading()
	if hasTitles && split == SplitTitle {
		s.takeSectionTitles()
	}
	cut, shape := s.chooseCutter()
	if shape != allWords {
		cut = cut.withNumbers
	}
	return &table{records: recordsOf(s.rows, cut), shape: shape}
}

// top returns the first rows, at most n.
func (s *sheet) top(n int) []row {
	var top []row
	for r := range s.rows {
		if top = append(top, r); len(top) == n {
			break
		}
	}
	return top
}

// dropThrough leaves out a row and all above it.
func (s *sheet) dropThrough(last row) {
	s.filter(func(r row) bool { return r.line > last.line })
}

// filter keeps only the rows that pass a test from now on.
func (s *sheet) filter(keep func(row) bool) {
	all := s.rows
	s.rows = func(yield func(row) bool) {
		all(func(r row) bool { return !keep(r) || yield(r) })
	}
}

// change applies a function to each row from now on.
func (s *sheet) change(f func(row) row) {
	all := s.rows
	s.rows = func(yield func(row) bool) {
		all(func(r row) bool { return yield(f(r)) })
	}
}

// allAfter reports whether at least two rows lie below a line, and all of them pass a test.
func (s *sheet) allAfter(line int, test func(row) bool) bool {
	count := 0
	for r := range s.rows {
		if r.line > line {
			if !test(r) {
				return false
			}
			count++
		}
	}
	return count >= 2
}

// count returns how many rows pass a test, and how many there are.
func (s *sheet) count(test func(row) bool) (passed, all int) {
	for r := range s.rows {
		all++
		if test(r) {
			passed++
		}
	}
	return passed, all
}

// takeHeading leaves out a title, and the name of a lone column.
func (s *sheet) takeHeading() {
	top := s.top(3)
	if len(top) < 2 {
		return
	}
	// Below a title, "Word" names the column only if its capital sets it apart from the entries.
	aboveHeader := isPhrase(top[0].value()) && isLoneHeader(top[1]) && top[1].text != strings.ToLower(top[1].text)
	if s.split == SplitTitle || strings.HasSuffix(top[0].value(), ":") || aboveHeader && s.split != SplitLines {
		s.dropThrough(top[0])
		s.notices.add(titleNotice)
		top = top[1:]
	}
	if len(top) < 2 || s.split == SplitLines {
		return
	}
	if first := top[0]; isLoneHeader(first) || !first.isMarked() && s.allAfter(first.line, row.isMarked) {
		s.dropThrough(first)
		s.notices.add(firstDroppedNotice)
	} else {
		s.takePreamble()
	}
}

// takePreamble leaves out the few lines that a worksheet has above its numbered list.
func (s *sheet) takePreamble() {
	top := s.top(2*maxTitleRows + 1)
	start := slices.IndexFunc(top, row.isMarked)
	if start < 2 || start*2 >= len(top) || !strings.HasPrefix(strings.TrimLeft(top[start].bare, " \t("), "1") {
		return
	}
	if last := top[start-1]; s.allAfter(last.line, row.isMarked) {
		s.dropThrough(last)
		s.notices.add(firstDroppedNotice)
	}
}

// takeSectionTitles turns rows such as "Fruit:" and "[Fruit]" into the section of the rows below them.
func (s *sheet) takeSectionTitles() {
	titles, total := s.count(func(r row) bool { return r.sectionTitle() != "" })
	if s.split == SplitLines || titles == 0 || titles*2 > total {
		return
	}
	// Where colons part words from their clues, "dog:" is a word that has none.
	clued, _ := s.count(colons.opensClue)
	all := s.rows
	s.rows = func(yield func(row) bool) {
		section, heading := "", ""
		for r := range all {
			if r.section != heading {
				section, heading = r.section, r.section
			}
			if title := r.sectionTitle(); title != "" && (clued*2 < total || !r.has(colons)) {
				section = title
				s.notices.add(titleNotice)
			} else if r.section = section; !yield(r) {
				return
			}
		}
	}
}

// sectionTitle returns what a row says, if it is written as a title.
func (r row) sectionTitle() string {
	text := strings.Trim(r.value(), "*")
	title, isTitle := strings.CutSuffix(text, ":")
	if inner, opens := strings.CutPrefix(text, "["); opens && strings.IndexByte(inner, ']') == len(inner)-1 {
		title, isTitle = strings.TrimSuffix(inner, "]"), true
	}
	if !isTitle || r.trimmed().separator() != nil {
		return ""
	}
	return groupName(title)
}

// trimRows takes off bullets and list numbers. It sets aside the bare numbers
// that every row starts or ends with, so that they do not sway how the rest is cut.
func (s *sheet) trimRows() {
	s.change(row.withoutMarker)
	if s.split == SplitLines {
		return
	}
	s.trimAll(row.withoutLeadingNumber)
	for range maxCountColumns {
		if !s.trimAll(row.withoutTrailingNumber) {
			break
		}
	}
}

// trimAll takes a number off the rows, if every one has it.
func (s *sheet) trimAll(trim func(row) (row, bool)) bool {
	if !s.allAfter(0, func(r row) bool { _, found := trim(r); return found }) {
		return false
	}
	s.change(func(r row) row { r, _ = trim(r); return r })
	s.notices.add(numbersNotice)
	return true
}
