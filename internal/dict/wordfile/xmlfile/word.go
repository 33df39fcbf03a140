package xmlfile

import "strings"

const (
	wordBody   = "word/document.xml"
	wordStyles = "word/styles.xml"
)

// word reads a .docx file.
func (o *office) word() []Sheet {
	marks := o.styleMarks()
	d := &document{office: o}
	// A fallback is a second copy of a text box, for older programs.
	for n := range without(o.part(wordBody), "Fallback", "moveFrom") {
		switch {
		case n.opens == "pStyle":
			d.mark = marks[n.attribute("val")]
		case n.opens == "numPr" && d.mark == "":
			d.mark = bulletMark
		case n.parent == "t":
			d.open.WriteString(n.text)
		case n.parent == "r":
			d.open.WriteString(wordCharacters[n.opens])
		case n.closes == "p":
			d.endParagraph()
		case n.opens == "tr":
			d.inRow = true
		case n.closes == "tc":
			d.endCell()
		case n.closes == "tr":
			d.endRow()
		}
	}
	return d.sheets()
}

// wordCharacters are those that Word writes as elements.
var wordCharacters = map[string]string{"tab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}

// styleMarks returns the mark for each style of heading or list, by the style's ID.
// The ID is in the writer's language, but the name is always in English.
func (o *office) styleMarks() map[string]string {
	marks, id := map[string]string{}, ""
	for n := range o.part(wordStyles) {
		switch name := strings.ToLower(n.attribute("val")); {
		case n.opens == "style":
			id = n.attribute("styleId")
		case n.opens != "name":
		case strings.HasPrefix(name, "heading") || strings.HasSuffix(name, "title"):
			marks[id] = headingMark
		case strings.HasPrefix(name, "list "):
			marks[id] = bulletMark
		}
	}
	return marks
}
