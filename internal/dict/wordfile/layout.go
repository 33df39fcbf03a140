package wordfile

import (
	"cmp"
	"strings"

	"hangmand/internal/lang"
)

// chooseCutter works out how the rows of a sheet with no header are to be cut into cells.
func (s *sheet) chooseCutter() (cutter, shape) {
	if s.isNumberedAcross() {
		return cutAtNumbers, allWords
	}
	s.trimRows()
	if s.split == SplitSpaces {
		return delimiters.cutAll, allWords
	}
	if top := s.top(2); len(top) == 1 && s.split != SplitLines && !s.takeCards(top[0]) {
		return s.chooseForOneRow(top[0])
	}
	if s.plain { // spares two passes over the rows
		s.doubtFirstRow(false)
		return cutNothing, inColumns
	}
	if s.split != SplitLines && areMost(s.count(func(r row) bool { _, _, found := r.cutBrackets(); return found })) {
		s.notices.add(cluesNotice)
		return cutAtBrackets, inColumns
	}
	if sep := s.chooseSeparator(); sep != nil {
		return s.chooseForColumns(sep)
	}
	return s.chooseWhole(false)
}

// isNumberedAcross reports a numbered list that is set in columns, as on a worksheet.
func (s *sheet) isNumberedAcross() bool {
	if s.plain || s.split == SplitLines {
		return false
	}
	across, all := s.count(row.hasInnerNumber)
	return across > 0 && across*2 >= all
}

// areMost reports that at least two rows, and two in three, share a form.
func areMost(some, all int) bool { return some >= 2 && some*3 >= all*2 }

// chooseForColumns decides what rows with a separator are: a word and its clue
// ("fig, a fruit"), several words ("fig, kiwi, plum") or a phrase ("no pain, no gain").
func (s *sheet) chooseForColumns(sep *separator) (cutter, shape) {
	t := s.measure(sep)
	switch {
	case t.pairs+t.wide == 0:
		return s.chooseWhole(false)
	case s.split == SplitLines && (sep.inPhrases && !t.exported || t.isWide()):
		return cutNothing, inColumns
	case sep.inPhrases && !t.exported && t.separated*2 < t.rows && (t.pairs > 0 || t.phraseCells > 0):
		return s.chooseWhole(true) // a few phrases with commas in them
	case t.isWide():
		s.doubtFirstRow(t.pairs == 0 && !s.top(1)[0].trimmed().has(sep))
		return sep.cutAll, eitherShape
	case t.longWords*2 > t.pairs:
		s.notices.add(columnOrderNotice)
	case t.phraseClues == 0 && s.split != SplitLines:
		s.notices.add(shortCluesNotice)
	case sep.inPhrases && !t.exported:
		s.notices.add(cluesNotice)
	}
	s.doubtFirstRow(t.pairs*2 > t.rows && !s.top(1)[0].trimmed().has(sep))
	if t.separated*3 >= t.rows*2 {
		return sep.cutPairAnyhow, inColumns
	}
	return sep.cutPair, inColumns
}

func (s *sheet) chooseForOneRow(r row) (cutter, shape) {
	if word, clue, found := r.cut(dashes); found && !word.has(delimiters) {
		if clue.has(dashes) {
			return dashes.cutAll, allWords
		}
		return dashes.cutPair, inColumns
	}
	if r.has(delimiters) || !isPhrase(lang.CleanText(r.trimmed().bare)) {
		return delimiters.cutAll, allWords
	}
	s.notices.add(spacesNotice)
	return cutAtSpaces, allWords
}

// chooseWhole reads each row as one entry, with a notice if the rows might be lists of words instead.
func (s *sheet) chooseWhole(doubtful bool) (cutter, shape) {
	rows, phrases := 0, 0
	for r := range s.rows {
		rows++
		if isPhrase(r.value()) {
			phrases++
		}
	}
	if s.split != SplitLines && (doubtful || phrases >= 2 && phrases*3 >= rows) {
		s.notices.add(phrasesNotice)
	}
	s.doubtFirstRow(phrases == 1 && isPhrase(s.top(1)[0].value()))
	return cutNothing, inColumns
}

// doubtFirstRow warns that the first row may be a title, if it is unlike the others or stands apart from them.
func (s *sheet) doubtFirstRow(unlike bool) {
	top := s.top(3)
	if len(top) < 3 || s.split != "" || s.notices.has(titleNotice) || s.notices.has(firstDroppedNotice) {
		return
	}
	apart := top[1].line > top[0].line+1 && top[2].line == top[1].line+1
	if apart || unlike {
		s.notices.add(firstKeptNotice)
	}
}

// A tally counts how the rows split at one separator.
type tally struct {
	rows        int
	separated   int  // rows with the separator, if only before an empty cell
	pairs       int  // rows of two cells
	wide        int  // rows of more
	phraseClues int  // pairs whose second cell has several words
	longWords   int  // pairs whose first cell is a phrase, and much the longer
	phraseCells int  // cells of several words in the wide rows
	commaClues  int  // wide rows of a word, a phrase and more
	ragged      bool // the rows have different numbers of cells
	exported    bool // a row with a quoted cell beside another: the work of a spreadsheet
}

// isWide reports whether the rows have three cells or more. Some rows can also have
// many cells because their clues have commas in them.
func (t tally) isWide() bool {
	if t.ragged && !t.exported && areMost(t.commaClues+t.phraseClues, t.rows) {
		return false
	}
	return t.wide > t.pairs || t.wide*2 >= t.pairs && t.wide > 0 && t.phraseClues*2 <= t.pairs
}

func (s *sheet) measure(sep *separator) tally {
	var t tally
	width := 0
	for r := range s.rows {
		t.rows++
		if !r.has(sep) {
			continue
		}
		t.separated++
		t.exported = t.exported || strings.Contains(r.bare, `""`)
		cells, phrases, first, last := 0, 0, "", ""
		for _, last = range r.cells(sep) {
			cells, first = cells+1, cmp.Or(first, last)
			if isPhrase(last) {
				phrases++
			}
		}
		if sep.inPhrases {
			parts := strings.Count(r.bare, sep.spellings[0])
			t.ragged, width = t.ragged || width > 0 && parts != width, parts
		}
		switch {
		case cells > 2:
			t.wide++
			t.phraseCells += phrases
			if phrases > 0 && !isPhrase(first) {
				t.commaClues++
			}
		case cells == 2:
			t.pairs++
			if isPhrase(first) && len(first) > len(last)*3/2 {
				t.longWords++
			}
			if isPhrase(last) {
				t.phraseClues++
			}
		}
	}
	return t
}
