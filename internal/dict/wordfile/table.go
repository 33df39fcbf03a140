package wordfile

import (
	"cmp"
	"iter"
	"regexp"
	"slices"
	"strings"

	"hangmand/internal/dict/wordfile/format"
)

const (
	maxColumns = 64  // those further right are neither shown nor chosen
	topRows    = 40  // where a header and the look of a list are sought
	maxSpread  = 256 // rows from the rest, that readings and the language are judged by
)

// A table is one of a file's tables, with a sample of its entries.
type table struct {
	format.Table
	sample []format.Row // the top rows, and others spread evenly over the rest
	length int          // of the rows that may be entries
	others int          // headings and comments

	firstGroup string
	hasGroups  bool // the rows are in two groups or more
	hasCells   bool // the format has cut some of the rows

	numbered   bool // every line starts with a bare number
	hasTitles  bool // lines such as "Fruit:" and "[Fruit]" are few enough to be headings
	colonClues bool // but here "dog:" is a word that lacks its clue
}

var (
	bareNumber   = regexp.MustCompile(`^\d+(?: +[-–—])? +\pL`)
	sectionTitle = regexp.MustCompile(`^\**(?:([^\t;|,:]+):|\[([^\[\]\t;|,]+)\])\**$`)
)

// survey walks a table once, to take its sample and measure it.
func survey(source format.Table, opts Options) *table {
	t := &table{Table: source}
	if !t.Exact && opts.Split != SplitLines {
		t.learnHabits()
	}
	var spread []format.Row
	step := 1
	for row := range t.rows() {
		if row.Kind >= format.Heading {
			t.others++
			continue
		}
		t.firstGroup = cmp.Or(t.firstGroup, row.Group)
		t.hasGroups = t.hasGroups || row.Group != "" && row.Group != t.firstGroup
		t.hasCells = t.hasCells || row.Cells != nil
		if t.length < topRows {
			t.sample = append(t.sample, clipped(row))
		} else if (t.length-topRows)%step == 0 {
			spread = append(spread, clipped(row))
		}
		if t.length++; len(spread) == maxSpread { // keep every other one, and take half as many from now on
			for i := range maxSpread / 2 {
				spread[i] = spread[2*i]
			}
			spread, step = spread[:maxSpread/2], step*2
		}
	}
	t.sample = append(t.sample, spread...)
	return t
}

// clipped bounds the work of scoring a row.
func clipped(row format.Row) format.Row {
	row.Text, row.Cells = clip(row.Text, 1024), slices.Clone(row.Cells[:min(len(row.Cells), maxColumns)])
	for i, cell := range row.Cells {
		row.Cells[i] = clip(cell, maxWordBytes)
	}
	return row
}

func (t *table) learnHabits() {
	lines, numbered, titles, clued := 0, 0, 0, 0
	for row := range t.Rows {
		if row.Kind >= format.Heading {
			continue
		}
		switch text := clip(strings.TrimFunc(row.Text, format.IsPadding), maxWordBytes); {
		case bareNumber.MatchString(text):
			numbered++
		case titleIn(text) != "":
			titles++
		case strings.Contains(text, ":"):
			clued++
		}
		if lines++; lines == topRows {
			break
		}
	}
	t.numbered = numbered >= 2 && numbered*10 >= lines*9 || numbered >= 3 && numbered == lines-1
	t.hasTitles, t.colonClues = titles*2 <= lines, clued*2 >= lines
}

// rows yields the rows without their bullets and numbers, each in the group of the heading above it.
func (t *table) rows() iter.Seq[format.Row] {
	return func(yield func(format.Row) bool) {
		heading, rawGroup, group := "", "", ""
		for row := range t.Rows {
			if row.Cells == nil && row.Kind < format.Heading {
				row = t.tidy(row)
			}
			if row.Kind == format.Heading {
				heading = row.Text
			}
			if raw := cmp.Or(heading, row.Group); raw != rawGroup {
				rawGroup, group = raw, cleanCategory(raw)
			}
			if row.Group = group; !yield(row) {
				return
			}
		}
	}
}

// titleIn returns what a line says, if it is written as a title.
func titleIn(line string) string {
	if m := sectionTitle.FindStringSubmatch(line); m != nil && !strings.Contains(line, " - ") {
		return m[1] + m[2]
	}
	return ""
}

func (t *table) tidy(row format.Row) format.Row {
	if text, marked := withoutMarker(row.Text); marked {
		row.Text, row.Kind = text, format.Item
	} else if t.numbered && bareNumber.MatchString(text) {
		row.Text, row.Kind = strings.TrimLeft(text, "0123456789 -–—"), format.Item
	}
	if text := strings.TrimFunc(row.Text, format.IsPadding); row.Kind == format.Plain && strings.ContainsAny(text[max(len(text)-1, 0):], ":]*") {
		if title := titleIn(text); title != "" && t.hasTitles && (strings.HasSuffix(text, "]") || !t.colonClues) {
			row.Text, row.Kind = title, format.Heading
		}
	}
	return row
}
