package wordfile

import (
	"cmp"
	"encoding/csv"
	"iter"
	"regexp"
	"strconv"
	"strings"
)

var (
	ankiStart      = regexp.MustCompile(`^#separator:.+\n#`)
	ankiSound      = regexp.MustCompile(`\[sound:[^\]]*\]`)
	ankiSeparators = map[string]rune{"comma": ',', "semicolon": ';', "pipe": '|', "colon": ':', "space": ' '}
)

// ankiExport is what the lines at the top of Anki's plain text say of the rest.
type ankiExport struct {
	separator rune
	html      bool
	own       map[int]bool // Anki's own columns, from 1: the deck, the tags and so on
}

func parseAnkiExport(text string) ankiExport {
	export := ankiExport{separator: '\t', own: map[int]bool{}}
	for line := range strings.Lines(text) {
		if !strings.HasPrefix(line, "#") {
			break
		}
		key, value, _ := strings.Cut(strings.ToLower(strings.TrimSpace(line)), ":")
		switch column, err := strconv.Atoi(value); {
		case key == "#separator":
			export.separator = cmp.Or(ankiSeparators[value], '\t')
		case key == "#html":
			export.html = value == "true"
		case strings.HasSuffix(key, " column") && err == nil:
			export.own[column] = true
		}
	}
	return export
}

// ankiItems takes the front of each note for the word, and its back for the clue.
func ankiItems(text string) iter.Seq[item] {
	export := parseAnkiExport(text)
	return func(yield func(item) bool) {
		notes := csv.NewReader(strings.NewReader(text))
		notes.Comma, notes.Comment, notes.LazyQuotes, notes.FieldsPerRecord = export.separator, '#', true, -1
		// With these lenient settings, the only error is the end of the text.
		for note, err := notes.Read(); err == nil; note, err = notes.Read() {
			line, _ := notes.FieldPos(0)
			if !yield(export.item(line, note)) {
				return
			}
		}
	}
}

func (e ankiExport) item(line int, note []string) item {
	var sides [2]string
	for column, found := 0, 0; column < len(note) && found < len(sides); column++ {
		if e.own[column+1] {
			continue
		}
		sides[found] = ankiSound.ReplaceAllString(note[column], "")
		if e.html {
			sides[found] = withoutHTML(sides[found])
		}
		found++
	}
	return item{line: line, word: sides[0], clue: sides[1]}
}
