// Package wordfile reads a list of words from a file, in any form that people keep one in.
package wordfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"iter"
	"os"
	"slices"

	detection "hangmand/internal/detect"
	"hangmand/internal/dict"
	"hangmand/internal/lang"
)

// MaxFileBytes is the size of the largest word file.
const MaxFileBytes = 64 << 20

var errTooLarge = refusal(TooLarge, "The file is larger than the limit of %d MiB.", MaxFileBytes>>20)

// Split settles how to read a file that can be read in two ways.
type Split = string

// The readings that can be asked for. The empty Split lets the reader choose.
const (
	SplitLines  Split = "lines"  // each line is one entry, the first line and any numbers included
	SplitSpaces Split = "spaces" // each word is an entry
	SplitTitle  Split = "title"  // the first line is a title; the reader chooses for the rest
)

// Options overrule what the reader would work out for itself.
type Options struct {
	Language string // a code; empty to detect it
	Split    Split
}

// List is what a word file holds.
type List struct {
	Language *lang.Language
	Entries  []dict.Entry // in file order, without repeats
	Skipped  []Skipped
	Notices  []Notice
}

// item is an entry as a file spells it, not yet cleaned or checked.
type item struct {
	line       int
	word, clue string
}

// ReadFile is Read for a path. It refuses a file that is too large without reading it.
func ReadFile(path string, opts Options) (*List, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	switch info, err := file.Stat(); {
	case err != nil:
		return nil, err
	case info.IsDir():
		return nil, errors.New("this is a folder: name a word file inside it")
	case info.Size() > MaxFileBytes:
		return nil, errTooLarge
	}
	return Read(file, opts)
}

// Read reads a word list in any of the forms that people save one in.
//
// The error is r's own or an *Error. With the code NoWords the List is returned
// too, since its Skipped and Notices say what went wrong.
func Read(r io.Reader, opts Options) (*List, error) {
	language, known := lang.Get(opts.Language)
	if !known && opts.Language != "" {
		return nil, refusal(BadLanguage, "The language must be one of %s.", lang.Codes())
	}
	if !slices.Contains([]Split{"", SplitLines, SplitSpaces, SplitTitle}, opts.Split) {
		return nil, refusal(BadSplit, "The split must be %s, %s or %s.", SplitLines, SplitSpaces, SplitTitle)
	}
	var data bytes.Buffer
	if _, err := data.ReadFrom(io.LimitReader(r, MaxFileBytes+1)); err != nil {
		return nil, fmt.Errorf("read the word list: %w", err)
	}
	if data.Len() > MaxFileBytes {
		return nil, errTooLarge
	}

	list, likely := &List{Language: language}, likelyEntries(data.Bytes())
	items, err := list.parse(data.Bytes(), opts)
	if err != nil {
		return nil, err
	}
	if !known {
		list.Language = detect(items)
	}
	list.collect(items, likely)

	switch {
	case len(list.Entries) > 0:
		return list, nil
	case len(list.Skipped) == 0:
		return nil, refusal(Empty, "The list has no words in it.")
	}
	first := list.Skipped[0]
	return list, refusal(NoWords, "No word in the list can be played. Line %d was skipped because %s.", first.Line, first.Reason)
}

// parse finds the items in a file. They come as a sequence that can be walked
// again, so that a large file is never held a second time as rows.
func (l *List) parse(data []byte, opts Options) (iter.Seq[item], error) {
	if err := refuseOtherFormats(data); err != nil {
		return nil, err
	}
	text, notices, err := decode(data, opts.Language)
	if err != nil {
		return nil, err
	}
	l.Notices = notices
	text = withoutMarkup(text)
	if looksLikeJSON(text) {
		return jsonItems(text)
	}
	if ankiStart.MatchString(text) {
		return ankiItems(text), nil
	}
	items, notices := textItems(withoutAffixFlags(text), opts.Split)
	l.Notices = append(l.Notices, notices...)
	return items, nil
}

func detect(items iter.Seq[item]) *lang.Language {
	language, _ := detection.Language(func(yield func(string) bool) {
		for it := range items {
			if !yield(it.word) {
				return
			}
		}
	}, nil)
	return language
}
