package format

import (
	"cmp"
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
	rows, lessons, names := []Row{{}}, []string{""}, []string(nil) // the first row takes what is in no entry
	places, comments, side, sides, line := map[string]int{}, map[int]string{}, 0, 0, 1
	for n := range without(r.nodes(strings.NewReader(text)), isGrammar) {
		line = n.line
		r.spend(min(len(n.opens), 1), 0)
		switch last := len(rows) - 1; strings.TrimRight(n.parent+"/"+n.opens+"/"+n.closes, "/") { // a bare parent stands for the text in it
		case "locale":
			names = append(names[:min(len(names), maxSides)], n.text[:min(len(n.text), len("de"))])
		case "entries/entry", "kvtml/e":
			places[n.attribute("id")], rows, side = len(rows), append(rows, Row{Line: n.line, Cells: []string{""}}), 0
		case "entry/translation":
			side, _ = strconv.Atoi(n.attribute("id"))
		case "e/t":
			side++
		case "text", "o", "t":
			if side >= 0 && side < maxSides && n.text != "" {
				rows[last].Cells, sides = withCell(rows[last].Cells, side, n.text), max(sides, side+1)
			}
		case "comment":
			comments[last] = cmp.Or(comments[last], n.text)
		case "name":
			lessons = append(lessons, n.text)
		case "container/entry":
			rows[places[n.attribute("id")]].Group = lessons[len(lessons)-1]
		case "container//container": // a lesson inside another has ended
			lessons = lessons[:max(len(lessons)-1, 1)]
		}
	}
	for at, comment := range comments {
		rows[at].Cells = withCell(rows[at].Cells, sides, comment)
	}
	if _, coded := errors.AsType[*Error](r.err); r.err != nil && !coded {
		r.err = &Error{Document, fmt.Sprintf("The vocabulary file is broken on line %d.", line)}
	}
	r.add(Table{Rows: slices.Values(rows[1:]), Names: names, Exact: true})
}

func isGrammar(n node) bool {
	return n.opens == "wordtypes" || n.opens == "leitnerboxes" || n.parent == "translation" && n.opens != "text" && n.opens != "comment"
}
