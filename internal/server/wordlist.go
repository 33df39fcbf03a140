package server

import (
	"fmt"
	"net/url"
	"strconv"

	"hangmand/internal/dict/wordfile"
	"hangmand/internal/wire"
)

// readingOptions reads the query of POST /api/words. An empty value leaves the choice to the reader.
func readingOptions(query url.Values) (wordfile.Options, error) {
	opts := wordfile.Options{
		Language:    query.Get("language"),
		Fallback:    query.Get("fallback"),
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
	return opts, nil
}

func wordListOf(list *wordfile.List, withTable bool) *wire.WordList {
	answer := &wire.WordList{
		Language: list.Language.Code,
		Words:    make([]wire.Entry, len(list.Entries)),
		Skipped:  make([]wire.SkippedLine, len(list.Skipped)),
		Notices:  make([]wire.Notice, len(list.Notices)),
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
	for i, line := range list.Skipped {
		answer.Skipped[i] = wire.SkippedLine(line)
	}
	for i, notice := range list.Notices {
		answer.Notices[i] = wire.Notice(notice)
	}
	if table := list.Table; withTable {
		answer.Table = &wire.WordTable{Word: table.Word, Clue: table.Clue, Category: table.Category}
		for _, column := range table.Columns {
			answer.Table.Columns = append(answer.Table.Columns, wire.WordColumn(column))
		}
	}
	return answer
}
