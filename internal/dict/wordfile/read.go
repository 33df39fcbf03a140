// Package wordfile reads a list of words from a file, in any form that people keep one in.
//
// Reading has three steps:
//
//  1. The file becomes tables, whatever its format (package format).
//  2. A few readings of each table are scored on a sample, and the best is taken (reading.go).
//  3. Each row is cleaned, checked, and played or reported (collect.go).
package wordfile

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"

	"hangmand/internal/dict"
	"hangmand/internal/dict/wordfile/format"
	"hangmand/internal/lang"
)

// MaxFileBytes is the size of the largest word file.
const MaxFileBytes = 64 << 20

var errTooLarge = refusal(TooLarge, "The file is larger than the limit of %d MiB.", MaxFileBytes>>20)

// List is what a word file holds.
type List struct {
	Language *lang.Language
	Entries  []dict.Entry // in file order, without repeats
	Skipped  []Line       // that cannot be played
	LeftOut  []Line       // that are not entries, such as titles
	Notices  []Notice
	Table    Table

	Rival     Options    // what to add to the options for a reading that scored nearly as well; empty if none did
	Encodings []Encoding // the likely ones, if the file is not Unicode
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

	list := &List{}
	file, err := list.open(data.Bytes(), opts)
	if err != nil {
		return nil, err
	}
	book, err := newBook(file.Tables, opts)
	if err != nil {
		return nil, err
	}
	var given bool
	if list.Language, given = lang.Get(opts.Language); !given {
		list.Language = book.detectLanguage()
	}
	if file.Hidden > 0 {
		list.notice(NoticeHidden, "What is hidden in the file was left out.")
	}
	book.explain(list)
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

// open tells a file's format by what is in it, never by its name.
func (l *List) open(data []byte, opts Options) (format.File, error) {
	limit := cmp.Or(opts.MaxUnpacked, DefaultMaxUnpacked)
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
