package wordfile

import (
	"cmp"
	"iter"
	"slices"
	"strings"
	"unicode"

	"hangmand/internal/lang"
)

const (
	delimiterChars = "\t;|,"
	maxQuotedBytes = 2 * maxClueBytes // a quote that is still open after this was never meant to close
)

// row is a line of a file, or several where a quoted cell has line breaks in it.
type row struct {
	line int
	text string
	bare string // text with its quoted cells overwritten, so that no separator is found inside one

	section       string // the last heading above it
	before, after string // the numbers that were trimmed from its ends
	ruled         bool   // a line below it marks it as the header of a Markdown table
}

// rows yields the rows of a text, without those that are blank, comments or headings.
func rows(text string, firstLine int) iter.Seq[row] {
	return func(yield func(row) bool) {
		section, afterBlank := "", true
		for line, rest := firstLine, text; rest != ""; {
			r := firstRow(line, rest)
			line += 1 + strings.Count(r.text, "\n")
			rest = strings.TrimPrefix(rest[len(r.text):], "\n")
			blank := r.isBlank()
			switch {
			case blank || isRule(r.text):
			case r.isComment():
				section = cmp.Or(headingOf(r, afterBlank), section)
			default:
				if r.section, r.ruled = section, isRule(rest); !yield(r.withoutTableEdge()) {
					return
				}
			}
			afterBlank = blank
		}
	}
}

// firstRow is lenient where encoding/csv is not: a quote that does not wrap a
// whole cell is plain text, and one that never closes swallows nothing.
func firstRow(line int, text string) row {
	if first, _, _ := strings.Cut(text, "\n"); !strings.Contains(first, `"`) {
		return row{line: line, text: first, bare: first}
	}
	var bare strings.Builder
	for cellStart := true; bare.Len() < len(text) && text[bare.Len()] != '\n'; {
		rest := text[bare.Len():]
		if cellStart {
			if n := quotedLength(rest); n > 0 {
				bare.WriteString(strings.Repeat(`"`, n))
				continue
			}
		}
		bare.WriteByte(rest[0])
		cellStart = isDelimiter(rune(rest[0])) || cellStart && rest[0] == ' '
	}
	return row{line: line, text: text[:bare.Len()], bare: bare.String()}
}

// quotedLength returns the length of the quoted cell that text starts with, or 0.
func quotedLength(text string) int {
	if !strings.HasPrefix(text, `"`) {
		return 0
	}
	for i := 1; i < min(len(text), maxQuotedBytes); i++ {
		if strings.HasPrefix(text[i:], `""`) {
			i++
		} else if text[i] == '"' {
			if after := strings.TrimLeft(text[i+1:], " "); after == "" || after[0] == '\n' || isDelimiter(rune(after[0])) {
				return i + 1
			}
			break
		}
	}
	return 0
}

func isDelimiter(r rune) bool { return r == ',' || r == ';' || r == '\t' || r == '|' }

func isPadding(r rune) bool { return isDelimiter(r) || unicode.IsSpace(r) }

func (r row) slice(from, to int) row {
	r.text, r.bare = r.text[from:to], r.bare[from:to]
	return r
}

func (r row) from(start int) row { return r.slice(start, len(r.text)) }

// trimmed returns the row without the spaces and empty cells at its ends.
func (r row) trimmed() row {
	r = r.from(len(r.bare) - len(strings.TrimLeftFunc(r.bare, isPadding)))
	return r.slice(0, len(strings.TrimRightFunc(r.bare, isPadding)))
}

// value returns what a cell says, without padding or a spreadsheet's quoting.
func (r row) value() string {
	text := r.trimmed().text
	if n := quotedLength(text); n > 0 && n == len(text) {
		return strings.TrimSpace(strings.ReplaceAll(text[1:n-1], `""`, `"`))
	}
	return text
}

func (r row) isBlank() bool {
	visible := strings.TrimLeftFunc(r.text, func(c rune) bool { return isPadding(c) || c == '"' })
	return visible == "" || !startsWithLetter(visible) && lang.CleanText(visible) == ""
}

func (r row) isComment() bool {
	text := strings.TrimPrefix(strings.TrimLeftFunc(r.text, unicode.IsSpace), `"`)
	if r.line <= maxTitleRows && len(text) > 1 && text[0] == '#' && (isDelimiter(rune(text[1])) || text[1] == '"') {
		h := headerOf(r) // "#" heads a column of row numbers
		return !h.hasKnownNames() && !h.namesLanguages(row{})
	}
	return strings.HasPrefix(text, "#") || r.line == 1 && len(text) == len("sep=;") && strings.HasPrefix(text, "sep=")
}

func (r row) has(s *separator) bool {
	_, _, found := r.cut(s)
	return found
}

// cutBrackets splits a row such as "apple (a red fruit)".
func (r row) cutBrackets() (word, clue row, found bool) {
	r = r.trimmed()
	open := strings.Index(r.bare, " (")
	if open < 0 || !strings.HasSuffix(r.bare, ")") || r.has(tabs) {
		return r, row{}, false
	}
	word = r.slice(0, open)
	clue = r.slice(open+len(" ("), len(r.text)-len(")"))
	if word.separator() != nil || slices.ContainsFunc(typedSeparators, word.has) {
		return r, row{}, false // the brackets only end a clue
	}
	if _, after, _ := strings.Cut(clue.bare, ")"); strings.Contains(after, "(") {
		return r, row{}, false // as in "run (v.) - rennen (schnell)"
	}
	return word, clue, true
}

// cut splits the row at the first separator.
func (r row) cut(s *separator) (cell, rest row, found bool) {
	for i := range len(r.bare) {
		for _, spelling := range s.spellings {
			if r.bare[i] == spelling[0] && strings.HasPrefix(r.bare[i:], spelling) {
				return r.slice(0, i), r.from(i + len(spelling)), true
			}
		}
	}
	return r, row{line: r.line}, false
}

// cells yields the column and value of each cell that is not empty.
func (r row) cells(s *separator) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		for column, rest, more := 0, r, true; more; column++ {
			var cell row
			cell, rest, more = rest.cut(s)
			if value := cell.value(); value != "" && !yield(column, value) {
				return
			}
		}
	}
}

func (r row) filledCells(s *separator) int {
	count := 0
	for range r.cells(s) {
		count++
	}
	return count
}

// separator returns the one of highest precedence in the row, or nil.
func (r row) separator() *separator {
	if !strings.ContainsAny(r.bare, delimiterChars+" ") {
		return nil
	}
	for _, s := range columnSeparators {
		// A tab at either end is more often a slip than an empty cell.
		if s == tabs && r.trimmed().has(s) || s != tabs && r.has(s) {
			return s
		}
	}
	return nil
}
