package wordfile

import (
	"cmp"
	"iter"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"

	"hangmand/internal/dict/wordfile/format"
)

const (
	maxColumns = 64  // those further right are neither shown nor chosen
	topRows    = 40  // where a header and the habits of a list are sought
	sampleRows = 300 // that readings and the language are judged by
)

// A table is one of a file's tables, with a sample of its entries.
type table struct {
	format.Table
	opts      Options
	sample    []row  // the top rows, and others from all over the rest
	length    int    // of the rows that may be entries
	size      int    // in rows of any kind, and in KiB of their text
	lastGroup string // which the sample may miss
	hasCells  bool   // the format has cut some of the rows

	numbered   bool // every line starts with a bare number
	hasTitles  bool // lines such as "Fruit:", "[Fruit]" and "== Fruit ==" are few enough to be headings
	colonClues bool // but here "dog:" is a word that lacks its clue
}

// A row is a format's row, with what the reader has found out about it.
type row struct {
	format.Row
	opens   bool  // it is the first, or a blank line is above it
	leftOut cause // why it is no entry, if it is none
}

var (
	plainSpaces  = strings.NewReplacer("\u00a0", " ", "\u202f", " ") // a word processor puts these beside dashes and colons
	bareNumber   = regexp.MustCompile(`^\d+(?: +[-–—])? +\pL`)
	sectionTitle = regexp.MustCompile(`^\**(?:([^\t;|,:]+):|\[([^\[\]\t;|,]+)\])\**$|^={2,} *([\pL\d][^=]*)=*$|^[-~*]{2,} +(\S.*) [-~*]{2,}$`)
)

// survey walks a table once, to take its sample and measure it.
func survey(source format.Table, opts Options) *table {
	t := &table{Table: source, opts: opts}
	if !t.takenAsWritten() {
		t.learnHabits()
	}
	random := rand.New(rand.NewPCG(1, 1)) // so that a file always reads the same
	for r := range t.rows() {
		if t.size += 1 + len(r.Text)>>10; r.Kind >= format.Heading {
			continue
		}
		t.lastGroup, t.hasCells = r.Group, t.hasCells || r.Cells != nil
		if t.length++; t.length <= sampleRows {
			t.sample = append(t.sample, r.clipped())
		} else if at := random.IntN(t.length); at >= topRows && at < sampleRows {
			t.sample[at] = r.clipped()
		}
	}
	return t
}

// takenAsWritten reports a table in which no line is taken for a title or a note by its look.
func (t *table) takenAsWritten() bool { return t.Exact || t.opts.Split == SplitLines }

// clipped bounds the work of scoring a row.
func (r row) clipped() row {
	r.Text, r.Cells = clip(r.Text, 1024), slices.Clone(r.Cells[:min(len(r.Cells), maxColumns)])
	for i, cell := range r.Cells {
		r.Cells[i] = clip(cell, maxWordBytes)
	}
	return r
}

func (t *table) learnHabits() {
	lines, numbered, titles, clued := 0, 0, 0, 0
	for r := range t.Rows {
		if text := clip(strings.TrimFunc(r.Text, format.IsPadding), maxWordBytes); r.Kind < format.Heading {
			isTitle := titleIn(text) != ""
			lines, numbered = lines+1, numbered+count(bareNumber.MatchString(text))
			titles, clued = titles+count(isTitle), clued+count(!isTitle && strings.Contains(text, ":"))
		}
		if lines == topRows {
			break
		}
	}
	t.numbered = numbered >= 2 && numbered*10 >= lines*9 || numbered >= 3 && numbered == lines-1
	t.hasTitles, t.colonClues = titles*2 <= lines, clued*2 >= lines
}

// rows yields the rows without their bullets and numbers, each in the group of the heading above it.
func (t *table) rows() iter.Seq[row] {
	return func(yield func(row) bool) {
		heading, rawGroup, group, above := "", "", "", -1
		for r := range t.Rows {
			if r.Cells == nil && r.Kind < format.Heading && !isPlain(r.Text) {
				r = t.tidy(r)
			}
			if r.Kind == format.Heading {
				heading = r.Text
			}
			if raw := cmp.Or(heading, r.Group); raw != rawGroup {
				rawGroup, group = raw, cleanCategory(raw)
			}
			if r.Group = group; !yield(row{Row: r, opens: r.Line > above+1}) {
				return
			}
			above = r.Line + strings.Count(r.Text, "\n")
		}
	}
}

// titleIn returns what a line says, if it is written as a title.
func titleIn(line string) string {
	if line != "" && (strings.ContainsAny(line[len(line)-1:], ":]*~-") || line[0] == '=') {
		if m := sectionTitle.FindStringSubmatch(line); m != nil && !strings.Contains(m[1]+m[2], " - ") {
			return strings.Join(m[1:], "")
		}
	}
	return ""
}

func (t *table) tidy(r format.Row) format.Row {
	r.Text = plainSpaces.Replace(r.Text)
	text, marked := withoutMarker(r.Text)
	switch line := strings.TrimFunc(text, format.IsPadding); {
	case marked:
		r.Text, r.Kind = text, format.Item
	case r.Kind == format.Plain && strings.HasPrefix(line, "/") && pointer.MatchString(line): // how the word above is said
		r.Kind = format.Comment
	case t.numbered && bareNumber.MatchString(text):
		r.Text, r.Kind = strings.TrimLeft(text, "0123456789 -–—"), format.Item
	case r.Kind == format.Plain && t.hasTitles && titleIn(line) != "" && (!strings.HasSuffix(strings.TrimRight(line, "*"), ":") || !t.colonClues):
		r.Text, r.Kind = titleIn(line), format.Heading
	}
	return r
}

// first returns the first cell that is not empty.
func (r row) first() string { return cmp.Or(r.Cells...) }

func filled(cells []string) int { return countOf(cells, func(cell string) bool { return cell != "" }) }

// cell returns a column's cell, or if it is empty the first of some others that is not.
func (r row) cell(at int, spares ...int) string {
	if at == groupColumn {
		return r.Group
	}
	cell := cellAt(r.Cells, at)
	for _, spare := range spares {
		cell = cmp.Or(cell, cellAt(r.Cells, spare))
	}
	return cell
}

func cellAt(cells []string, at int) string {
	if at < 0 || at >= len(cells) {
		return ""
	}
	return cells[at]
}
