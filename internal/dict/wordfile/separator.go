package wordfile

import (
	"regexp"
	"slices"
	"strings"
)

// A separator parts two cells. It may have several spellings, as a dash does.
type separator struct {
	spellings []string
	inPhrases bool // it is everyday punctuation too, so finding it proves little
}

var (
	tabs       = &separator{spellings: []string{"\t"}}
	dashes     = &separator{spellings: []string{" - ", " – ", " — ", " = "}}
	semicolons = &separator{spellings: []string{";"}, inPhrases: true}
	pipes      = &separator{spellings: []string{"|"}}
	commas     = &separator{spellings: []string{","}, inPhrases: true}
	colons     = &separator{spellings: []string{":"}, inPhrases: true}
	tightDash  = &separator{spellings: []string{"- ", " -", "—", "–"}, inPhrases: true}
	equals     = &separator{spellings: []string{"="}, inPhrases: true}
	delimiters = &separator{spellings: strings.Split(delimiterChars, "")}

	// columnSeparators are in order of precedence.
	columnSeparators = []*separator{tabs, dashes, semicolons, pipes, commas}

	// typedSeparators count only where most rows have them.
	typedSeparators = []*separator{colons, tightDash, equals}
)

// opensClue reports that the separator is the first in a row, and has something after it.
func (s *separator) opensClue(r row) bool {
	word, clue, _ := r.trimmed().cut(s)
	return clue.text != "" && word.separator() == nil
}

// chooseSeparator lets each row vote, so that a dash in one clue does not outrank
// the commas of a whole CSV file. It returns nil if the rows have no columns.
func (s *sheet) chooseSeparator() *separator {
	typed := typedSeparators
	if own := s.ownSeparator(); own != nil {
		typed = slices.Concat([]*separator{own}, typed)
	}
	votes, rows := map[*separator]int{}, 0
	for r := range s.rows {
		rows++
		votes[r.separator()]++
		for _, sep := range typed {
			if sep.opensClue(r) {
				votes[sep]++
			}
		}
	}
	for _, sep := range typed {
		if areMost(votes[sep], rows) && votes[sep] > votes[tabs]+votes[dashes] {
			return sep
		}
	}
	if votes[nil] == rows {
		return nil
	}
	winner := slices.MaxFunc(columnSeparators, func(a, b *separator) int { return votes[a] - votes[b] })
	if votes[tabs] > 0 && votes[winner]*2 <= rows {
		return tabs // phrases have commas, but never tabs
	}
	return winner
}

// symbols are what people part a word from its clue with, beside the usual separators.
const symbols = `/\~>#@^+$=:•→⇒↔`

// ownMark finds a run of symbols between two texts, such as "////" or "->", or else a gap of several spaces.
// It passes over what words and phrases have in them: a lone hyphen, full stop or ampersand.
var ownMark = regexp.MustCompile(strings.ReplaceAll(
	`[\pL\pM\pN)\]?!](?: *([-–—.SYMBOLS]{2,8}|[SYMBOLS]) *|(  ) *)[\pL\pN(\[¿¡"]`, "SYMBOLS", regexp.QuoteMeta(symbols)))

// ownSeparator returns a separator of the writer's own, if nearly every row at the top has it.
func (s *sheet) ownSeparator() *separator {
	top := s.top(rowsBelow)
	for _, candidate := range top[:min(len(top), 2)] { // the first row may be a title
		match := ownMark.FindStringSubmatch(candidate.bare)
		if match == nil || strings.Contains(match[0], " # ") || match[1] == ":" || match[1] == "=" { // a comment, or known already
			continue
		}
		own, sharing := &separator{spellings: []string{match[1] + match[2]}, inPhrases: len(match[1]) <= 1}, 0
		for _, r := range top {
			// "colour/color" is one word in two forms, not a word and its clue.
			if word, rest, _ := r.trimmed().cut(own); own.opensClue(r) && !isFormOf(word.value(), rest.value()) {
				sharing++
			}
		}
		if sharing >= 2 && sharing >= len(top)-len(top)/10 || sharing >= 4 && sharing == len(top)-1 {
			return own
		}
	}
	return nil
}
