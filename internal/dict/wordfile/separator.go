package wordfile

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"hangmand/internal/dict/wordfile/column"
)

// A separator parts a line into cells.
type separator struct {
	name string
	cut  func(line string, most int) []string // into at most so many cells, or with -1 all

	// A reading gains on each line that the separator cuts, and loses on each that lacks it.
	// Phrases have commas, so it takes half of the lines. They have no tabs, so one is enough.
	gain, loss float64
	proof      float64 // a further gain, if what it cuts off is plainly a clue

	delimits bool // spreadsheets write it, so its cells may all be words
	pairs    bool // it parts only a word from its clue
	words    bool // it parts only words from one another
}

var (
	none       = &separator{name: "none", cut: func(line string, _ int) []string { return []string{line} }}
	tabs       = &separator{name: "tab", cut: atMark("\t"), gain: 0.9, delimits: true}
	dashes     = &separator{name: "dash", cut: atPattern(` +[-–—=] `), gain: 0.7}
	spaces     = &separator{name: "spaces", cut: atSpaces, words: true}
	delimiters = &separator{name: "any", cut: atPattern(`[\t;|,]`), gain: 0.2, loss: 0.6, words: true}
	numbered   = &separator{name: "numbered", cut: atPattern(`[\s,;]\(?\d{1,3}[.)]\s`), gain: 1.4, loss: 0.3, words: true}
	gaps       = &separator{name: "gap", cut: atPattern(`[ \t]{2,}|\t`), gain: 0.65, loss: 1.5, delimits: true}
	manyPairs  = &separator{name: "pairs", cut: none.cut, gain: 1.3, loss: 0.1, pairs: true}
	colons     = &separator{name: ":", cut: atMark(":"), gain: 0.55, loss: 0.9, pairs: true}
	hyphens    = &separator{name: "hyphen", cut: atPattern(` ?[–—] ?| - |- | -`), gain: 0.55, loss: 0.9, pairs: true}
	lists      = &separator{name: "list", cut: atLabel, gain: 0.45, loss: 0.3, words: true}
	nextLine   = &separator{name: "line", cut: none.cut, gain: -0.9, loss: 2, proof: 0.9, pairs: true}

	separators = []*separator{
		none, tabs, dashes, spaces, delimiters, numbered,
		{name: "numbers", cut: atGroups(`^(.+?)((?:\s+\(?\d[\d.,]*(?:%|[eE]-\d+)?\)?){1,4})$`), gain: 0.5, loss: 5, pairs: true},
		{name: "|", cut: atMark("|"), gain: 0.7, delimits: true},
		{name: ";", cut: atMark(";"), gain: 0.6, loss: 0.6, delimits: true},
		{name: ",", cut: atMark(","), gain: 0.5, loss: 0.6, delimits: true},
		gaps, colons, hyphens, lists, nextLine, manyPairs,
		{name: "brackets", cut: atGroups(`^([^()]+?) \(((?:[^()]|\([^()]*\))*)\)$`), gain: 0.45, loss: 0.8, pairs: true},
		{name: "bold", cut: atGroups(`^\*\*([^*]+?):?\*\*[\s:=–—-]*(\S.*)$`), gain: 0.5, loss: 0.5, pairs: true},
		{name: "script", cut: atGroups(scriptChange), gain: 0.4, loss: 0.05, pairs: true},
		{name: "space", cut: atGroups(`^(\S+)\s+(\S.*)$`), gain: -0.8, loss: 1, proof: 0.65, pairs: true},
	}
)

const (
	// marks are what people part a word from its clue with, beside the usual separators.
	marks        = `/\~<>#@^+$=_*•→⇒↔`
	maxMarkBytes = 8
)

// scriptChange matches a text in Latin letters and one in any others, in either order, as in "apple яблоко".
var scriptChange = strings.NewReplacer("LATIN", `(\p{Latin}[\p{Latin}\PL]*?)`, "OTHER", `([^\PL\p{Latin}]\P{Latin}*?)`).Replace(`^LATIN[\s–—-]+OTHER$|^OTHER[\s–—-]+LATIN$`)

var firstSense = regexp.MustCompile(`\s\(?1[.)]\s`)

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
	case "-": // "mother-in-law" is a word
		own.gain, own.loss, own.proof, own.pairs = -0.15, 5, 0.25, true
	case "/", "_", "+", "#":
		own.gain = 0.4
	}
	return own
}

// separators returns those worth trying: the usual ones, and the marks that several lines share.
func (t *table) separators() []*separator {
	const mostMarks = 3
	switch {
	case t.hasCells || t.Exact:
		return []*separator{none}
	case t.opts.Separator != "":
		return []*separator{separatorNamed(t.opts.Separator)}
	case t.length == 1 && t.opts.Split != SplitLines && isRunOfWords(t.sample[0].Text):
		return []*separator{delimiters, numbered, lists, colons}
	case t.length == 1: // a mark on one line proves nothing
		return []*separator{none, tabs, dashes, colons, lists, spaces, numbered, manyPairs, separatorNamed(","), separatorNamed(";"), separatorNamed("|")}
	}
	all, lines := slices.Clone(separators), map[string]int{}
	for _, r := range t.sample[:min(t.length, topRows)] {
		if match := ownMark.FindStringSubmatch(r.Text); match != nil && !strings.Contains(match[0], " # ") { // or it is a comment
			if lines[match[1]]++; lines[match[1]] == 2 && len(all) < len(separators)+mostMarks && separatorNamed(match[1]) != nil {
				all = append(all, separatorNamed(match[1]))
			}
		}
	}
	return all
}

func isRunOfWords(line string) bool {
	cells := delimiters.cut(line, maxColumns)
	return len(cells) > 2 && slices.ContainsFunc(cells, isUnknown) && len(dashes.cut(line, 2)) == 1 && !strings.Contains(line, `"`)
}

// fitness scores the separator by the lines that have it and the lines that lack it.
func (s *separator) fitness(rows []row) float64 {
	cut, lacking := countOf(rows, func(r row) bool { return filled(r.Cells) > 1 }), countOf(rows, func(r row) bool { return len(r.Cells) == 1 })
	score := (s.gain*float64(cut) - s.loss*float64(lacking)) / float64(max(len(rows), 1))
	switch {
	case s == spaces && len(rows) == 1:
		return 0.3
	case s == spaces: // it wins only over lines that are too long to play
		return -0.75
	case s == numbered: // numbers that start after a word, as in "bank: 1. shore 2. lender", may be its senses
		score -= 0.85 * float64(countOf(rows, func(r row) bool { return firstSense.MatchString(r.Text) })) / float64(max(len(rows), 1))
	case s == manyPairs && !shareLines(rows):
		return -9
	case s.proof > 0 && cut > shortList && s.explains(profileOf(rows, 1), profileOf(rows, 0)):
		score += s.proof
	case s.loss == 0 && s != none, s == manyPairs:
		score += 1.25 * clearLead // one line is enough
	}
	return score
}

// explains reports translations, or sentences below bare words.
func (s *separator) explains(clues, words profile) bool {
	return clues.translates(words, true) || s == nextLine && clues.mean(clues.phrases)-words.mean(words.phrases) > 0.7 && clues.bytes > 5*words.bytes/2
}

// widths returns how many cells a line may be cut into.
func (t *table) widths(s *separator, h header, rows []row) []int {
	last := cellAt(h.names, len(h.names)-1)
	switch {
	case s == none || s == tabs || s.words:
	case s.pairs && (s != colons || slices.ContainsFunc(rows, func(r row) bool { return strings.Contains(r.Text, ": ") })): // "fig:Feige:3" is a table
		return []int{2}
	case s == dashes && h.names == nil && t.hasDashesInClues(rows):
		return []int{2}
	case last != "" && !column.RoleOf(last).NamesWords(): // a person may type commas in it
		return []int{len(h.names)}
	case h.names == nil && slices.ContainsFunc(rows, func(r row) bool { return filled(r.Cells) > 2 }):
		return []int{2, -1}
	}
	return []int{-1}
}

// mayCutPhrases reports everyday punctuation, which a spreadsheet's quotes do not vouch for.
func (s *separator) mayCutPhrases(rows []row) bool {
	return s.words || s.loss > 0 && !slices.ContainsFunc(rows, func(r row) bool { return strings.Contains(r.Text, s.name+`"`) })
}

// hasDashesInClues reports that a second dash makes no column. It comes after a comma or a gap, as in
// "Lincoln - president, 1861 - 1865", or "word - clue" was asked for, as the page's editor does.
func (t *table) hasDashesInClues(rows []row) bool {
	return t.opts.Separator != "" && cmp.Or(t.opts.Word, t.opts.Clue, t.opts.Category) == nil ||
		2*countOf(rows, func(r row) bool { return len(pairsIn(r)) > 1 }) > len(rows)
}
