package wordfile

import (
	"cmp"
	"slices"
	"strings"
)

// Lists that were laid out for the eye are brought back to one entry a row.

// stacked puts lists that stand side by side one below the other. They are known by their names,
// which come again: "Word, Clue, Word, Clue", or "Week 1, Week 2", where each name is a group too.
func (t *table) stacked() *table {
	starts, width := sideBySide(t.names)
	if len(starts) < 2 {
		return t
	}
	stack := &table{}
	if width > 1 {
		stack.names = t.names[starts[0]:][:width]
	}
	// Each list costs a pass over the rows, so a short table is held in memory, and a long one is read across.
	records, perPass := t.records, len(starts)
	if held, short := t.hold(maxSample); short {
		records, perPass = slices.Values(held), 1
	}
	stack.records = func(yield func(record) bool) {
		for lists := range slices.Chunk(starts, perPass) {
			for whole := range records {
				for _, start := range lists {
					r := whole
					r.cells = r.cells[min(start, len(r.cells)):min(start+width, len(r.cells))]
					if width == 1 {
						r.group = groupName(cmp.Or(r.group, t.names[start]))
					}
					if slices.ContainsFunc(r.cells, isText) && !yield(r) {
						return
					}
				}
			}
		}
	}
	return stack
}

// hold copies the records, unless there are more than a number.
func (t *table) hold(most int) (held []record, all bool) {
	for r := range t.records {
		if len(held) == most {
			return nil, false
		}
		r.cells = slices.Clone(r.cells)
		held = append(held, r)
	}
	return held, true
}

// isText passes over the numbers of rows that were never filled in.
func isText(cell string) bool { return cell != "" && !isNumber(cell) }

// sideBySide returns the column at which each list starts, and how wide they all are.
func sideBySide(names []string) (starts []int, width int) {
	stems := make([]string, len(names))
	for column, name := range names {
		stems[column] = strings.TrimRight(name, "0123456789 ")
	}
	var first []string
	for column := 0; column < len(stems); column++ {
		if names[column] == "" {
			continue
		}
		if first == nil {
			again := slices.Index(stems[column+1:], stems[column])
			if again < 0 {
				return nil, 0
			}
			first = stems[column:][:again+1]
			for len(first) > 1 && first[len(first)-1] == "" {
				first = first[:len(first)-1]
			}
		}
		if !slices.Equal(first, stems[column:min(column+len(first), len(stems))]) {
			return nil, 0
		}
		starts = append(starts, column)
		column += len(first) - 1
	}
	// "Side 1, Side 2" are a word and its clue.
	if len(starts) > maxColumns || len(first) == 1 && roleOf(first[0]) != otherRole && roleOf(first[0]) != categoryRole {
		return nil, 0
	}
	return starts, len(first)
}

// takeLoneCells makes sections of a table's rows of one cell, if one opens the table and a blank row comes before each other.
// Otherwise they are words that have no clue.
func (s *sheet) takeLoneCells(sep *separator) {
	isLone := func(r row) bool { return !r.trimmed().has(sep) }
	titles, next, afterTitle := 0, 0, false
	for r := range s.rows {
		lone := isLone(r)
		if !lone && titles == 0 || lone && (r.line == next || afterTitle) {
			return
		}
		if lone {
			titles++
		}
		next, afterTitle = r.line+1+strings.Count(r.text, "\n"), lone
	}
	if titles < 2 || afterTitle {
		return
	}
	s.notices.add(titleNotice)
	all := s.rows
	s.rows = func(yield func(row) bool) {
		section := ""
		for r := range all {
			if isLone(r) {
				section = groupName(r.value())
			} else if r.section = section; !yield(r) {
				return
			}
		}
	}
}

// takeCards makes rows of a text of one line, such as Quizlet's "fig,a fruit;owl,a bird;oak,a tree".
// It reports whether the line is such pairs throughout.
func (s *sheet) takeCards(line row) bool {
	cards := func(yield func(row) bool) {
		for rest, more := line, true; more; {
			var card row
			if card, rest, more = rest.cut(semicolons); !card.isBlank() && !yield(card) {
				return
			}
		}
	}
	count := 0
	for card := range cards {
		sep := card.separator()
		if sep == nil {
			return false
		}
		if _, clue, _ := card.cut(sep); clue.has(sep) {
			return false
		}
		count++
	}
	if count < 3 {
		return false
	}
	s.rows = cards
	return true
}
