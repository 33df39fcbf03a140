package wordfile

import (
	"cmp"
	"strings"
)

const (
	escapedPipe       = `\|`
	maxMarkdownTables = 200 // a page with more is read as one table
)

// markdownTables returns the tables of a page that is mostly tables, each in the
// group of the heading above it. The text around them is left out.
func markdownTables(text string, split Split, notices *notices) []*table {
	type span struct {
		from, to, line int
		heading        string
	}
	if !strings.Contains(text, "|") {
		return nil
	}
	var spans []span
	offset, number, heading := 0, 0, ""
	inTable, tableLines, proseLines := false, 0, 0
	for line := range strings.Lines(text) {
		from := offset
		offset, number = offset+len(line), number+1
		hasPipe := strings.Contains(line, "|")
		if inTable = inTable && hasPipe; hasPipe && !isRule(line) && isRule(text[offset:]) {
			spans, inTable = append(spans, span{from: from, line: number, heading: heading}), true
		}
		switch {
		case len(spans) > maxMarkdownTables:
			return nil
		case inTable:
			spans[len(spans)-1].to = offset
			tableLines++
		case strings.HasPrefix(line, "#"):
			heading = cmp.Or(headingOf(row{text: line, bare: line}, true), heading)
		case strings.TrimSpace(line) != "":
			proseLines++
		}
	}
	if tableLines <= proseLines {
		return nil
	}
	if proseLines > 0 {
		notices.add(titleNotice)
	}
	var tables []*table
	for _, s := range spans {
		tables = append(tables, textTable(text[s.from:s.to], s.line, split, notices).inGroup(s.heading))
	}
	return tables
}

// withoutTableEdge takes the first pipe off a row of a Markdown table, and hides those that are escaped.
func (r row) withoutTableEdge() row {
	if r.text[0] != '|' || !strings.HasSuffix(strings.TrimSpace(r.text), "|") {
		return r
	}
	r.bare = strings.ReplaceAll(r.bare, escapedPipe, `\\`)
	return r.from(1)
}

// isRule reports a text that starts with the line below the header of a Markdown table.
func isRule(text string) bool {
	if text == "" || !strings.ContainsRune("|-: ", rune(text[0])) {
		return false
	}
	line, _, _ := strings.Cut(text, "\n")
	return strings.Trim(line, "|-: ") == "" && strings.Contains(line, "|") && strings.Contains(line, "-")
}

// headingOf returns what a Markdown heading says. With a single "#" it may be
// a comment instead, so it must be short and come after a blank line.
func headingOf(r row, afterBlank bool) string {
	marks, title, _ := strings.Cut(r.value(), " ")
	if strings.Trim(marks, "#") != "" || marks == "#" && (!afterBlank || strings.Count(title, " ") > 3) {
		return ""
	}
	return groupName(strings.Trim(title, " #-="))
}
