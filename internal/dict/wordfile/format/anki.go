package format

import (
	"cmp"
	"encoding/csv"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

var (
	ankiStart      = regexp.MustCompile(`^#(?:separator|html|columns|(?:guid|notetype|deck|tags) column):.+\n`)
	ankiSeparators = map[string]rune{
		"comma": ',', "semicolon": ';', "pipe": '|', "colon": ':', "space": ' ', ",": ',', ";": ';', "|": '|', ":": ':',
	}
	// ankiNames are for Anki's own columns, so that none is taken for a side of the note.
	ankiNames = map[string]string{"#guid column": "ID", "#notetype column": "Type", "#deck column": "Deck", "#tags column": "Tags"}
)

// ankiTable has a row for each note, in the group of its deck. The lines at the top say how to read the rest.
func ankiTable(text string) Table {
	settings := map[string]string{}
	for line := range strings.Lines(text[:min(len(text), topBytes)]) {
		key, value, _ := strings.Cut(strings.TrimSpace(line), ":")
		settings[key] = value
	}
	separator := cmp.Or(ankiSeparators[strings.ToLower(settings["#separator"])], '\t')
	names := strings.Split(settings["#columns"], string(separator)) // the fields are columns, named or not
	for key, name := range ankiNames {
		if column, _ := strconv.Atoi(settings[key]); column > 0 && column <= maxKeys {
			names = withCell(names, column-1, name)
		}
	}
	deck := slices.Index(names, ankiNames["#deck column"])
	return Table{Names: names, Exact: true, Rows: func(yield func(Row) bool) {
		notes := csv.NewReader(strings.NewReader(text))
		notes.Comma, notes.Comment, notes.LazyQuotes, notes.FieldsPerRecord = separator, '#', true, -1
		// With these lenient settings, the only error is the end of the text.
		for cells, err := notes.Read(); err == nil; cells, err = notes.Read() {
			row := Row{Cells: cells}
			row.Line, _ = notes.FieldPos(0)
			for i, cell := range cells {
				if settings["#html"] == "true" {
					cells[i] = WithoutTags(cell)
				}
				if i == deck { // a deck's name starts with those of the decks that it is in
					path := strings.Split(cell, "::")
					row.Group = path[len(path)-1]
				}
			}
			if !yield(row) {
				return
			}
		}
	}}
}
