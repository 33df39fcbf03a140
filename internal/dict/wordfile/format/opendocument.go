package format

import (
	"slices"
	"strings"
)

const openDocumentBody = "content.xml"

// openDocument reads an .ods or an .odt file. Both have the same parts, and only
// the first element of the body tells them apart.
func (a *archive) openDocument() {
	hiding, style := map[string]bool{}, "" // the styles that hide a sheet or a text, and the one being read
	readStyle := func(n node) {
		if n.opens == "style" {
			style = n.attribute("name")
		}
		hides := n.opens == "table-properties" && n.attribute("display") == "false" || n.opens == "text-properties" && n.attribute("display") == "none"
		if style != "" && (hides || hiding[n.attribute("parent-style-name")]) && a.spend(1, 0) {
			hiding[style] = true
		}
	}
	for n := range a.part("styles.xml") {
		readStyle(n)
	}
	unseen := func(n node) bool {
		hidden := hiding[n.attribute("style-name")] || n.opens == "section" && n.attribute("display") == "none"
		a.HasHidden = a.HasHidden || hidden
		return hidden || slices.Contains([]string{"annotation", "note", "tracked-changes", "title", "desc"}, n.opens)
	}
	var read func(node)
	text := &document{reader: a.reader, line: 1}
	for n := range without(a.part(openDocumentBody), unseen) {
		switch {
		case read != nil:
			read(n)
		case n.parent == "body" && n.opens == "spreadsheet":
			read = (&openWorkbook{reader: a.reader}).read
		case n.parent == "body" && n.opens == "text":
			read = text.readOpenDocument
		default:
			readStyle(n)
		}
	}
	if read == nil {
		a.fail(errDamaged)
	}
	text.finish()
}

// openText returns the text that a node stands for. Spaces and tabs are elements.
func openText(n node) string {
	if n.opens == "" && slices.Contains([]string{"p", "h", "span", "a"}, n.parent) {
		return n.text
	}
	return openCharacters[n.opens]
}

var openCharacters = map[string]string{"s": " ", "tab": "\t", "line-break": "\n"}

func (d *document) readOpenDocument(n node) {
	switch {
	case n.opens == "h" || n.opens == "p" && n.attribute("style-name") == "Title":
		d.kind = Heading
	case n.opens == "p" && n.parent == "list-item":
		d.kind = Item
	case n.opens == "p":
		d.kind = Plain
	default:
		d.write(openText(n))
		d.readStructure(n, "table", "table-row", "table-cell")
	}
}

// openWorkbook gathers the sheets of an .ods file, which writes a run of equal rows or cells once, with a count.
type openWorkbook struct {
	*reader
	sheet        *sheet
	line, column int
	row          node
	cells        []string
	cell         strings.Builder
	repeats      int // of the open cell
}

func (w *openWorkbook) read(n node) {
	isHidden := func(n node) bool { return n.attribute("visibility") != "" && n.attribute("visibility") != "visible" }
	switch {
	case n.opens == "table":
		w.sheet, w.line, w.column = w.newSheet(n.attribute("name")), 1, 0
	case w.sheet == nil:
	case n.closes == "table":
		w.sheet.finish()
		w.sheet = nil
	case n.opens == "table-column":
		from := w.column
		if w.column += n.count("number-columns-repeated"); isHidden(n) {
			w.sheet.hideColumns(from, w.column)
		}
	case n.opens == "table-row":
		w.row, w.cells, w.column = n, nil, 0
	case n.closes == "table-row": // a row that repeats has no new words, so it is added once
		w.sheet.addRow(w.line, w.cells, isHidden(w.row))
		w.line += w.row.count("number-rows-repeated")
	case strings.HasSuffix(n.opens, "table-cell"): // also one that a merged cell covers
		w.repeats = n.count("number-columns-repeated")
		w.cell.Reset()
	case strings.HasSuffix(n.closes, "table-cell"):
		if w.column += w.repeats; w.cell.Len() > 0 && w.column > maxSheetColumns {
			w.pastLimit("a row has too many cells")
		}
		for column := w.column - w.repeats; column < w.column && w.cell.Len() > 0 && w.err == nil; column++ {
			w.cells = withCell(w.cells, column, w.cell.String())
		}
	case n.opens == "p" && w.cell.Len() > 0:
		w.cell.WriteString(" ")
	default:
		w.cell.WriteString(openText(n))
	}
}
