package wordfile

import (
	"iter"
	"slices"
	"strings"
)

// A cutter appends the cells of a row.
type cutter func(r row, cells []string) []string

func recordsOf(rows iter.Seq[row], cut cutter) iter.Seq[record] {
	return func(yield func(record) bool) {
		var cells []string
		for r := range rows {
			cells = cut(r, cells[:0])
			if !yield(record{line: r.line, cells: cells, group: r.section, text: r.text}) {
				return
			}
		}
	}
}

// cutNothing takes a row as one word or phrase.
func cutNothing(r row, cells []string) []string {
	word, _, _ := strings.Cut(r.value(), " # ")
	return append(cells, word)
}

// cutAll cuts at every separator. It leaves out the empty cells at the end.
func (s *separator) cutAll(r row, cells []string) []string {
	start := len(cells)
	for column, value := range r.cells(s) {
		cells = append(append(cells, make([]string, start+column-len(cells))...), value)
	}
	return cells
}

// cutPair cuts at the first separator, so that a clue may have more of them.
func (s *separator) cutPair(r row, cells []string) []string {
	word, clue, _ := r.trimmed().cut(s)
	return append(cells, word.value(), clue.value())
}

// cutPairAnyhow is cutPair for a list in which a few rows use another separator than the rest.
func (s *separator) cutPairAnyhow(r row, cells []string) []string {
	likely := []*separator{s, tabs, dashes, colons, equals}
	return likely[max(slices.IndexFunc(likely, r.trimmed().has), 0)].cutPair(r, cells)
}

// cutAtBrackets takes what ends a row in brackets as a second cell.
func cutAtBrackets(r row, cells []string) []string {
	word, clue, _ := r.cutBrackets()
	return append(cells, word.value(), clue.value())
}

// cutAtNumbers cuts a row such as "1. fig  2. kiwi".
func cutAtNumbers(r row, cells []string) []string {
	for _, part := range innerNumber.Split(r.withoutMarker().text, -1) {
		cells = append(cells, strings.TrimFunc(part, isPadding))
	}
	return cells
}

func cutAtSpaces(r row, cells []string) []string {
	return slices.AppendSeq(cells, wordsIn(cutNothing(r, nil)[0]))
}

// withNumbers gives the numbers that were trimmed from a row their own cells, so that columns count as in the file.
func (cut cutter) withNumbers(r row, cells []string) []string {
	if r.before != "" {
		cells = append(cells, r.before)
	}
	if cells = cut(r, cells); r.after != "" {
		cells = append(cells, strings.Fields(r.after)...)
	}
	return cells
}

// wordsIn yields the words of a sentence, without the marks around them.
func wordsIn(sentence string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for word := range strings.FieldsSeq(sentence) {
			if word = strings.Trim(word, `.,;:!?¡¿…"“”„«»()-–—`); word != "" && !yield(word) {
				return
			}
		}
	}
}
