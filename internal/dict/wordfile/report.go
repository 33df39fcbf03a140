package wordfile

import (
	"fmt"
	"slices"

	"hangmand/internal/dict/wordfile/format"
)

// Error is the refusal of a whole file.
type Error = format.Error

// The codes of an Error, beside those of package format.
const (
	BadLanguage = "bad_language"
	BadEncoding = "bad_encoding"
	BadSplit    = "bad_split"
	BadColumn   = "bad_column"
	TooLarge    = "too_large"
	Empty       = "empty"
	NoWords     = "no_words"
	Binary      = "binary"
)

func refusal(code, message string, args ...any) *Error {
	return &Error{Code: code, Message: fmt.Sprintf(message, args...)}
}

// Table describes a file's columns, and says which were read. They count from 1, and 0 is none.
// Its texts are short and safe to print.
type Table struct {
	Columns              []Column
	Rows                 [][]string // the first few
	Word, Clue, Category int        // with no column for the words, every cell was one
	Groups               int        // the last column, if it holds the file's sections, sheets or lists
}

// Column is a column of a file.
type Column struct {
	Name   string // from the file's header, if it has one
	Sample string
}

// Line is a line that is not played. Its texts are safe to print.
type Line struct {
	Line       int
	Code       string // a lang.Problem, or one of the codes below
	Reason     string
	Text       string // the start of what it says
	Word, Clue string // what it would be as an entry
}

// Why a line is skipped, beside a lang.Problem.
const (
	ClueTooLong = "clue_too_long"
	NotAWord    = "not_a_word" // a JSON value of the wrong kind, or a row with a clue and no word
)

// Why a line is left out.
const (
	Title  = "title" // or a heading
	Header = "header"
	Note   = "note" // a comment, or a sentence about the list
	Repeat = "repeat"
)

var leftOutReasons = map[string]string{
	Title:  "it looks like a title",
	Header: "it names the columns",
	Note:   "it looks like a note",
	Repeat: "its word came before, with another clue",
}

// Notice says how a file was read. It never quotes the file, since the person
// who brought the words may be sharing a screen with those who will guess them.
type Notice struct {
	Code    string
	Message string
	Other   Split // what takes the other reading, where there is one
}

// The codes of a Notice.
const (
	NoticeEncoding       = "encoding"
	NoticeForeignLetters = "foreign_letters"
	NoticeHidden         = "hidden"
	NoticeTitle          = "title"
	NoticeHeader         = "header"
	NoticeNotes          = "notes"
	NoticeFirstDropped   = "first_line_dropped"
	NoticeFirstKept      = "first_line_kept"
	NoticeNumbers        = "numbers"
	NoticePhrases        = "phrases"
	NoticeSpaces         = "spaces"
	NoticeCells          = "cells"
	NoticeClues          = "clues"
	NoticeShortClues     = "short_clues"
	NoticeColumnOrder    = "column_order"
	NoticeForms          = "forms"
	NoticeRepeats        = "repeats"
	NoticeOtherLanguage  = "other_language"
	NoticeMoreSkipped    = "more_skipped"
)

var (
	titleNotice        = Notice{NoticeTitle, "A title was left out.", ""}
	headerNotice       = Notice{NoticeHeader, "The row that names the columns was left out.", ""}
	firstDroppedNotice = Notice{NoticeFirstDropped, "The first line looks like a heading, so it was left out.", SplitLines}
	firstKeptNotice    = Notice{NoticeFirstKept, "The first line may be a title, but it was kept as an entry.", SplitTitle}
	numbersNotice      = Notice{NoticeNumbers, "The number on every line was left out.", SplitLines}
	phrasesNotice      = Notice{NoticePhrases, "Each line of several words was read as one phrase.", SplitSpaces}
	spacesNotice       = Notice{NoticeSpaces, "The text was split into words at its spaces.", SplitLines}
	cellsNotice        = Notice{NoticeCells, "Each cell of each row was read as a word of its own.", SplitLines}
	cluesNotice        = Notice{NoticeClues, "Each line was read as a word and its clue.", SplitLines}
	columnOrderNotice  = Notice{NoticeColumnOrder, `The longer column was read as the words. If it holds the clues, choose the other column for the words.`, ""}
	shortCluesNotice   = Notice{NoticeShortClues, "The second word of each line was read as the clue for the first.", SplitSpaces}
	formsNotice        = Notice{NoticeForms, "Where a word has several forms, the first is played and the others solve it too.", SplitLines}
)

// add gathers each Notice once.
func (l *List) add(n Notice) {
	if !slices.Contains(l.Notices, n) {
		l.Notices = append(l.Notices, n)
	}
}

func (l *List) notice(code, message string, args ...any) {
	l.add(Notice{Code: code, Message: fmt.Sprintf(message, args...)})
}

// Advice returns the notices for a command line, with the flags that take another reading.
func (l *List) Advice() []string {
	var lines []string
	for _, n := range l.Notices {
		switch {
		case n.Other != "":
			n.Message += fmt.Sprintf(" For the other reading, use --split %s.", n.Other)
		case n.Code == NoticeEncoding:
			n.Message += " If letters look wrong, use --language or --encoding."
		}
		lines = append(lines, n.Message)
	}
	if flags := l.Rival.flags(); flags != "" {
		lines = append(lines, fmt.Sprintf("The file reads two ways. For the second, add %s.", flags))
	}
	return lines
}
