// Package format turns a file into tables. It knows how each format stores rows and
// cells, and nothing of which cells are words.
package format

import (
	"fmt"
	"iter"
	"strings"
)

// A Table is a sheet, a table in a document, or the lines of a text.
type Table struct {
	// Rows can be walked many times, so that a large text is never held a second time.
	Rows  iter.Seq[Row]
	Names []string // of the columns, if the format has a place for them
	Exact bool     // a program wrote it, so a cell holds one thing and is not to be cut
	Named bool     // its first row is marked as a header
}

// A Row has Cells, or else is a line of Text.
type Row struct {
	Line  int
	Kind  Kind
	Text  string
	Cells []string
	Group string // the sheet, deck or list that it is in, or the heading above its table
}

// Kind is what a format tells of a row.
type Kind uint8

// The kinds of row.
const (
	Plain   Kind = iota
	Item         // it has a bullet or a number, which is not in its text
	Heading      // it names the rows below
	Comment      // it is about the file
)

// A File is what can be seen of a file.
type File struct {
	Tables    []Table
	HasHidden bool // sheets, rows, columns or runs of text, which were left out
}

// FromText tells a text's format by what is in it. The limit is as for FromArchive.
func FromText(text string, limit int) (File, error) {
	r := &reader{limit: limit, textLeft: limit / xmlPerText}
	top := text[:min(len(text), topBytes)]
	switch {
	case strings.Contains(top, "<kvtml"):
		r.vocabulary(text)
	case htmlStart.MatchString(top):
		d := &document{reader: r}
		d.readHTML(text, 1)
		d.finish()
	case strings.HasPrefix(top, "<?xml") && strings.Contains(text, "office:spreadsheet"):
		r.fail(errWorkbook)
	case strings.HasPrefix(top, "<?xml"):
		r.fail(errDocument)
	case ankiStart.MatchString(top):
		r.add(ankiTable(text))
	case cueTiming.MatchString(top):
		r.add(subtitlesTable(text))
	case looksLikeHunspell(text):
		r.add(linesOf(affixFlags.ReplaceAllString(text, "")))
	default:
		text = withoutFrontMatter(text)
		if !r.json(text) && !r.yaml(text) && !r.markdown(text) && !r.source(text) {
			r.add(linesOf(withCardsOnLines(text)))
		}
	}
	return r.File, r.err
}

// topBytes is how much of a file is looked at to tell its format.
const topBytes = 4096

// A reader gathers a file's tables within the limits. It keeps its first error, and
// every loop stops at one, so the callers check only at the end.
type reader struct {
	File
	err              error
	limit            int
	textLeft, pieces int
}

const (
	maxTables = 200
	maxDepth  = 100 // of elements, quotes or lists inside one another

	// The limits on text and on pieces, such as cells, are these fractions of the one on XML.
	xmlPerText  = 8
	xmlPerPiece = 64
)

func (r *reader) fail(err error) {
	if r.err == nil {
		r.err = err
	}
}

func (r *reader) pastLimit(cause string, args ...any) {
	r.fail(&Error{TooComplex, fmt.Sprintf("The file was refused because it is past a limit: %s. Save just the list, as CSV or plain text.", fmt.Sprintf(cause, args...))})
}

// allow reports whether so many pieces may be held at once, by us or by a library.
func (r *reader) allow(pieces int) bool {
	if most := r.limit / xmlPerPiece; pieces > most {
		r.pastLimit("it has more than %d cells, texts or values", most)
	}
	return r.err == nil
}

// spend counts pieces and bytes of text that are about to be kept, and reports whether they may be.
func (r *reader) spend(pieces, text int) bool {
	r.pieces += pieces
	r.allow(r.pieces)
	if r.textLeft -= text; r.textLeft < 0 {
		r.pastLimit("it has too much text")
	}
	return r.err == nil
}

func (r *reader) add(t Table) {
	if r.Tables = append(r.Tables, t); len(r.Tables) > maxTables {
		r.pastLimit("it has more than %d sheets", maxTables)
	}
}
