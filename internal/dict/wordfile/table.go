package wordfile

import (
	"cmp"
	"iter"
	"slices"
	"strings"
)

const (
	maxColumns = 64   // those further right are neither shown nor chosen
	maxSample  = 1024 // records that columns and the language are judged by
)

// A table is what every format is turned into. A file has one, or one for each sheet.
type table struct {
	// records can be walked many times, so that a large file is never held a second time as cells.
	records iter.Seq[record]
	names   []string // of the columns, if the file gives them
	shape   shape
	exact   bool // written by a program, so a cell has no bullet or number in front

	sample        []record // spread evenly over the table
	length, width int
	hasGroups     bool // the records are in two groups or more
}

// shape is what a format can tell of a table's cells.
type shape int

const (
	inColumns   shape = iota // each column holds its own kind of thing
	allWords                 // each cell is a word
	eitherShape              // only the cells can tell
)

// A record is a row of a table. Its cells last only until the next record is read.
type record struct {
	line  int
	cells []string
	group string // the section, sheet or list that it is in
	text  string // how the file spells it, if that is more than its cells
}

// cell returns "" for a column that the record lacks.
func (r record) cell(column int) string {
	switch {
	case column == groupColumn:
		return r.group
	case column < 0 || column >= len(r.cells):
		return ""
	}
	return r.cells[column]
}

// cellOr returns a cell, or if it is empty the first of some others that is not.
func (r record) cellOr(column int, others []int) string {
	cell := r.cell(column)
	for _, other := range others {
		cell = cmp.Or(cell, r.cell(other))
	}
	return cell
}

// groupName shortens a heading or a key, since every record below it carries the name.
func groupName(text string) string {
	const mostBytes = 256
	return strings.ToValidUTF8(text[:min(len(text), mostBytes)], "")
}

// inGroup puts the records that have no group in one.
func (t *table) inGroup(name string) *table {
	records, name := t.records, groupName(name)
	t.records = func(yield func(record) bool) {
		for r := range records {
			if r.group = cmp.Or(r.group, name); !yield(r) {
				return
			}
		}
	}
	return t
}

// survey walks the table once, to take its sample and measure it.
func (t *table) survey() {
	t.width = min(len(t.names), maxColumns)
	step, firstGroup := 1, ""
	for r := range t.records {
		if firstGroup == "" {
			firstGroup = r.group
		}
		t.hasGroups = t.hasGroups || r.group != "" && r.group != firstGroup
		r.cells = r.cells[:min(len(r.cells), maxColumns)]
		t.width = max(t.width, len(r.cells))
		if t.length%step == 0 {
			r.cells = slices.Clone(r.cells)
			t.sample = append(t.sample, r)
		}
		t.length++
		if len(t.sample) == maxSample { // keep every other one, and take half as many from now on
			for i := range maxSample / 2 {
				t.sample[i] = t.sample[2*i]
			}
			t.sample, step = t.sample[:maxSample/2], step*2
		}
	}
}

// column yields the sampled cells of a column that are not empty.
func (t *table) column(column int) iter.Seq[string] {
	return func(yield func(string) bool) {
		for _, r := range t.sample {
			if cell := r.cell(column); cell != "" && !yield(cell) {
				return
			}
		}
	}
}

func (t *table) name(column int) string { return record{cells: t.names}.cell(column) }
