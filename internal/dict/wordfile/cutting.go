package wordfile

import (
	"iter"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"hangmand/internal/dict/wordfile/format"
)

func (s *separator) cutAll(rows []row, most int) (cut []row) {
	for r := range s.fold(slices.Values(rows), 0) {
		r.Cells = s.cells(r, most)
		cut = append(cut, r)
	}
	return cut
}

// fold joins each line with the one just below, where that holds its clue. The first few are titles.
func (s *separator) fold(rows iter.Seq[row], titles int) iter.Seq[row] {
	if s != nextLine {
		return rows
	}
	return func(yield func(row) bool) {
		word, seen := row{}, 0
		for r := range rows {
			if seen += count(r.Kind < format.Heading); r.Kind == format.Comment {
				word, r = r, word // it does not part the two
			} else if seen > titles+1 && word.Text != "" && word.Kind < format.Heading && r.Kind < format.Heading && !r.opens {
				word.Cells, r = []string{unquoted(word.Text), unquoted(r.Text)}, row{}
			}
			if word.Text != "" && !yield(word) {
				return
			}
			word = r
		}
		if word.Text != "" {
			yield(word)
		}
	}
}

// cells returns a row's cells, without padding or a spreadsheet's quotes.
func (s *separator) cells(r row, most int) []string {
	if r.Cells != nil {
		return r.Cells
	}
	if s == manyPairs { // the first pair stands for its line, until the lines are judged
		return pairsIn(r)[0]
	}
	cells := s.cut(r.Text, most)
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
		isInWord := len(cells) > 1 && (mark == "/" || mark == "|") && separableVerb.MatchString(cells[0]+mark+cells[1])
		if isInWord || len(cells) > 1 && mark == "/" && (isEnding(cells[0], cells[1]) || isSpelledLike(cells[0], cells[1])) {
			return []string{line} // "auf/hören" and "colour/color" are one word each
		}
		return cells
	}
}

func atPattern(pattern string) func(string, int) []string {
	separator := regexp.MustCompile(pattern)
	return func(line string, most int) []string { return separator.Split(unquoted(line), most) }
}

// atGroups cuts a line into what the groups of a pattern match.
func atGroups(pattern string) func(string, int) []string {
	whole := regexp.MustCompile(pattern)
	return func(line string, _ int) []string {
		if match := whole.FindStringSubmatch(unquoted(line)); match != nil {
			return slices.DeleteFunc(match[1:], func(cell string) bool { return cell == "" })
		}
		return []string{line}
	}
}

// atLabel cuts "Pets: cat, dog, hen" into a category and its words. A label with a capital tells it from a word and its synonyms.
func atLabel(line string, _ int) []string {
	label, words, _ := strings.Cut(unquoted(line), ":")
	if cells := delimiters.cut(words, -1); len(cells) > 1 && hasCapital(label) {
		return append([]string{label}, cells...)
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
