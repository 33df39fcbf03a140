package format

import (
	"bufio"
	"encoding/csv"
	"regexp"
	"strings"
	"sync"
	"unicode"

	"hangmand/internal/lang"
)

const (
	delimiters     = "\t;|," // that spreadsheets put between cells
	maxQuotedBytes = 4 << 10 // a quote that is still open then was never meant to close
)

// linesOf has a row for each line that is not blank. A quoted cell may hold line breaks.
func linesOf(text string) Table {
	return Table{Rows: func(yield func(Row) bool) {
		afterBlank := true
		for number, rest := 1, text; rest != ""; {
			line := firstLine(rest)
			row, blank := typedRow(number, line, afterBlank)
			if !blank && !yield(row) {
				return
			}
			afterBlank, number = blank, number+1+strings.Count(line, "\n")
			rest = strings.TrimPrefix(rest[len(line):], "\n")
		}
	}}
}

// firstLine joins lines only where a quote opens a cell, and closes at the end of one.
func firstLine(text string) string {
	line, _, _ := strings.Cut(text, "\n")
	if strings.Count(line, `"`)%2 == 0 {
		return line
	}
	joined := line
	for next := range strings.Lines(text[len(line):max(len(line), min(len(text), maxQuotedBytes))]) {
		if joined = text[:len(joined)+len(next)]; strings.Count(next, `"`)%2 == 1 {
			isCSV := func(delimiter rune) bool { _, valid := QuotedCells(joined, delimiter); return valid }
			if (strings.HasSuffix(joined, "\n") || joined == text) && strings.ContainsFunc(delimiters+"/", isCSV) {
				return strings.TrimSuffix(joined, "\n")
			}
			break
		}
	}
	return line
}

// buffers spare encoding/csv from making one for every line.
var buffers = sync.Pool{New: func() any { return bufio.NewReader(nil) }}

// QuotedCells reads a line as CSV, and reports whether its quotes are those of CSV.
func QuotedCells(line string, delimiter rune) (cells []string, valid bool) {
	buffer := buffers.Get().(*bufio.Reader)
	defer buffers.Put(buffer)
	buffer.Reset(strings.NewReader(strings.TrimRight(line, " ")))
	record := csv.NewReader(buffer)
	record.Comma, record.TrimLeadingSpace = delimiter, !unicode.IsSpace(delimiter)
	cells, err := record.Read()
	return cells, err == nil
}

// IsPadding reports a space, or the delimiter of an empty cell.
func IsPadding(r rune) bool { return r == ',' || r == ';' || r == '|' || unicode.IsSpace(r) }

// scaffolding is a line that only another program needs: a code fence, a rule, or Excel's "sep=;".
var scaffolding = regexp.MustCompile("^(?:```.*|[-=_*+|: ]{3,}|sep=.?)$")

// typedRow tells the headings and comments from the other lines of a text.
func typedRow(number int, line string, afterBlank bool) (row Row, blank bool) {
	row = Row{Line: number, Text: line}
	if line != "" && line[0] != 's' && unicode.IsLetter(rune(line[0])) && line[0] < unicode.MaxASCII {
		return row, false // most lines, cheaply
	}
	text := strings.TrimFunc(line, func(r rune) bool { return IsPadding(r) || r == '"' })
	marks, title, _ := strings.Cut(text, " ")
	switch {
	case lang.CleanText(text) == "" || strings.ContainsAny(text[:1], "`-=_*+:") && scaffolding.MatchString(text) || number == 1 && scaffolding.MatchString(text):
		return row, true
	case text[0] == '#' && len(text) > 1 && strings.ContainsAny(text[1:2], delimiters+`"`): // it heads a column of numbers
	case strings.Trim(marks, "#") == "" && (marks != "#" || afterBlank && strings.Count(title, " ") <= 3 && !strings.Contains(title, ": ")):
		row.Kind, row.Text = Heading, strings.Trim(title, " #-=") // with one "#" it must be short, and stand apart
	case text[0] == '#' || strings.HasPrefix(text, "//"):
		row.Kind, row.Text = Comment, strings.TrimLeft(text, "#/ ")
	}
	return row, row.Text == ""
}

var cards = regexp.MustCompile(`^(?:[^,;\t\n]+(?:[,\t:=]| - )[^,;\t\n]+(?:;|$)){3,}$`)

// withCardsOnLines gives each pair of Quizlet's "fig,a fruit;owl,a bird;oak,a tree" a line.
func withCardsOnLines(text string) string {
	if line := strings.Trim(text, "; \n"); cards.MatchString(line) {
		return strings.ReplaceAll(line, ";", "\n")
	}
	return text
}

var frontMatter = regexp.MustCompile(`\A(?:---|\+\+\+)\n(?:.*\n)*?(?:title|tags|layout) ?[:=].*\n(?:.*\n)*?(?:---|\+\+\+)\n`)

// withoutFrontMatter blanks the settings at the top of a web site's page. Line numbers stay true.
func withoutFrontMatter(text string) string {
	front := frontMatter.FindString(text[:min(len(text), topBytes)])
	return strings.Repeat("\n", strings.Count(front, "\n")) + text[len(front):]
}

// withCell sets a cell, with empty ones before it if need be.
func withCell(cells []string, column int, text string) []string {
	cells = append(cells, make([]string, max(column+1-len(cells), 0))...)
	cells[column] = text
	return cells
}
