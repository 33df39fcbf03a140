package format

import (
	"cmp"
	"slices"
	"strings"
)

// wordCharacters are those that Word writes as elements.
var wordCharacters = map[string]string{"tab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}

// word reads a .docx file. Its lines are its paragraphs, and the rows of its tables.
func (a *archive) word(main string) {
	if main = cmp.Or(main, "word/document.xml"); a.parts[main] == nil {
		a.fail(errDamaged)
	}
	_, linked := a.links(main)
	styles, d := a.wordStyles(linked["styles"]), &document{reader: a.reader, line: 1}
	var paragraphHidden, hidden bool
	for n := range without(a.part(main), isWordLeftover) {
		switch {
		case n.opens == "p":
			d.endParagraph() // of a text box's own paragraph
			d.kind, paragraphHidden = Plain, false
		case n.opens == "pStyle":
			d.kind, paragraphHidden = styles[n.attribute("val")].kind, styles[n.attribute("val")].hidden
		case n.opens == "numPr" && d.kind == Plain:
			d.kind = Item
		case n.opens == "r":
			hidden = paragraphHidden
		case n.opens == "rStyle":
			hidden = hidden || styles[n.attribute("val")].hidden
		case n.opens == "vanish":
			hidden = isOn(n)
		case hidden && n.opens == "t":
			a.HasHidden = true
		case !hidden && n.parent == "t":
			d.write(n.text)
		case !hidden && n.parent == "r":
			d.write(wordCharacters[n.opens])
		default:
			d.readStructure(n, "tbl", "tr", "tc")
		}
	}
	d.finish()
}

// readStructure follows the paragraphs and tables of a word processor's file.
func (d *document) readStructure(n node, table, row, cell string) {
	switch {
	case n.closes == "p" || n.closes == "h":
		if d.endParagraph(); !d.inCell {
			d.line++
		}
	case n.opens == table:
		d.spillRow()
	case n.opens == cell:
		d.startCell()
	case n.closes == row:
		d.endRow()
		d.line++
	}
}

// isWordLeftover reports what a tracked change took away, and the copy of a text box that is kept for older programs.
func isWordLeftover(n node) bool {
	return slices.Contains([]string{"Fallback", "moveFrom", "del", "pPrChange", "rPrChange"}, n.opens)
}

func isOn(n node) bool { return !slices.Contains([]string{"0", "false", "off"}, n.attribute("val")) }

type wordStyle struct {
	kind   Kind
	hidden bool
}

// wordStyles returns the styles by their IDs. An ID is in the writer's language, but a name is always in English.
func (a *archive) wordStyles(part string) map[string]wordStyle {
	styles, id := map[string]wordStyle{}, ""
	for n := range without(a.part(part), isWordLeftover) {
		style, name := styles[id], strings.ToLower(n.attribute("val"))
		switch {
		case n.opens == "style" && a.spend(1, 0):
			id, style = n.attribute("styleId"), wordStyle{}
		case n.opens == "name" && (strings.HasPrefix(name, "heading") || strings.HasSuffix(name, "title")):
			style.kind = Heading
		case n.opens == "name" && strings.HasPrefix(name, "list "):
			style.kind = Item
		case n.opens == "basedOn":
			style.hidden = styles[n.attribute("val")].hidden
		case n.opens == "vanish":
			style.hidden = isOn(n)
		}
		styles[id] = style
	}
	delete(styles, "")
	return styles
}
