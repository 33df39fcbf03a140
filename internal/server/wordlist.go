package server

import (
	"fmt"
	"net/url"
	"strconv"
	"strings"

	"hangmand/internal/dict/wordfile"
	"hangmand/internal/wire"
)

const maxKept = 200

// readingOptions reads the query of POST /api/words. An empty value leaves the choice to the reader.
func readingOptions(query url.Values) (wordfile.Options, error) {
	opts := wordfile.Options{
		Language:    query.Get("language"),
		Fallback:    query.Get("fallback"),
		Encoding:    query.Get("encoding"),
		Separator:   query.Get("separator"),
		Split:       query.Get("split"),
		MaxUnpacked: maxUnpacked,
	}
	for name, column := range map[string]**int{"word": &opts.Word, "clue": &opts.Clue, "category": &opts.Category} {
		if query.Get(name) == "" {
			continue
		}
		number, err := strconv.Atoi(query.Get(name))
		if err != nil {
			return opts, &wordfile.Error{Code: wordfile.BadColumn, Message: fmt.Sprintf("%s must be a column's number, or 0 for none.", name)}
		}
		*column = &number
	}
	for line := range strings.FieldsFuncSeq(query.Get("keep"), func(r rune) bool { return r == ',' }) {
		number, err := strconv.Atoi(line)
		if err != nil || len(opts.Keep) == maxKept {
			return opts, fmt.Errorf("keep must be up to %d line numbers, with commas between them", maxKept)
		}
		opts.Keep = append(opts.Keep, number)
	}
	return opts, nil
}

func wordListOf(list *wordfile.List, withTable bool) *wire.WordList {
	answer := &wire.WordList{
		Language: list.Language.Code,
		Words:    make([]wire.Entry, len(list.Entries)),
		Skipped:  linesOf(list.Skipped, withTable),
		LeftOut:  linesOf(list.LeftOut, withTable),
		Notices:  make([]wire.Notice, len(list.Notices)),
	}
	if list.Rival.Option != "" {
		answer.Rival = map[string]string{list.Rival.Option: list.Rival.Value}
	}
	for i, entry := range list.Entries {
		// A file names a group once, and the answer repeats it for each word. So that a small
		// file cannot ask for a huge answer, only as many words as a room can take have it.
		if i >= wire.MaxListEntries {
			entry.Category = ""
			if list.Table.Groups != 0 && list.Table.Clue == list.Table.Groups {
				entry.Clue = ""
			}
		}
		answer.Words[i] = wire.Entry(entry)
	}
	for _, encoding := range list.Encodings {
		answer.Encodings = append(answer.Encodings, wire.Encoding(encoding))
	}
	for i, notice := range list.Notices {
		answer.Notices[i] = wire.Notice{Code: notice.Code, Message: notice.Message, Other: notice.Other}
	}
	if table := list.Table; withTable {
		answer.Table = &wire.WordTable{Rows: table.Rows, Word: table.Word, Clue: table.Clue, Category: table.Category}
		for _, column := range table.Columns {
			answer.Table.Columns = append(answer.Table.Columns, wire.WordColumn(column))
		}
	}
	return answer
}

func linesOf(lines []wordfile.Line, withEntries bool) []wire.SkippedLine {
	sent := make([]wire.SkippedLine, len(lines))
	for i, line := range lines {
		if !withEntries {
			line.Word, line.Clue, line.Place = "", "", 0
		}
		sent[i] = wire.SkippedLine(line)
	}
	return sent
}
