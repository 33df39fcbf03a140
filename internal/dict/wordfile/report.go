package wordfile

import (
	"fmt"

	"hangmand/internal/dict"
	"hangmand/internal/dict/wordfile/format"
	"hangmand/internal/lang"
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

var (
	errTooLarge = refusal(TooLarge, "The file is larger than the limit of %d MiB.", MaxFileBytes>>20)
	errEmpty    = refusal(Empty, "The list has no words in it.")
)

func refusal(code, message string, args ...any) *Error {
	return &Error{Code: code, Message: fmt.Sprintf(message, args...)}
}

// List is what a word file holds.
type List struct {
	Language  *lang.Language
	Entries   []dict.Entry // in file order, without repeats
	Skipped   []Line       // that cannot be played
	LeftOut   []Line       // that are not entries, such as titles
	Notices   []Notice
	Table     Table
	Rival     Rival      // empty unless a second reading scored nearly as well
	Encodings []Encoding // the likely ones, if the file is not Unicode
}

// Table describes a file's columns, and says which were read. They count from 1, and 0 is none.
// Its texts are short and safe to print.
type Table struct {
	Columns              []Column
	Rows                 [][]string // the first few
	Word, Clue, Category int        // with no column for the words, every cell was one
	Groups               int        // the last column, if it holds the file's sections, sheets or lists
}

// Column is a column of a file. It has a Name if the file has a header.
type Column struct{ Name, Sample string }

// Line is a line that is not played. Its texts are safe to print.
type Line struct {
	Line       int
	Code       string // a lang.Problem, or that of a cause
	Reason     string
	Text       string // the start of what it says
	Word, Clue string // what it would be as an entry
	Place      int    // and how many entries would come before it
}
