package format

import (
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// maxSides is how many of a card's languages are read.
const maxSides = 16

// vocabulary reads the .kvtml of KHangMan, Parley and KWordQuiz: a column for each language, and then one
// for the comments. The first version calls an entry "e", its original "o" and each translation "t".
func (r *reader) vocabulary(text string) {
	var rows []Row
	var names, lessons []string
	places, comments, side, sides := map[string]int{}, map[int]string{}, 0, 0
	isGrammar := func(n node) bool {
		return n.opens == "wordtypes" || n.opens == "leitnerboxes" || n.parent == "translation" && n.opens != "text" && n.opens != "comment"
	}
	for n := range without(r.nodes(strings.NewReader(text)), isGrammar) {
		switch last := len(rows) - 1; {
		case n.opens != "" && !r.spend(1, 0):
		case n.parent == "locale" && len(names) < maxSides:
			names = append(names, n.text[:min(len(n.text), len("de"))])
		case n.parent == "entries" && n.opens == "entry" || n.opens == "e":
			places[n.attribute("id")], rows, side = len(rows), append(rows, Row{Line: n.line, Cells: []string{""}}), 0
		case n.opens == "translation":
			side, _ = strconv.Atoi(n.attribute("id"))
		case n.opens == "t":
			side++
		case slices.Contains([]string{"text", "o", "t"}, n.parent) && n.text != "" && last >= 0 && side >= 0 && side < maxSides:
			rows[last].Cells, sides = withCell(rows[last].Cells, side, n.text), max(sides, side+1)
		case n.parent == "comment" && last >= 0:
			comments[last] = cmp.Or(comments[last], n.text)
		case n.parent == "name":
			lessons = append(lessons, n.text)
		case n.closes == "container" && len(lessons) > 0:
			lessons = lessons[:len(lessons)-1]
		case n.parent == "container" && n.opens == "entry" && last >= 0 && len(lessons) > 0:
			rows[places[n.attribute("id")]].Group = lessons[len(lessons)-1]
		}
	}
	for at, comment := range comments {
		rows[at].Cells = withCell(rows[at].Cells, sides, comment)
	}
	if broken, ok := errors.AsType[*xml.SyntaxError](r.err); ok {
		r.err = &Error{Document, fmt.Sprintf("The vocabulary file is broken on line %d.", broken.Line)}
	} else if _, coded := errors.AsType[*Error](r.err); r.err != nil && !coded {
		r.err = errDocument
	}
	r.add(Table{Rows: slices.Values(rows), Names: names, Exact: true})
}
