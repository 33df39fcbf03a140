package wordfile

import (
	"iter"
	"slices"
	"strings"
)

const (
	maxTitleRows    = 10 // how far down a header is looked for
	maxCountColumns = 4  // each costs a pass over the rows
)

// sheet is the rows of a text file, while the reader works out what they are.
type sheet struct {
	rows    iter.Seq[row]
	split   Split
	plain   bool // no spaces and no separators, as in most large lists
	notices []Notice
}

// textItems finds the entries of any list that is not JSON or Anki's.
func textItems(text string, split Split) (iter.Seq[item], []Notice) {
	s := &sheet{rows: rows(text), split: split, plain: !strings.ContainsAny(text, " "+delimiterChars)}
	var read rowReader
	if looksLikeSubtitles(text) {
		s.rows, read = rows(spokenLines(text)), readWhole
		if split == "" {
			s.note(phrasesNotice)
		}
	} else if h, found := s.takeHeader(); found {
		read = h.read
	} else {
		s.takeHeading()
		if strings.Contains(text, ":") {
			s.dropSectionTitles()
		}
		read = s.chooseReader()
	}
	if split == SplitSpaces {
		read = read.splitAtSpaces
	}
	return func(yield func(item) bool) {
		for r := range s.rows {
			if !read(r, yield) {
				return
			}
		}
	}, s.notices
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
	all := s.rows
	s.rows = func(yield func(row) bool) {
		all(func(r row) bool { return r.line <= last.line || yield(r) })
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

func (s *sheet) note(n Notice) {
	if !slices.Contains(s.notices, n) {
		s.notices = append(s.notices, n)
	}
}

// takeHeader leaves out a row that names the columns, and the titles above it.
func (s *sheet) takeHeader() (header, bool) {
	top := s.top(maxTitleRows + 1)
	for i, r := range top {
		h, found := parseHeader(r)
		if !found && i+1 < len(top) {
			h, found = parseCountsHeader(r, top[i+1])
		}
		if !found {
			continue
		}
		if !h.certain && (s.split == SplitLines || i == len(top)-1 || !areTitles(top[:i], h.separator)) {
			continue
		}
		s.dropThrough(r)
		if i > 0 {
			s.note(titleNotice)
		}
		if h.certain || i > 0 {
			s.note(headerNotice)
		} else {
			s.note(firstDroppedNotice)
		}
		return h, true
	}
	return header{}, false
}

// areTitles reports that no row has a second cell.
func areTitles(above []row, s *separator) bool {
	for _, r := range above {
		if r.trimmed().has(s) {
			return false
		}
	}
	return true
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
		s.note(titleNotice)
		top = top[1:]
	}
	if len(top) < 2 || s.split == SplitLines {
		return
	}
	if first := top[0]; isLoneHeader(first) || s.aloneLacks(first, row.isMarked) || mayNameColumns(first) && s.aloneLacks(first, row.endsInNumber) {
		s.dropThrough(first)
		s.note(firstDroppedNotice)
	}
}

// aloneLacks reports that the first row fails a test that all the others pass.
func (s *sheet) aloneLacks(first row, test func(row) bool) bool {
	return !test(first) && s.allAfter(first.line, test)
}

// dropSectionTitles leaves out rows such as "Fruit:", unless colons part words from their clues.
func (s *sheet) dropSectionTitles() {
	isTitle := func(r row) bool { return strings.HasSuffix(r.value(), ":") && r.trimmed().separator() == nil }
	titles, total := s.count(isTitle)
	if s.split == SplitLines || titles == 0 || titles*2 > total {
		return
	}
	if clued, _ := s.count(colons.opensClue); clued*2 >= total {
		return
	}
	all := s.rows
	s.rows = func(yield func(row) bool) {
		all(func(r row) bool { return isTitle(r) || yield(r) })
	}
	s.note(titleNotice)
}

// trimRows takes off bullets and list numbers, and the bare numbers that every row starts or ends with.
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
	s.note(numbersNotice)
	return true
}

func isPhrase(text string) bool { return strings.Contains(text, " ") }
