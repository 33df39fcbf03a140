package wordfile

import (
	"cmp"
	"slices"
	"strings"

	"hangmand/internal/dict/wordfile/column"
	"hangmand/internal/dict/wordfile/format"
)

const (
	maxTitleRows = 10  // how far down a header is looked for
	shortList    = 3   // so many bare words in a row are a list, and no titles
	certain      = 0.9 // the evidence of a header that cannot be an entry
)

// A header is the row that names a table's columns. Any lines above it are titles.
type header struct {
	through  int // how many of the sampled rows it takes, with those
	names    []string
	evidence float64 // above 0 if it is likelier than none
}

// headers returns the candidates: none at all, and the likeliest row if it has a chance.
func (t *table) headers(rows []row, sep *separator) []header {
	if t.Names != nil {
		return []header{{names: t.Names}}
	}
	first := count(t.opts.Split == SplitTitle && len(rows) > 1)
	if sep == nextLine { // a title would put every pair out of step
		return []header{{through: first}, {through: first + 1, evidence: -0.05}}
	}
	best := header{evidence: -1.5 * clearLead}
	for i := first; i < min(len(rows), maxTitleRows+1) && !sep.words; i++ {
		if h := t.headerAt(rows[first:], i-first); h.names != nil && h.evidence > best.evidence {
			best, best.through = h, i+1
		}
	}
	if best.evidence >= certain || best.names != nil && !t.takenAsWritten() {
		return []header{{through: first}, best}
	}
	return []header{{through: first}}
}

// headerAt scores a row as the names of the columns. It has no names if it cannot be that.
func (t *table) headerAt(rows []row, i int) header {
	names := slices.Clone(rows[i].Cells[:min(len(rows[i].Cells), maxColumns)])
	for at, name := range names {
		names[at] = withoutMarkup(name)
	}
	known, below := namesEvidence(names), rows[i+1:min(len(rows), i+topRows)]
	// Where a blank row sets them apart, titles such as a class and its teacher need only be narrower.
	widest := max(count(rows[i].opens)*(filled(rows[i].Cells)-1+count(known >= certain)), 1)
	switch {
	case t.Named && i == 0 && t.opts.Split != SplitTitle:
		return header{names: names, evidence: 2}
	case filled(rows[i].Cells) < 2 || rows[i].Kind == format.Item || slices.ContainsFunc(rows[:i], func(above row) bool { return filled(above.Cells) > widest }):
	case len(below) > 0:
		return header{names: names, evidence: known + contrast(names, below) - 0.25 - 0.1*float64(count(i > 0))}
	case known >= certain && !slices.ContainsFunc(names, isUnknown): // a form that was never filled in
		return header{names: names, evidence: 3}
	}
	return header{}
}

// isHeader also knows a header that comes again, and a second one just below the first.
func (h header) isHeader(r row, index int) bool {
	isBold := filled(r.Cells) > 2 && countOf(r.Cells, func(cell string) bool { return strings.HasPrefix(cell, "**") }) == filled(r.Cells)
	return index == h.through-1 || index == h.through && (isBold || namesEvidence(r.Cells) >= certain && column.LanguageNamed(r.first()) != nil) ||
		slices.EqualFunc(r.Cells, h.names, func(cell, name string) bool { return strings.EqualFold(strings.Trim(cell, "*"), name) })
}

var roleEvidence = map[column.Role]float64{
	column.Word: 0.6, column.Clue: 0.6, column.Answer: 0.35, column.Category: 0.4, column.Also: 0.3, column.Other: 0.3, column.Language: 0.6,
}

// namesEvidence scores a row by what it says.
func namesEvidence(names []string) float64 {
	if starts, _ := sideBySide(names); len(starts) > 1 {
		return 0.7
	}
	score, unknown, long := 0.0, 0.0, 0.0
	seen := map[column.Role]bool{}
	for _, name := range names {
		switch role := column.RoleOf(name); {
		case name == "":
		case isNumber(name):
			score--
		case role == column.Unknown && strings.Count(name, " ") >= 2:
			long = min(0.5, 2/float64(len(names)))
		case role == column.Unknown:
			unknown += 0.1
		case role == column.Language && len(name) == len("de"): // which may be a word
			score += 0.3
		case seen[role] && len(names) == 2 && role != column.Language && column.LanguageNamed(name) == nil: // "question, Frage"
			score -= 0.5
		default:
			score, seen[role] = score+roleEvidence[role], true
		}
	}
	return score - min(unknown, 0.3) - long
}

// contrast scores a row by how it differs from those below.
func contrast(names []string, below []row) float64 {
	profiles, score := profilesOf(below), 0.0
	capitals := len(below) >= 3
	for at, p := range profiles {
		name := cellAt(names, at)
		role := column.RoleOf(name)
		aboveSmall := hasCapital(name) && p.capitals == 0
		switch {
		case name == "", len(p.cells) == 0:
			continue
		case role == column.Unknown && slices.Contains(p.cells, name):
			return -1
		case role == column.Language && !slices.ContainsFunc(p.cells, func(cell string) bool { return column.LanguageNamed(cell) == nil }):
			return -2 // a list of languages
		case len(below) >= 2 && p.isNoText() && strings.Count(name, " ") < 2 && !pointer.MatchString(name):
			score = max(score, 0.6)
		case aboveSmall && len(below) >= 2 && role.NamesWords() && (isPhrase(name) || len(names) > 2):
			score = max(score, 0.7)
		}
		capitals = capitals && (aboveSmall || isAllCapitals(name) && !slices.ContainsFunc(p.cells, isAllCapitals))
	}
	if capitals {
		return max(score, 0.8)
	}
	// A wide table mostly has a header, and a grid of words none.
	isWide := min(len(profiles)+1, filled(names)) > 2
	return score + 0.75*float64(count(isWide && columnsDiffer(below, profiles))) - 0.45*float64(count(isWide))
}

func isAllCapitals(text string) bool { return hasCapital(text) && text == strings.ToUpper(text) }

// isLoneHeader reports a line that only says "Word", or "word count" with a space between the names.
func isLoneHeader(text string) bool {
	first, second, pair := strings.Cut(text, " ")
	next := column.RoleOf(second)
	return column.RoleOf(first) == column.Word && (!pair || next == column.Other || next == column.Category)
}

func isUnknown(name string) bool { return name != "" && column.RoleOf(name) == column.Unknown }

// namesRoles reports a header that says what its columns are for.
func (h header) namesRoles() bool {
	return slices.ContainsFunc(h.names, func(name string) bool { return column.RoleOf(name) != column.Unknown })
}

func stem(name string) string { return strings.TrimRight(name, "0123456789 ") }

// sideBySide finds lists that stand side by side, by their names, which come again: "Word, Clue, Word, Clue"
// or "Week 1, Week 2". It returns the column at which each starts, and how wide they all are.
func sideBySide(names []string) (starts []int, width int) {
	first := cmp.Or(names...)
	for at, name := range names {
		if name != "" && stem(name) == stem(first) {
			starts = append(starts, at)
		}
	}
	if len(starts) < 2 {
		return nil, 0
	}
	width = filled(names[starts[0]:starts[1]])
	// "taxi, taxi" is no header.
	isNamed := width == 1 && (first != stem(first) || column.RoleOf(first) == column.Word) || width > 1 && header{names: names}.namesRoles()
	if !isNamed || filled(names) != width*len(starts) {
		return nil, 0
	}
	return starts, width
}
