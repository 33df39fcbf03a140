package format

import (
	"slices"
	"strings"
)

// listInCell is how many paragraphs make a cell a list of its own, in a table that is only there for the layout.
const listInCell = 3

// A document gathers the paragraphs and tables of a Word file, a web page or Markdown.
// Its paragraphs make one table, and each run of tables with the same columns another.
type document struct {
	*reader
	line    int // where the open paragraph is
	open    strings.Builder
	kind    Kind
	heading string

	text, table *block
	blocks      []*block

	row      [][]Row // the open row of a table: each cell's paragraphs
	inCell   bool
	isHeader bool
}

type block struct {
	rows  []Row
	named bool
}

func (d *document) write(text string) {
	if d.spend(0, len(text)) {
		d.open.WriteString(text)
	}
}

// endParagraph takes what was written. A line break inside it starts another row.
func (d *document) endParagraph() {
	kind := d.kind
	for text := range strings.SplitSeq(d.open.String(), "\n") {
		row := Row{Line: d.line, Kind: kind, Text: strings.TrimSpace(text)}
		if row.Text == "" || !d.spend(1, 0) {
			continue
		}
		if d.kind = Plain; d.inCell {
			d.row[len(d.row)-1] = append(d.row[len(d.row)-1], row)
		} else {
			d.addText(row)
		}
	}
	d.open.Reset()
}

func (d *document) addText(row Row) {
	if d.text == nil {
		d.text = &block{}
		d.blocks = append(d.blocks, d.text)
	}
	if row.Kind == Heading {
		d.heading = row.Text
	}
	d.text.rows = append(d.text.rows, row)
}

func (d *document) startCell() {
	if d.endParagraph(); d.spend(1, 0) {
		d.row, d.inCell = append(d.row, nil), true
	}
}

// spillRow makes text of the open row, if any. A table around a list or another table is only layout.
func (d *document) spillRow() {
	d.endParagraph()
	for _, row := range slices.Concat(d.row...) {
		d.addText(row)
	}
	d.row, d.inCell, d.isHeader = nil, false, false
}

func (d *document) endRow() {
	d.endParagraph()
	first := slices.IndexFunc(d.row, func(cell []Row) bool { return len(cell) > 0 })
	if first < 0 || len(d.row) == 1 || len(d.row[first]) >= listInCell {
		d.spillRow()
		return
	}
	row := Row{Line: d.row[first][0].Line, Group: d.heading}
	for _, cell := range d.row {
		var texts []string
		for _, paragraph := range cell {
			texts = append(texts, paragraph.Text)
		}
		row.Cells = append(row.Cells, strings.Join(texts, " "))
	}
	d.addToTable(row)
	d.row, d.inCell, d.isHeader = nil, false, false
}

// addToTable starts a new table, unless the row goes on with the last one.
func (d *document) addToTable(row Row) {
	goesOn := d.table != nil && len(d.table.rows[0].Cells) == len(row.Cells) && (!d.isHeader || slices.Equal(d.table.rows[0].Cells, row.Cells))
	if !goesOn && len(d.blocks) < maxTables-1 {
		d.table = &block{named: d.isHeader}
		d.blocks = append(d.blocks, d.table)
	}
	d.table.rows = append(d.table.rows, row)
}

func (d *document) finish() {
	d.endRow()
	for _, b := range d.blocks {
		d.add(Table{Rows: slices.Values(b.rows), Named: b.named})
	}
}
