package xmlfile

import (
	"strings"
	"unicode"
)

// A grid writes cells as lines of text with tabs between them. Empty rows and
// cells are written only once something follows them, since a workbook may
// declare a million that are empty.
type grid struct {
	office      *office
	text        strings.Builder
	row, column int // where the text ends, from 0
}

// put writes a cell, which must come after those before it.
func (g *grid) put(row, column int, cell string) {
	if cell == "" {
		return
	}
	if row > g.row {
		g.office.write(&g.text, "\n", row-g.row)
		g.row, g.column = row, 0
	}
	g.office.write(&g.text, "\t", column-g.column)
	g.office.write(&g.text, quoted(cell), 1)
	g.column = column
}

// oneLine turns tabs and line breaks into spaces.
func oneLine(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) {
			return ' '
		}
		return r
	}, text)
}

// quoted keeps a cell in one piece, as a CSV file would.
func quoted(cell string) string {
	if cell = oneLine(cell); !strings.ContainsAny(cell, `,;|"`) {
		return cell
	}
	return `"` + strings.ReplaceAll(cell, `"`, `""`) + `"`
}
