package wordfile

import (
	"cmp"
	"slices"

	"golang.org/x/text/encoding/htmlindex"

	"hangmand/internal/lang"
)

// Split settles how to read a file that can be read in two ways.
type Split = string

// The readings that can be asked for. The empty Split lets the reader choose.
const (
	SplitLines  Split = "lines"  // each line is one entry, the first line and any numbers or brackets included
	SplitSpaces Split = "spaces" // each word is an entry
	SplitTitle  Split = "title"  // the first line is a title; the reader chooses for the rest
)

// Options overrule what the reader would work out for itself.
type Options struct {
	Language  string // a code; empty to detect it
	Fallback  string // the language that stands if detection is unsure; empty for English
	Encoding  string // of a file that is not Unicode; empty for that of the language, or else of the fallback
	Split     Split
	Separator string // a mark, or the name of one of the separators
	Keep      []int  // lines to play that would be left out

	// Columns count from 1, and 0 is none. With no column for the words, every cell is one.
	Word, Clue, Category *int

	MaxUnpacked int // bytes of an archive, from which the limits on text and cells follow; 0 for DefaultMaxUnpacked
}

// DefaultMaxUnpacked is enough for a workbook of several hundred thousand rows.
const DefaultMaxUnpacked = 256 << 20

// SettlesReading reports options that answer the question of which reading is meant.
func (o Options) SettlesReading() bool {
	return o.Split != "" || o.Separator != "" || o.Keep != nil || cmp.Or(o.Word, o.Clue, o.Category) != nil
}

func (o Options) check() error {
	for _, code := range []string{o.Language, o.Fallback} {
		if _, known := lang.Get(code); !known && code != "" {
			return refusal(BadLanguage, "The language must be one of %s.", lang.Codes())
		}
	}
	if !slices.Contains([]Split{"", SplitLines, SplitSpaces, SplitTitle}, o.Split) {
		return refusal(BadSplit, "The split must be %s, %s or %s.", SplitLines, SplitSpaces, SplitTitle)
	}
	if _, err := htmlindex.Get(o.Encoding); err != nil && o.Encoding != "" {
		return refusal(BadEncoding, "The encoding must be one that browsers know, such as windows-1250, iso-8859-2 or utf-16le.")
	}
	if o.Separator != "" && separatorNamed(o.Separator) == nil {
		return refusal(BadSplit, "The separator must be a mark of up to %d bytes, or a name such as tab, gap, dash or none.", maxMarkBytes)
	}
	for _, shown := range []*int{o.Clue, o.Category} {
		if o.Word != nil && shown != nil && *shown == *o.Word && *shown != 0 {
			return refusal(BadColumn, "Column %d has the words, so it would give them away as the clue or the category.", *shown)
		}
	}
	return nil
}
