package wordfile

import (
	"fmt"
	"slices"
)

// Error is the refusal of a whole file.
type Error struct {
	Code    string
	Message string // a sentence that says what to do
}

func (e *Error) Error() string { return e.Message }

// The codes of an Error.
const (
	BadLanguage = "bad_language"
	BadSplit    = "bad_split"
	BadColumn   = "bad_column"
	TooLarge    = "too_large"
	TooComplex  = "too_complex"
	Empty       = "empty"
	NoWords     = "no_words"
	BadJSON     = "bad_json"
	Workbook    = "workbook"
	Document    = "document"
	PDF         = "pdf"
	Image       = "image"
	Archive     = "archive"
	Binary      = "binary"
)

func refusal(code, format string, args ...any) *Error {
	return &Error{Code: code, Message: fmt.Sprintf(format, args...)}
}

// tooComplex refuses a file that is past one of the limits on what is inside it.
func tooComplex(limit error) *Error {
	return refusal(TooComplex, "The file was refused because %v. Save just the list, as CSV or plain text.", limit)
}

// Table describes a file's columns, and says which were read. They count from 1, and 0 is none.
type Table struct {
	Columns              []Column
	Word, Clue, Category int // with no column for the words, every cell was one
	Groups               int // the last column, if it holds the file's sections, sheets or lists
}

// Column is a column of a file. Its texts are short and safe to print.
type Column struct {
	Name   string // from the file's header, if it has one
	Sample string
}

// Skipped is a line with an entry that cannot be played.
type Skipped struct {
	Line   int
	Code   string // a lang.Problem, or one of the codes below
	Reason string
	Text   string // what the line says, shortened and safe to print
}

// The codes of a Skipped, beside those of lang.Problem.
const (
	ClueTooLong = "clue_too_long"
	NotAWord    = "not_a_word" // a JSON value of the wrong kind, or a row with a clue and no word
)

// Notice says how a file was read. It never quotes the file, since the person
// who brought the words may be sharing a screen with those who will guess them.
type Notice struct {
	Code    string
	Message string
	Other   Split // what takes the other reading, where there is one
}

// The codes of a Notice.
const (
	NoticeEncoding      = "encoding"
	NoticeTitle         = "title"
	NoticeHeader        = "header"
	NoticeFirstDropped  = "first_line_dropped"
	NoticeFirstKept     = "first_line_kept"
	NoticeNumbers       = "numbers"
	NoticePhrases       = "phrases"
	NoticeSpaces        = "spaces"
	NoticeCells         = "cells"
	NoticeClues         = "clues"
	NoticeShortClues    = "short_clues"
	NoticeColumnOrder   = "column_order"
	NoticeRepeats       = "repeats"
	NoticeOtherLanguage = "other_language"
	NoticeMoreSkipped   = "more_skipped"
)

var (
	titleNotice        = Notice{NoticeTitle, "A title was left out.", ""}
	headerNotice       = Notice{NoticeHeader, "The row that names the columns was left out.", ""}
	firstDroppedNotice = Notice{NoticeFirstDropped, "The first line looks like a heading, so it was left out.", SplitLines}
	firstKeptNotice    = Notice{NoticeFirstKept, "The first line may be a title, but it was kept as an entry.", SplitTitle}
	numbersNotice      = Notice{NoticeNumbers, "The number on every line was left out.", SplitLines}
	phrasesNotice      = Notice{NoticePhrases, "Each line of several words was read as one phrase.", SplitSpaces}
	spacesNotice       = Notice{NoticeSpaces, "The only line was split into words at its spaces.", SplitLines}
	cellsNotice        = Notice{NoticeCells, "Each cell of each row was read as a word of its own.", SplitLines}
	cluesNotice        = Notice{NoticeClues, "Each line was read as a word and its clue.", SplitLines}
	columnOrderNotice  = Notice{NoticeColumnOrder, `The longer column was read as the words. If it holds the clues, choose the other column for the words.`, ""}
	shortCluesNotice   = Notice{NoticeShortClues, "The second word of each line was read as the clue for the first.", SplitSpaces}
)

// notices gathers each Notice once.
type notices []Notice

func (all *notices) add(n Notice) {
	if !all.has(n) {
		*all = append(*all, n)
	}
}

func (all *notices) has(n Notice) bool { return slices.Contains(*all, n) }

// Describe returns the message, and how to get the other reading on a command line.
func (n Notice) Describe() string {
	if n.Other == "" {
		return n.Message
	}
	return fmt.Sprintf("%s For the other reading, use --split %s.", n.Message, n.Other)
}
