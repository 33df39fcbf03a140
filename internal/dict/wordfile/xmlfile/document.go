package xmlfile

import (
	"fmt"
	"strings"
)

const maxRowCells = 1024 // Word itself allows 63

// What a paragraph's line starts with.
const (
	headingMark = "## "
	bulletMark  = "• "
)

// A document gathers the paragraphs and table rows of a .docx or .odt file.
type document struct {
	office *office
	blocks []block

	open  strings.Builder // the paragraph or cell that has not ended yet
	mark  string
	inRow bool
	cells []string
}

// A block is a paragraph or a table's row.
type block struct {
	mark, text string
	isRow      bool
}

func (d *document) endParagraph() {
	if d.inRow {
		d.open.WriteString(" ")
	} else if text := d.take(); text != "" {
		d.blocks = keep(d.office, d.blocks, block{mark: d.mark, text: text})
	}
	d.mark = ""
}

func (d *document) endCell() {
	if d.cells = append(d.cells, quoted(d.take())); len(d.cells) > maxRowCells {
		d.office.fail(fmt.Errorf("%w: a row has more than %d cells", ErrLimit, maxRowCells))
	}
}

func (d *document) endRow() {
	if text := strings.TrimRight(strings.Join(d.cells, "\t"), "\t"); text != "" {
		d.blocks = keep(d.office, d.blocks, block{text: text, isRow: true})
	}
	d.inRow, d.cells = false, d.cells[:0]
}

func (d *document) take() string {
	defer d.open.Reset()
	return strings.TrimSpace(d.open.String())
}

// sheets returns the document as one sheet. If it is mostly tables, the words are
// in those, and the paragraphs around them are taken for headings.
func (d *document) sheets() []Sheet {
	rows, paragraphs := 0, 0
	for _, b := range d.blocks {
		if b.isRow {
			rows++
		} else if b.mark != headingMark {
			paragraphs++
		}
	}
	var text strings.Builder
	for _, b := range d.blocks {
		if !b.isRow && b.mark == "" && rows > paragraphs {
			b.mark = headingMark
		}
		if b.mark == headingMark {
			b.text = oneLine(b.text)
		}
		d.office.write(&text, b.mark+b.text+"\n", 1)
	}
	return d.office.addSheet(nil, "", text.String())
}
