package format

import (
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
)

// maxSides is how many of a card's languages are read.
const maxSides = 16

// kvtml is the format of KHangMan, Parley and KWordQuiz.
type kvtml struct {
	Locales []string `xml:"identifiers>identifier>locale"`
	Entries []struct {
		ID    string `xml:"id,attr"`
		Sides []struct {
			Column  uint   `xml:"id,attr"`
			Text    string `xml:"text"`
			Comment string `xml:"comment"` // KHangMan's hint
		} `xml:"translation"`
	} `xml:"entries>entry"`
	Lessons []lesson `xml:"lessons>container"`

	// The first version has an original and its translations.
	OldEntries []struct {
		Original     string   `xml:"o"`
		Translations []string `xml:"t"`
	} `xml:"e"`
}

type lesson struct {
	Name    string `xml:"name"`
	Entries []struct {
		ID string `xml:"id,attr"`
	} `xml:"entry"`
	Lessons []lesson `xml:"container"`
}

// vocabulary gives a .kvtml file a column for each language, and then one for the comments.
func (r *reader) vocabulary(text string) {
	var lines []int // of the entries. This first pass also holds the file to the limits.
	for n := range r.nodes(strings.NewReader(text)) {
		if n.opens != "" && r.spend(1, 0) && (n.parent == "entries" && n.opens == "entry" || n.parent == "kvtml" && n.opens == "e") {
			lines = append(lines, n.line)
		}
	}
	var file kvtml
	if r.err == nil {
		decoder := xml.NewDecoder(strings.NewReader(text))
		decoder.CharsetReader = alreadyUTF8
		r.fail(decoder.Decode(&file))
	}
	if broken, ok := errors.AsType[*xml.SyntaxError](r.err); ok {
		r.err = &Error{Document, fmt.Sprintf("The vocabulary file is broken on line %d.", broken.Line)}
	} else if _, coded := errors.AsType[*Error](r.err); r.err != nil && !coded {
		r.err = errDocument
	}
	rows := file.rows()
	for i := range rows {
		rows[i].Line = lines[i]
	}
	var names []string
	for _, locale := range file.Locales[:min(len(file.Locales), maxSides)] {
		language, _, _ := strings.Cut(strings.ReplaceAll(locale, "-", "_"), "_")
		names = append(names, language)
	}
	r.add(Table{Rows: slices.Values(rows), Names: names, Exact: true})
}

func (file *kvtml) rows() []Row {
	lessons, sides := map[string]string{}, 0
	for queue := file.Lessons; len(queue) > 0; queue = append(queue[1:], queue[0].Lessons...) {
		for _, entry := range queue[0].Entries {
			lessons[entry.ID] = queue[0].Name
		}
	}
	var rows []Row
	var comments []string
	for _, entry := range file.Entries {
		row, comment := Row{Cells: []string{""}, Group: lessons[entry.ID]}, ""
		for _, side := range entry.Sides {
			if comment = cmp.Or(comment, side.Comment); side.Column < maxSides && side.Text != "" {
				row.Cells = withCell(row.Cells, int(side.Column), side.Text)
			}
		}
		rows, comments, sides = append(rows, row), append(comments, comment), max(sides, len(row.Cells))
	}
	for i, comment := range comments {
		if comment != "" {
			rows[i].Cells = withCell(rows[i].Cells, sides, comment)
		}
	}
	for _, entry := range file.OldEntries {
		rows = append(rows, Row{Cells: append([]string{entry.Original}, entry.Translations...)})
	}
	return rows
}

func alreadyUTF8(_ string, text io.Reader) (io.Reader, error) { return text, nil }
