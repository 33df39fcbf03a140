package wordfile

import (
	"fmt"
	"slices"
	"strings"

	"hangmand/internal/dict/wordfile/column"
)

// Notice says how a file was read. It never quotes the file, since the person
// who brought the words may be sharing a screen with those who will guess them.
type Notice struct {
	Code    string
	Message string
	Other   Split // what takes the other reading, where there is one
}

var (
	encodingNotice      = Notice{"encoding", "The file is not Unicode, so it was read as %s.", ""}
	foreignNotice       = Notice{"foreign_letters", "Words with a letter that %s lacks: %d.", ""}
	otherLanguageNotice = Notice{"other_language", "The words seem to be in %s (%s), not %s.", ""}
	hiddenNotice        = Notice{"hidden", "What is hidden in the file was left out.", ""}
	titleNotice         = Notice{"title", "A title was left out.", ""}
	headerNotice        = Notice{"header", "The row that names the columns was left out.", ""}
	notesNotice         = Notice{"notes", "Comments and notes left out: %d.", ""}
	repeatsNotice       = Notice{"repeats", "Repeated words left out: %d.", ""}
	moreCellsNotice     = Notice{"more_cells", "Cells beyond the word and its clue were left out. Lines that have any: %d.", ""}
	moreSkippedNotice   = Notice{"more_skipped", "Skipped beyond the first %d, and not listed: %d.", ""}
	columnOrderNotice   = Notice{"column_order", "The longer column was read as the words. If it holds the clues, choose the other column for the words.", ""}
	firstDroppedNotice  = Notice{"first_line_dropped", "The first line looks like a heading, so it was left out.", SplitLines}
	firstKeptNotice     = Notice{"first_line_kept", "The first line may be a title, but it was kept as an entry.", SplitTitle}
	numbersNotice       = Notice{"numbers", "The number on every line was left out.", SplitLines}
	phrasesNotice       = Notice{"phrases", "Each line of several words was read as one phrase.", SplitSpaces}
	spacesNotice        = Notice{"spaces", "The text was split into words at its spaces.", SplitLines}
	cellsNotice         = Notice{"cells", "Each cell of each row was read as a word of its own.", SplitLines}
	cluesNotice         = Notice{"clues", "Each line was read as a word and its clue.", SplitLines}
	pairsNotice         = Notice{"pairs", "Lines were split into several words, each with its clue.", SplitLines}
	shortCluesNotice    = Notice{"short_clues", "The second word of each line was read as the clue for the first.", SplitSpaces}
	formsNotice         = Notice{"forms", "Where a word has several forms, the first is played and the others solve it too.", SplitLines}
)

// noticeIf gathers each Notice once, with the values that its message asks for.
func (l *List) noticeIf(holds bool, n Notice, values ...any) {
	if holds && !slices.ContainsFunc(l.Notices, func(given Notice) bool { return given.Code == n.Code }) {
		n.Message = fmt.Sprintf(n.Message, values...)
		l.Notices = append(l.Notices, n)
	}
}

// Advice returns the notices for a command line, with the flags that take another reading.
func (l *List) Advice() (lines []string) {
	for _, n := range l.Notices {
		if n.Other != "" {
			n.Message += fmt.Sprintf(" For the other reading, use --split %s.", n.Other)
		} else if n.Code == encodingNotice.Code {
			n.Message += " If letters look wrong, use --language or --encoding."
		}
		lines = append(lines, n.Message)
	}
	if value := l.Rival.Value; value != "" {
		if strings.ContainsAny(value, marks+";|") {
			value = "'" + value + "'" // for the shell
		}
		lines = append(lines, fmt.Sprintf("The file reads two ways. For the second, add --%s=%s.", l.Rival.Option, value))
	}
	return lines
}

// explain adds the notices that say which reading was taken, where a split gives another.
func (p *page) explain(l *List) {
	isSure := p.evidence >= certain || p.evidence >= certain-0.5 && p.role(p.word) == column.Word || p.through > 1
	hasHeader := p.through > 0 && p.names != nil
	l.noticeIf(hasHeader && isSure, headerNotice)
	isDropped := hasHeader && !isSure || p.names == nil && p.look.titles > 0 && !p.look.sections
	l.noticeIf(isDropped && p.opts.Split != SplitTitle && !slices.Contains(p.opts.Keep, p.sample[0].Line), firstDroppedNotice)
	if p.takenAsWritten() || p.opts.Split == SplitSpaces || p.opts.Word != nil {
		return
	}
	if p.through+p.look.titles == 0 && len(p.body) > 2 { // it takes more than a capital, which many lists give their first word
		l.noticeIf(p.look.signsAtTop(p.body, 0) > count(p.look.small && hasCapital(p.body[0].first())), firstKeptNotice)
	}
	hasNumbers := slices.ContainsFunc(p.named(p.columns, column.Unknown), func(at int) bool { return p.profiles[at].isNumbers() })
	l.noticeIf(p.role(p.word) != column.Word && p.word != noColumn && (p.numbered || hasNumbers), numbersNotice)
	l.noticeIf(p.cutNotice())
}

func (p *page) cutNotice() (bool, Notice) {
	words, clues := profileOf(p.body, p.word), profileOf(p.body, p.clue)
	switch {
	case p.separator == manyPairs:
		return true, pairsNotice
	case p.names != nil || p.separator == spaces:
		return p.names == nil, spacesNotice
	case p.word < 0:
		return p.word == noColumn && len(p.body) > 1 && p.separator != numbered, cellsNotice
	case len(clues.cells) == 0:
		punctuated := slices.ContainsFunc(words.cells, func(word string) bool { return strings.Contains(word, ", ") })
		return words.phrases*3 >= len(words.cells) && (words.phrases >= max(min(2, len(words.cells)), 1) || punctuated), phrasesNotice
	case words.mean(words.phrases) > 0.5 && words.mean(words.bytes) > 2*clues.mean(clues.bytes):
		return true, columnOrderNotice
	case clues.phrases == 0:
		return len(p.profiles) == 2, shortCluesNotice
	}
	return p.separator.mayCutPhrases(p.body), cluesNotice
}
