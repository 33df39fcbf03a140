package xmlfile

import (
	"iter"
	"strings"
)

const openDocumentBody = "content.xml"

// openDocument reads an .ods or an .odt file. Both have the same parts, and only
// the first element of the body tells them apart.
func (o *office) openDocument() []Sheet {
	var read func(node)
	book, text := &openWorkbook{office: o}, &document{office: o}
	for n := range withoutAsides(o.part(openDocumentBody)) {
		switch {
		case read != nil:
			read(n)
		case n.parent == "body" && n.opens == "spreadsheet":
			read = book.read
		case n.parent == "body" && n.opens == "text":
			read = text.readOpenDocument
		}
	}
	if read == nil {
		o.fail(errNotOffice)
	}
	return append(book.sheets, text.sheets()...)
}

// withoutAsides leaves out comments, footnotes, deleted text and pictures' titles.
func withoutAsides(nodes iter.Seq[node]) iter.Seq[node] {
	return without(nodes, "annotation", "note", "tracked-changes", "title", "desc")
}

// openText returns the text that a node stands for. Spaces and tabs are elements.
func openText(n node) string {
	switch {
	case n.opens == "s":
		return " "
	case n.opens == "tab":
		return "\t"
	case n.opens == "line-break":
		return "\n"
	case n.parent == "p" || n.parent == "h" || n.parent == "span" || n.parent == "a":
		return n.text
	}
	return ""
}

// openWorkbook gathers the sheets of an .ods file, which writes a run of equal rows or cells once, with a count.
type openWorkbook struct {
	office *office
	sheets []Sheet

	name          string
	grid          *grid
	cell          strings.Builder
	row, column   int
	rows, columns int // how many the open row and the open cell stand for
}

func (w *openWorkbook) read(n node) {
	switch {
	case n.opens == "table":
		w.name, w.grid, w.row = n.attribute("name"), &grid{office: w.office}, 0
	case w.grid == nil:
	case n.closes == "table":
		w.sheets, w.grid = w.office.addSheet(w.sheets, w.name, w.grid.text.String()), nil
	case n.opens == "table-row":
		w.rows, w.column = n.count("number-rows-repeated"), 0
	case n.closes == "table-row":
		w.row += w.rows // a row that repeats has no new words, so it is written once
	case strings.HasSuffix(n.opens, "table-cell"): // also one that a merged cell covers
		w.columns = n.count("number-columns-repeated")
		w.cell.Reset()
	case strings.HasSuffix(n.closes, "table-cell"):
		for i := 0; i < w.columns && w.cell.Len() > 0 && w.office.err == nil; i++ {
			w.grid.put(w.row, w.column+i, w.cell.String())
		}
		w.column += w.columns
	case n.opens == "p" && w.cell.Len() > 0:
		w.cell.WriteString(" ")
	default:
		w.cell.WriteString(openText(n))
	}
}

func (d *document) readOpenDocument(n node) {
	switch {
	case n.opens == "h" || n.opens == "p" && n.attribute("style-name") == "Title":
		d.mark = headingMark
	case n.opens == "p" && n.parent == "list-item":
		d.mark = bulletMark
	case n.closes == "p" || n.closes == "h":
		d.endParagraph()
	case n.opens == "table-row":
		d.inRow = true
	case n.closes == "table-cell":
		d.endCell()
	case n.closes == "table-row":
		d.endRow()
	default:
		d.open.WriteString(openText(n))
	}
}
