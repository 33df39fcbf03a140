// Package wordfile reads a list of words from a file, in any form that people keep one in.
//
// Reading has three steps:
//
//  1. The file becomes tables, whatever its format (package format).
//  2. A few readings of each table are scored on a sample, and the best is taken (reading.go).
//  3. Each row is told from titles and notes (page.go), cleaned, and played or reported (collect.go).
package wordfile

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"

	"hangmand/internal/dict/wordfile/format"
	"hangmand/internal/lang"
)

// MaxFileBytes is the size of the largest word file.
const MaxFileBytes = 64 << 20

// ReadFile is Read for a path. It refuses a file that is too large without reading it.
func ReadFile(path string, opts Options) (*List, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	if info, err := file.Stat(); err == nil && info.IsDir() {
		return nil, errors.New("this is a folder: name a word file inside it")
	} else if err == nil && info.Size() > MaxFileBytes {
		return nil, errTooLarge
	}
	return Read(file, opts)
}

// Read reads a word list.
//
// The error is r's own or an *Error. With the code NoWords the List is returned
// too, since its Skipped, Notices and Table say what went wrong.
func Read(r io.Reader, opts Options) (*List, error) {
	if err := opts.check(); err != nil {
		return nil, err
	}
	data, err := io.ReadAll(io.LimitReader(r, MaxFileBytes+1))
	if err != nil {
		return nil, fmt.Errorf("read the word list: %w", err)
	}
	list, size := &List{}, len(data) // noted now, so that the bytes can be freed once they are text
	file, err := list.open(data, opts)
	if err != nil {
		return nil, err
	}
	book, err := newBook(file.Tables, opts)
	if err != nil {
		return nil, err
	}
	if list.Language, _ = lang.Get(opts.Language); opts.Language == "" {
		list.Language = book.detectLanguage()
	}
	if list.Table = book.describe(); !opts.SettlesReading() {
		list.Rival = rivalOf(book.main.candidates, list.Table.Groups)
	}
	list.noticeIf(file.HasHidden, hiddenNotice)
	for _, p := range book.pages {
		if !p.aside && p.length > 0 {
			p.explain(list)
		}
	}
	list.collect(book, size)

	switch {
	case len(list.Entries) > 0:
		return list, nil
	case len(list.Skipped) == 0:
		return nil, errEmpty
	}
	first := list.Skipped[0]
	return list, refusal(NoWords, "No word in the list can be played. Line %d was skipped because %s.", first.Line, first.Reason)
}

// open tells a file's format by what is in it, never by its name.
func (l *List) open(data []byte, opts Options) (format.File, error) {
	limit := cmp.Or(opts.MaxUnpacked, DefaultMaxUnpacked)
	if len(data) > MaxFileBytes {
		return format.File{}, errTooLarge
	}
	if format.IsArchive(data) {
		return format.FromArchive(data, limit)
	}
	if err := format.Refuse(data); err != nil {
		return format.File{}, err
	}
	text, err := l.decode(data, opts)
	if err != nil {
		return format.File{}, err
	}
	return format.FromText(text, limit)
}

// UnpackedSize returns how much reading a workbook or document may unpack, or 0 for any other file.
func UnpackedSize(data []byte) int { return format.UnpackedSize(data) }
