package format

import (
	"regexp"
	"slices"
	"strings"
)

var (
	// unnamedSheet is what spreadsheet programs call a new sheet, which makes no group.
	unnamedSheet = regexp.MustCompile(`(?i)^(?:sheet|tabelle|hoja|feuil|feuille|foglio|planilha|folha|blad|arkusz|лист|аркуш|list|hárok|sayfa|φύλλο|ark|munka|taul|foaie) ?\d*$`)
	formulaError = regexp.MustCompile(`^#(?:N/A|[A-Z/0]+[!?])$`)
)

// A sheet gathers what can be seen of one sheet of a workbook.
type sheet struct {
	*reader
	name          string
	rows          []Row
	hiddenColumns []bool
}

const maxSheetColumns = 16384 // as in Excel

func (r *reader) newSheet(name string) *sheet {
	return &sheet{reader: r, name: unnamedSheet.ReplaceAllString(name, "")}
}

// hideColumns takes a range that counts from 0, without its end.
func (s *sheet) hideColumns(from, to int) {
	from, to = min(from, maxSheetColumns), min(to, maxSheetColumns)
	if s.spend(1+max(to-from, 0)/1024, 0) && to > from {
		s.hiddenColumns = append(s.hiddenColumns, make([]bool, max(to-len(s.hiddenColumns), 0))...)
		for column := from; column < to; column++ {
			s.hiddenColumns[column] = true
		}
	}
}

func (s *sheet) addRow(line int, cells []string, hidden bool) {
	var seen []string
	for column, cell := range cells {
		switch {
		case !s.spend(1, len(cell)):
			return
		case hidden || column < len(s.hiddenColumns) && s.hiddenColumns[column]:
			s.HasHidden = s.HasHidden || cell != ""
		case strings.HasPrefix(cell, "#") && formulaError.MatchString(cell):
			seen = append(seen, "")
		default:
			seen = append(seen, strings.TrimSpace(cell))
		}
	}
	for len(seen) > 0 && seen[len(seen)-1] == "" {
		seen = seen[:len(seen)-1]
	}
	row, blank := Row{Line: line, Cells: seen}, len(seen) == 0
	if len(seen) == 1 { // it stays a line of text, which may yet be cut into a word and its clue
		row, blank = typedRow(line, seen[0], len(s.rows) == 0 || s.rows[len(s.rows)-1].Line < line-1)
	}
	if row.Group = s.name; !blank {
		s.rows = append(s.rows, row)
	}
}

func (s *sheet) finish() {
	if len(s.rows) > 0 {
		s.add(Table{Rows: slices.Values(s.rows)})
	}
}
