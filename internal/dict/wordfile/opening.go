package wordfile

import (
	"slices"
	"strings"

	"hangmand/internal/dict/wordfile/column"
	"hangmand/internal/dict/wordfile/format"
)

const (
	maxTitleRows = 10 // how far down a header is looked for
	shortList    = 3  // so many bare words in a row are a list, and no titles
)

// An opening is what stands above a table's entries: titles, and then perhaps a header.
type opening struct {
	through  int // how many of the sampled rows it takes
	names    []string
	evidence float64 // above 0 if it is likelier than none
}

// certain is the evidence of an opening that cannot be entries.
const certain = 0.9

// openings returns the candidates for a grid that has none yet.
func (g *grid) openings(opts Options) []opening {
	if g.Names != nil {
		return []opening{{names: g.Names}}
	}
	first := count(opts.Split == SplitTitle && len(g.cells) > 1)
	all := []opening{{through: first}}
	if g.separator.words {
		return append(all, g.titles(first))
	}
	var header opening
	for i := first; i < min(len(g.cells), maxTitleRows+1); i++ {
		if h := g.headerAt(i, first); h.names != nil && (header.names == nil || h.evidence > header.evidence) {
			header = h
		}
	}
	if header.evidence >= certain || header.names != nil && opts.Split != SplitLines && !g.Exact {
		all = append(all, header)
	}
	if opts.Split != SplitLines && !g.Exact && header.evidence <= 0 {
		all = append(all, g.titles(first))
	}
	return all
}

// headerAt scores a row as the names of the columns. It has no names if it cannot be that.
func (g *grid) headerAt(i, first int) opening {
	names := slices.Clone(g.cells[i][:min(len(g.cells[i]), maxColumns)])
	for at, name := range names {
		names[at] = withoutMarkup(name)
	}
	known := namesEvidence(names)
	// Where a blank row sets them apart, titles such as a class and its teacher need only be narrower.
	widest := 1
	if i > 0 && g.body[i-1].Line+1 < g.body[i].Line {
		widest = max(filled(names)-1+count(known >= certain), 1)
	}
	switch {
	case g.Named && i == 0:
		return opening{through: 1, names: names, evidence: 2}
	case filled(names) < 2 || g.body[i].Kind == format.Item || slices.ContainsFunc(g.cells[min(first, i):i], func(above []string) bool { return filled(above) > widest }):
		return opening{}
	}
	below := g.cells[i+1 : min(len(g.cells), i+topRows)]
	if len(below) == 0 && (known < certain || slices.ContainsFunc(names, isUnknown)) {
		return opening{}
	}
	if len(below) == 0 {
		known += 2 // a form that was never filled in
	}
	return opening{through: i + 1, names: names, evidence: known + contrast(names, below) - 0.25 - 0.1*float64(count(i > first))}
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
			long = 0.5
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
func contrast(names []string, below [][]string) float64 {
	profiles, score := profilesOf(below), 0.0
	capitals := len(below) >= 3
	for at, p := range profiles {
		name := cellAt(names, at)
		role := column.RoleOf(name)
		aboveSmall := hasCapital(name) && p.capitals == 0
		switch {
		case name == "" || len(p.cells) == 0:
			continue
		case role == column.Unknown && slices.Contains(p.cells, name):
			return -1
		case role == column.Language && !slices.ContainsFunc(p.cells, func(cell string) bool { return column.LanguageNamed(cell) == nil }):
			return -2 // a list of languages
		case p.isNumbers() && len(below) >= 2 && strings.Count(name, " ") < 2:
			score = max(score, 0.6)
		case aboveSmall && len(below) >= 2 && (role == column.Word || role == column.Answer) && (isPhrase(name) || len(names) > 2):
			score = max(score, 0.7)
		}
		capitals = capitals && (aboveSmall || isAllCapitals(name) && !slices.ContainsFunc(p.cells, isAllCapitals))
	}
	if capitals {
		return max(score, 0.8)
	}
	return score + shapeEvidence(names, below, profiles)
}

// shapeEvidence favors a header above a wide table, and doubts one above a grid of words.
func shapeEvidence(names []string, below [][]string, profiles []profile) float64 {
	switch {
	case filled(names) <= 2 || len(profiles) <= 1:
		return 0
	case columnsDiffer(below, profiles):
		return 0.3
	}
	return -0.45
}

func isAllCapitals(text string) bool { return hasCapital(text) && text == strings.ToUpper(text) }

// titles scores the first few lines as titles, by how unlike the rest they are.
func (g *grid) titles(first int) opening {
	const mostTitles, fewestEntries = 4, 2
	best := opening{through: first + 1, evidence: -1}
	for through := first + 1; through <= min(first+mostTitles, len(g.cells)-1); through++ {
		look, oddness := lookOf(g.body[through:], g.cells[through:], 0.98), 3
		for i := first; i < through; i++ {
			signs := look.oddness(g.body[i], g.cells[i]) * count(len(g.cells)-through >= fewestEntries)
			if name := firstFilled(g.cells[i]); filled(g.cells[i]) == 1 && isLoneHeader(name) && (i == first || hasCapital(name)) {
				signs, oddness = 3, 3*min(oddness, 1) // and any odd line above it is a title
			}
			oddness = min(oddness, signs)
		}
		if next := g.body[through:]; len(next) > 1 && next[0].Line > g.body[through-1].Line+1 && next[1].Line == next[0].Line+1 && (through == 1 || oddness > 0) {
			oddness++ // a blank line sets them apart
		}
		// One sign is not enough, at two the reader is unsure, and at three it is sure.
		if evidence := []float64{-1, -0.25, 0.15, 0.5, 0.5}[oddness]; evidence >= best.evidence && oddness > 0 {
			best = opening{through: through, evidence: evidence}
		}
	}
	best.through = min(best.through, len(g.cells))
	return best
}

// isLoneHeader reports a line that only says "Word", or "word count" with a space between the names.
func isLoneHeader(text string) bool {
	first, second, pair := strings.Cut(text, " ")
	next := column.RoleOf(second)
	return column.RoleOf(first) == column.Word && (!pair || next == column.Other || next == column.Category)
}

func isUnknown(name string) bool { return name != "" && column.RoleOf(name) == column.Unknown }

// namesRoles reports a header that says what its columns are for.
func (o opening) namesRoles() bool {
	return slices.ContainsFunc(o.names, func(name string) bool { return column.RoleOf(name) != column.Unknown })
}

// endsInText reports a last column in which a person may type commas with no quotes around them.
func (o opening) endsInText() bool {
	last := cellAt(o.names, len(o.names)-1)
	return last != "" && column.RoleOf(last) != column.Word && column.RoleOf(last) != column.Answer
}

// sideBySide finds lists that stand side by side, by their names, which come again: "Word, Clue, Word, Clue"
// or "Week 1, Week 2". It returns the column at which each starts, and how wide they all are.
func sideBySide(names []string) (starts []int, width int) {
	stems := make([]string, len(names))
	for at, name := range names {
		stems[at] = strings.TrimRight(name, "0123456789 ")
	}
	start := slices.IndexFunc(stems, func(stem string) bool { return stem != "" })
	if start < 0 {
		return nil, 0
	}
	width = slices.Index(stems[start+1:], stems[start]) + 1
	for width > 1 && stems[start+width-1] == "" {
		width--
	}
	for at := start; at < len(stems); at++ {
		if names[at] == "" {
			continue
		}
		if width == 0 || !slices.Equal(stems[start:start+width], stems[at:min(at+width, len(stems))]) {
			return nil, 0
		}
		starts, at = append(starts, at), at+width-1
	}
	// "taxi, taxi" is no header.
	if role := column.RoleOf(stems[start]); width == 1 && (names[start] == stems[start] && role != column.Word) || width > 1 && !(opening{names: names}).namesRoles() {
		return nil, 0
	}
	return starts, width
}
