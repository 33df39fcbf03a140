package wordfile

import (
	"slices"
	"strings"

	"hangmand/internal/dict/wordfile/literal"
)

// cellsOf appends an entry's cells. Where columns have names, the first two values that lack one are the word and its clue.
func (f *flattener) cellsOf(e entry, cells []string) []string {
	unnamed := 0
	put := func(key, text string) {
		column := unnamed
		if key == "" {
			if unnamed++; f.names != nil && column < 2 {
				key = [...]string{"word", "clue"}[column]
			}
		}
		if f.names != nil {
			column = f.columnFor(key)
		}
		if column != noColumn {
			cells = append(cells, make([]string, max(column+1-len(cells), 0))...)
			cells[column] = text
		}
	}
	if e.keyed {
		put("", e.value.Key)
	}
	if !isContainer(*e.value) {
		if !e.keyed || e.value.Kind == literal.String {
			put("", firstText(*e.value))
		}
		return cells
	}
	for _, v := range e.value.Items {
		if f.roleOf(v.Key) == alsoRole {
			put(v.Key, joinedTexts(v))
		} else {
			put(v.Key, firstText(v))
		}
	}
	return cells
}

// columnFor returns the column of a key, and adds one for a new key.
func (f *flattener) columnFor(key string) int {
	if column := slices.Index(f.names, key); column >= 0 {
		return column
	}
	if key == "" || len(f.names) == maxColumns {
		return noColumn
	}
	f.names = append(f.names, key)
	return len(f.names) - 1
}

// firstText returns a string, or the first one in a list such as "clues".
func firstText(v literal.Value) string {
	if v.Kind == literal.String {
		return v.Text
	}
	for _, inner := range v.Items {
		if text := firstText(inner); text != "" {
			return text
		}
	}
	return ""
}

func joinedTexts(list literal.Value) string {
	texts := []string{list.Text}
	for _, v := range list.Items {
		texts = append(texts, v.Text)
	}
	return strings.Join(texts, "/")
}

// textOf returns how a number or the like is written, since its row has no cell to show.
func textOf(e entry) string {
	if e.value.Kind == literal.Other && !e.keyed {
		return e.value.Text
	}
	return ""
}
