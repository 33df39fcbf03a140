package wordfile

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"hangmand/internal/dict/wordfile/format"
)

// A separator parts a line into cells.
type separator struct {
	name string
	cut  func(line string, most int) []string // into at most so many cells, or with -1 all

	// A reading gains on each line that the separator cuts, and loses on each that lacks it.
	// Phrases have commas, so it takes half of the lines. They have no tabs, so one is enough.
	gain, loss float64

	delimits bool // spreadsheets write it, so its cells may all be words
	pairs    bool // it parts only a word from its clue
	words    bool // it parts only words from one another
}

var (
	none       = &separator{name: "none", cut: func(line string, _ int) []string { return []string{line} }}
	tabs       = &separator{name: "tab", cut: atMark("\t"), gain: 0.9, delimits: true}
	dashes     = &separator{name: "dash", cut: atPattern(` +[-–—=] `), gain: 0.7}
	counts     = &separator{name: "numbers", cut: atCounts, gain: 0.5, loss: 5}
	spaces     = &separator{name: "spaces", cut: atSpaces, words: true}
	delimiters = &separator{name: "any", cut: atPattern(`[\t;|,]`), gain: 0.2, loss: 0.6, words: true}
	numbered   = &separator{name: "numbered", cut: atPattern(`[\s,;]\(?\d{1,3}[.)]\s`), gain: 1.4, loss: 0.3, words: true}

	separators = []*separator{
		none, tabs, dashes, counts, spaces, delimiters, numbered,
		{name: "|", cut: atMark("|"), gain: 0.7, delimits: true},
		{name: ";", cut: atMark(";"), gain: 0.6, loss: 0.6, delimits: true},
		{name: ",", cut: atMark(","), gain: 0.5, loss: 0.6, delimits: true},
		{name: "gap", cut: atPattern(`[ \t]{2,}|\t`), gain: 0.65, loss: 1.5, delimits: true},
		{name: ":", cut: atMark(":"), gain: 0.55, loss: 0.9, pairs: true},
		{name: "hyphen", cut: atPattern(` ?[–—] ?| - |- | -`), gain: 0.55, loss: 0.9, pairs: true},
		{name: "brackets", cut: atBrackets, gain: 0.45, loss: 0.8, pairs: true},
	}
)

const (
	// marks are what people part a word from its clue with, beside the usual separators.
	marks        = `/\~>#@^+$=_*•→⇒↔`
	maxMarkBytes = 8
)

// ownMark finds a run of marks between two texts, such as "////" or "->". A lone hyphen or full stop is none.
var ownMark = regexp.MustCompile(strings.ReplaceAll(
	`[\pL\pM\pN)\]?!.] *([-–—.:MARKS]{2,8}|[MARKS]|-) *[\pL\pN(\[¿¡"]`, "MARKS", strings.ReplaceAll(regexp.QuoteMeta(marks), `\*`, "")))

// separatorNamed returns one of the separators, or one for a mark of the writer's own.
func separatorNamed(name string) *separator {
	if i := slices.IndexFunc(separators, func(s *separator) bool { return s.name == name }); i >= 0 {
		return separators[i]
	}
	if len(name) > maxMarkBytes || strings.ContainsFunc(name, unicode.IsLetter) || !utf8.ValidString(name) {
		return nil
	}
	own := &separator{name: name, cut: atMark(name), gain: 0.65, loss: 1}
	switch name {
	case "-": // never taken unasked, since "mother-in-law" is a word
		own.gain, own.loss, own.pairs = -0.15, 5, true
	case "/", "_", "+", "#":
		own.gain = 0.4
	}
	return own
}

// separatorsIn returns the usual separators, and the marks that several lines share.
func separatorsIn(rows []format.Row) []*separator {
	const mostMarks = 3
	all, lines := slices.Clone(separators), map[string]int{}
	for _, row := range rows[:min(len(rows), topRows)] {
		if match := ownMark.FindStringSubmatch(row.Text); match != nil && !strings.Contains(match[0], " # ") { // or it is a comment
			if lines[match[1]]++; lines[match[1]] == 2 && len(all) < len(separators)+mostMarks && separatorNamed(match[1]) != nil {
				all = append(all, separatorNamed(match[1]))
			}
		}
	}
	return all
}

// cells returns a row's cells, without padding or a spreadsheet's quotes.
func (s *separator) cells(row format.Row, most int) []string {
	if row.Cells != nil {
		return row.Cells
	}
	cells := s.cut(row.Text, most)
	for i, cell := range cells {
		cells[i] = strings.TrimSpace(cell)
	}
	if last := len(cells) - 1; last == 0 {
		cells[0], _, _ = strings.Cut(unquoted(cells[0]), " # ")
	} else if !strings.Contains(cells[last], "&") { // as in "&nbsp;"
		cells[last] = strings.TrimRightFunc(cells[last], format.IsPadding)
	}
	return cells
}

func unquoted(line string) string {
	if !strings.Contains(line, "&") {
		line = strings.TrimFunc(line, format.IsPadding)
	}
	if strings.HasPrefix(line, `"`) {
		if cells, valid := format.QuotedCells(line, ','); valid && len(cells) == 1 {
			return cells[0]
		}
	}
	return line
}

func atMark(mark string) func(string, int) []string {
	delimiter, size := utf8.DecodeRuneInString(mark)
	return func(line string, most int) []string {
		if mark == "|" && len(line) > 1 && line[0] == '|' && strings.HasSuffix(line, "|") {
			line = line[1 : len(line)-1]
		}
		if size == len(mark) && strings.Contains(line, `"`) {
			if cells, valid := format.QuotedCells(line, delimiter); valid && (most < 0 || len(cells) <= most || !strings.HasSuffix(line, `"`)) {
				if most > 0 && len(cells) > most && strings.Contains(line, mark+` `) {
					return append(cells[:most-1], strings.Join(cells[most-1:], mark+" "))
				}
				return cells
			}
		}
		cells := strings.SplitN(line, mark, most)
		if len(cells) > 1 && (mark == "/" && isFormOf(cells[0], cells[1]) || mark == "|" && separableVerb.MatchString(cells[0]+mark+cells[1])) {
			return []string{line} // "colour/color" is one word
		}
		return cells
	}
}

func atPattern(pattern string) func(string, int) []string {
	separator := regexp.MustCompile(pattern)
	return func(line string, most int) []string {
		return separator.Split(unquoted(line), most)
	}
}

var (
	trailingCounts = regexp.MustCompile(`(?:\s+\(?\d[\d.,]*(?:%|[eE]-\d+)?\)?){1,4}$`)
	endInBrackets  = regexp.MustCompile(`^([^()]+?) \(((?:[^()]|\([^()]*\))*)\)$`)
)

func atCounts(line string, _ int) []string {
	if line = unquoted(line); strings.ContainsAny(line[max(len(line)-2, 0):], "0123456789") {
		if at := trailingCounts.FindStringIndex(line); at != nil {
			return append([]string{line[:at[0]]}, strings.Fields(line[at[0]:])...)
		}
	}
	return []string{line}
}

func atBrackets(line string, _ int) []string {
	if line = unquoted(line); strings.HasSuffix(line, ")") {
		if match := endInBrackets.FindStringSubmatch(line); match != nil {
			return match[1:]
		}
	}
	return []string{line}
}

// atSpaces returns the words of a sentence, without the marks around them.
func atSpaces(line string, _ int) []string {
	words := strings.FieldsFunc(withoutMarkup(line), format.IsPadding)
	for i, word := range words {
		words[i] = strings.Trim(word, `.:!?¡¿…"“”„«»()-–—`)
	}
	return append(words, "")[:max(len(words), 1)]
}
