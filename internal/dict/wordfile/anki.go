package wordfile

import (
	"cmp"
	"encoding/csv"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

var (
	ankiStart      = regexp.MustCompile(`^#(?:separator|html|(?:guid|notetype|deck|tags) column):.+\n`)
	ankiSeparators = map[string]rune{
		"comma": ',', "semicolon": ';', "pipe": '|', "colon": ':', "space": ' ', ",": ',', ";": ';', "|": '|', ":": ':',
	}
	// ankiNames are for Anki's own columns, so that none is taken for a side of the note.
	ankiNames = map[string]string{"#guid column": "ID", "#notetype column": "Type", "#deck column": "Deck", "#tags column": "Tags"}
)

// ankiExport is what the lines at the top of Anki's plain text say of the rest.
type ankiExport struct {
	separator rune
	html      bool
	names     []string
}

func parseAnkiExport(text string) ankiExport {
	export := ankiExport{separator: '\t'}
	for line := range strings.Lines(text) {
		if !strings.HasPrefix(line, "#") {
			break
		}
		key, value, _ := strings.Cut(strings.ToLower(strings.TrimSpace(line)), ":")
		switch column, _ := strconv.Atoi(value); {
		case key == "#separator":
			export.separator = cmp.Or(ankiSeparators[value], '\t')
		case key == "#html":
			export.html = value == "true"
		case ankiNames[key] != "" && column > 0 && column <= maxColumns:
			export.names = append(export.names, make([]string, max(column-len(export.names), 0))...)
			export.names[column-1] = ankiNames[key]
		}
	}
	return export
}

// ankiTable has a row for each note, in the group of its deck.
func ankiTable(text string) *table {
	export := parseAnkiExport(text)
	deck := slices.Index(export.names, ankiNames["#deck column"])
	return &table{names: export.names, exact: true, records: func(yield func(record) bool) {
		notes := csv.NewReader(strings.NewReader(text))
		notes.Comma, notes.Comment, notes.LazyQuotes, notes.FieldsPerRecord = export.separator, '#', true, -1
		// With these lenient settings, the only error is the end of the text.
		for cells, err := notes.Read(); err == nil; cells, err = notes.Read() {
			for i := 0; export.html && i < len(cells); i++ {
				cells[i] = withoutHTML(cells[i])
			}
			r := record{cells: cells}
			r.line, _ = notes.FieldPos(0)
			path := strings.Split(r.cell(deck), "::") // a deck's name starts with those of the decks that it is in
			if r.group = path[len(path)-1]; !yield(r) {
				return
			}
		}
	}}
}
