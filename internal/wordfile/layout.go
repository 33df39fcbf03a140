package wordfile

import (
	"slices"
	"strings"
	"unicode"

	"hangmand/internal/lang"
)

// sentenceMarks are trimmed from each word when a line is split at its spaces.
const sentenceMarks = `.,;:!?¡¿…"“”„«»()-–—`

// A rowReader yields the items of a row. It returns false as soon as yield does.
type rowReader func(r row, yield func(item) bool) bool

// readWhole takes a row as one word or phrase.
func readWhole(r row, yield func(item) bool) bool {
	word, _, _ := strings.Cut(withoutMarker(r.value()), " # ")
	return yield(item{line: r.line, word: word})
}

// readPair takes the first cell as the word and all the rest as its clue.
func (s *separator) readPair(r row, yield func(item) bool) bool {
	word, clue, _ := r.trimmed().cut(s)
	return yield(item{line: r.line, word: word.value(), clue: clue.value()})
}

// readBrackets takes what ends a row in brackets as its clue.
func readBrackets(r row, yield func(item) bool) bool {
	word, clue, _ := r.cutBrackets()
	return yield(item{line: r.line, word: word.value(), clue: clue.value()})
}

// readNumbered takes each numbered part of a row as an entry.
func readNumbered(r row, yield func(item) bool) bool {
	for _, part := range innerNumber.Split(r.withoutMarker().text, -1) {
		if !yield(item{line: r.line, word: strings.TrimFunc(part, isPadding)}) {
			return false
		}
	}
	return true
}

// readCells takes each cell as a word or phrase.
func (s *separator) readCells(r row, yield func(item) bool) bool {
	for _, cell := range r.cells(s) {
		if !yield(item{line: r.line, word: withoutMarker(cell)}) {
			return false
		}
	}
	return true
}

// read takes the columns that the header named. It passes over the header if it comes again.
func (h header) read(r row, yield func(item) bool) bool {
	return r.text == h.text || yield(h.item(r))
}

// splitAtSpaces makes an item of each word of each item.
func (read rowReader) splitAtSpaces(r row, yield func(item) bool) bool {
	return read(r, func(it item) bool {
		if !strings.ContainsFunc(it.word, unicode.IsSpace) {
			return yield(it)
		}
		for word := range strings.FieldsSeq(it.word) {
			if word = strings.Trim(word, sentenceMarks); word != "" && !yield(item{line: it.line, word: word}) {
				return false
			}
		}
		return true
	})
}

// chooseReader works out what the rows of a sheet with no header are.
func (s *sheet) chooseReader() rowReader {
	if s.isNumberedAcross() {
		return readNumbered
	}
	s.trimRows()
	if s.split == SplitSpaces {
		return delimiters.readCells
	}
	if top := s.top(2); len(top) == 1 && s.split != SplitLines {
		return s.chooseForOneRow(top[0])
	}
	if s.plain { // spares two passes over the rows
		s.doubtFirstRow(false)
		return readWhole
	}
	if s.split != SplitLines && areMost(s.count(func(r row) bool { _, _, found := r.cutBrackets(); return found })) {
		s.note(cluesNotice)
		return readBrackets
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
func (s *sheet) chooseForColumns(sep *separator) rowReader {
	sh := s.measure(sep)
	switch {
	case sh.pairs+sh.wide == 0:
		return s.chooseWhole(false)
	case s.split == SplitLines && (sep.inPhrases && !sh.exported || sh.isGrid()):
		return readWhole
	case sep.inPhrases && !sh.exported && sh.separated*2 < sh.rows && (sh.pairs > 0 || sh.phraseCells > 0):
		return s.chooseWhole(true) // a few phrases with commas in them
	case sh.isGrid():
		s.note(cellsNotice)
		return sep.readCells
	case sh.longWords*2 > sh.pairs:
		s.note(columnOrderNotice)
	case sh.phraseClues == 0 && s.split != SplitLines:
		s.note(shortCluesNotice)
	case sep.inPhrases && !sh.exported:
		s.note(cluesNotice)
	}
	s.doubtFirstRow(sh.pairs*2 > sh.rows && !s.top(1)[0].trimmed().has(sep))
	return sep.readPair
}

func (s *sheet) chooseForOneRow(r row) rowReader {
	if word, clue, found := r.cut(dashes); found && !word.has(delimiters) {
		if clue.has(dashes) {
			return dashes.readCells
		}
		return dashes.readPair
	}
	if r.has(delimiters) || !isPhrase(lang.CleanText(r.trimmed().bare)) {
		return delimiters.readCells
	}
	s.note(spacesNotice)
	return rowReader(readWhole).splitAtSpaces
}

// chooseWhole reads each row as one entry, with a notice if the rows might be lists of words instead.
func (s *sheet) chooseWhole(doubtful bool) rowReader {
	rows, phrases := 0, 0
	for r := range s.rows {
		rows++
		if isPhrase(r.value()) {
			phrases++
		}
	}
	if s.split != SplitLines && (doubtful || phrases >= 2 && phrases*3 >= rows) {
		s.note(phrasesNotice)
	}
	s.doubtFirstRow(phrases == 1 && isPhrase(s.top(1)[0].value()))
	return readWhole
}

// doubtFirstRow warns that the first row may be a title, if it is unlike the others or stands apart from them.
func (s *sheet) doubtFirstRow(unlike bool) {
	top := s.top(3)
	if len(top) < 3 || s.split != "" || slices.Contains(s.notices, titleNotice) || slices.Contains(s.notices, firstDroppedNotice) {
		return
	}
	apart := top[1].line > top[0].line+1 && top[2].line == top[1].line+1
	if apart || unlike {
		s.note(firstKeptNotice)
	}
}

// chooseSeparator lets each row vote, so that a dash in one clue does not outrank
// the commas of a whole CSV file. It returns nil if the rows have no columns.
func (s *sheet) chooseSeparator() *separator {
	votes, rows := map[*separator]int{}, 0
	for r := range s.rows {
		rows++
		votes[r.separator()]++
		for _, sep := range typedSeparators {
			if sep.opensClue(r) {
				votes[sep]++
			}
		}
	}
	for _, sep := range typedSeparators {
		if areMost(votes[sep], rows) && votes[sep] > votes[tabs]+votes[dashes] {
			return sep
		}
	}
	if votes[nil] == rows {
		return nil
	}
	winner := slices.MaxFunc(columnSeparators, func(a, b *separator) int { return votes[a] - votes[b] })
	if votes[tabs] > 0 && votes[winner]*2 <= rows {
		return tabs // phrases have commas, but never tabs
	}
	return winner
}

// shape counts how the rows split at one separator.
type shape struct {
	rows        int
	separated   int  // rows with the separator, if only before an empty cell
	pairs       int  // rows of two cells
	wide        int  // rows of more
	phraseClues int  // pairs whose second cell has several words
	longWords   int  // pairs whose first cell is a phrase, and much the longer
	phraseCells int  // cells of several words in the wide rows
	exported    bool // a row with a quoted cell beside another: the work of a spreadsheet
}

// isGrid reports whether every cell is a word of its own. A row can also have
// many cells because its clue has commas in it.
func (sh shape) isGrid() bool {
	return sh.wide > sh.pairs || sh.wide > 0 && sh.phraseClues*2 <= sh.pairs
}

func (s *sheet) measure(sep *separator) shape {
	var sh shape
	for r := range s.rows {
		sh.rows++
		if !r.has(sep) {
			continue
		}
		sh.separated++
		sh.exported = sh.exported || strings.Contains(r.bare, `""`)
		cells, phrases, last := 0, 0, ""
		for _, last = range r.cells(sep) {
			cells++
			if isPhrase(last) {
				phrases++
			}
		}
		switch {
		case cells > 2:
			sh.wide++
			sh.phraseCells += phrases
		case cells == 2:
			sh.pairs++
			if word, _, _ := r.cut(sep); isPhrase(word.value()) && len(word.value()) > len(last)*3/2 {
				sh.longWords++
			}
			if isPhrase(last) {
				sh.phraseClues++
			}
		}
	}
	return sh
}
