package wordfile

import (
	"slices"
	"strings"

	"hangmand/internal/dict/wordfile/column"
)

// explain adds the notices that say which reading was taken, where a split gives another.
func (p *page) explain(l *List, opts Options) {
	switch {
	case p.through == 0 || p.sections && p.names == nil:
	case p.names != nil && p.isSureOfHeader():
		l.add(headerNotice)
	case opts.Split != SplitTitle && !slices.Contains(opts.Keep, p.sample[0].Line):
		l.add(firstDroppedNotice)
	}
	if p.Exact || opts.Split == SplitLines || opts.Split == SplitSpaces || opts.Word != nil {
		return
	}
	if p.mayOpenWithTitle() {
		l.add(firstKeptNotice)
	}
	if p.role(p.word) != column.Word && p.word != noColumn && p.leavesNumbersOut() {
		l.add(numbersNotice)
	}
	if n, found := p.cutNotice(); found && p.names == nil {
		l.add(n)
	}
}

// isSureOfHeader reports a header with no other reading to offer.
func (p *page) isSureOfHeader() bool {
	return p.evidence >= certain || p.evidence >= certain-0.5 && p.role(p.word) == column.Word || p.Named || p.through > 1
}

// mayOpenWithTitle takes more than a capital, which many lists give their first word.
func (p *page) mayOpenWithTitle() bool {
	if p.through > 0 || len(p.cells) <= 2 || p.titles(0).evidence <= -1 {
		return false
	}
	return isPhrase(firstFilled(p.cells[0])) || p.look.cut || p.body[1].Line > p.body[0].Line+1
}

func (p *page) leavesNumbersOut() bool {
	return p.numbered || slices.ContainsFunc(p.named(p.columns, column.Unknown), func(at int) bool { return p.profiles[at].isNumbers() })
}

func (p *page) cutNotice() (Notice, bool) {
	switch {
	case p.separator == spaces:
		return spacesNotice, true
	case p.word == noColumn:
		return cellsNotice, len(p.cells) > 1 && p.separator != numbered
	case p.word == groupColumn || p.word >= len(p.profiles):
		return Notice{}, false
	}
	words := p.profiles[p.word]
	if p.clue < 0 || p.clue >= len(p.profiles) {
		punctuated := slices.ContainsFunc(words.cells, func(word string) bool { return strings.Contains(word, ", ") })
		return phrasesNotice, words.phrases*3 >= len(words.cells) && (words.phrases >= min(2, len(words.cells)) || punctuated)
	}
	switch clues := p.profiles[p.clue]; {
	case words.mean(words.phrases) > 0.5 && words.mean(words.bytes) > 2*clues.mean(clues.bytes):
		return columnOrderNotice, true
	case clues.phrases == 0:
		return shortCluesNotice, len(p.profiles) == 2
	}
	return cluesNotice, p.mayBePhrases()
}
