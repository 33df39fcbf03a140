// Package wordfile reads a list of words from a file, in any form that people keep one in.
//
// Reading has three steps:
//
//  1. The file becomes a table, whatever its format (format.go).
//  2. The table's columns are chosen: the word, the clue and the category (columns.go).
//  3. Each row is cleaned of markup, checked, and kept or skipped (collect.go).
package wordfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"

	"hangmand/internal/dict"
	"hangmand/internal/lang"
)

// MaxFileBytes is the size of the largest word file.
const MaxFileBytes = 64 << 20

var errTooLarge = refusal(TooLarge, "The file is larger than the limit of %d MiB.", MaxFileBytes>>20)

// List is what a word file holds.
type List struct {
	Language *lang.Language
	Entries  []dict.Entry // in file order, without repeats
	Skipped  []Skipped
	Notices  []Notice
	Table    Table
}

// ReadFile is Read for a path. It refuses a file that is too large without reading it.
func ReadFile(path string, opts Options) (*List, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	info, err := file.Stat()
	switch {
	case err != nil:
		return nil, err
	case info.IsDir():
		return nil, errors.New("this is a folder: name a word file inside it")
	case info.Size() > MaxFileBytes:
		return nil, errTooLarge
	}
	return read(file, int(info.Size()), opts)
}

// Read reads a word list.
//
// The error is r's own or an *Error. With the code NoWords the List is returned
// too, since its Skipped, Notices and Table say what went wrong.
func Read(r io.Reader, opts Options) (*List, error) { return read(r, 0, opts) }

func read(r io.Reader, likelySize int, opts Options) (*List, error) {
	if err := opts.check(); err != nil {
		return nil, err
	}
	data := bytes.NewBuffer(make([]byte, 0, likelySize+bytes.MinRead))
	if _, err := data.ReadFrom(io.LimitReader(r, MaxFileBytes+1)); err != nil {
		return nil, fmt.Errorf("read the word list: %w", err)
	}
	size := data.Len() // noted now, so that the bytes can be freed once they are text
	if size > MaxFileBytes {
		return nil, errTooLarge
	}

	var notices notices
	tables, err := tablesOf(data.Bytes(), opts, &notices)
	if err != nil {
		return nil, err
	}
	book, err := chooseColumns(tables, opts, &notices)
	if err != nil {
		return nil, err
	}
	language, given := lang.Get(opts.Language)
	if !given {
		language = book.detectLanguage()
	}
	list := &List{Language: language, Table: book.describe(), Notices: notices}
	list.collect(book, size)

	switch {
	case len(list.Entries) > 0:
		return list, nil
	case len(list.Skipped) == 0:
		return nil, refusal(Empty, "The list has no words in it.")
	}
	first := list.Skipped[0]
	return list, refusal(NoWords, "No word in the list can be played. Line %d was skipped because %s.", first.Line, first.Reason)
}
