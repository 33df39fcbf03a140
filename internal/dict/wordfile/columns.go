package wordfile

import (
	"slices"
	"strings"

	"hangmand/internal/dict/wordfile/column"
	"hangmand/internal/lang"
)

// What columns may hold beside an index.
const (
	noColumn    = -1 // as the word's column, it makes every cell a word
	groupColumn = -2
	undecided   = -3
)

// columns says which of a table's columns hold what.
type columns struct {
	word, clue, category, also int

	// One JSON object may say "hint" where the next says "clue". These columns stand in for an empty cell.
	spareWords, spareClues []int
}

var unasked = columns{word: undecided, clue: undecided, category: undecided}

func (c columns) isFree(at int) bool { return at != c.word && at != c.clue && at != c.category }

func (g *grid) role(at int) column.Role { return column.RoleOf(cellAt(g.names, at)) }

// asWords is how much a column's name speaks for its holding the words.
var asWords = map[column.Role]float64{
	column.Word: 1.5, column.Answer: 0.8, column.Language: 0.25, column.Clue: -1, column.Category: -1, column.Also: -1, column.Other: -1,
}

// wordColumns scores each column as the one with the words: by its name, by how its cells look, and by its place.
func (g *grid) wordColumns(fit float64) (all []reading) {
	const later = -0.35 // a later column must look much more like words than the first
	wanted, _ := lang.Get(g.opts.Language)
	place, best, several := 0.0, 0.0, countOf(g.profiles, func(p profile) bool { return len(p.cells) > 0 }) > 1
	for at, p := range g.profiles {
		prior := asWords[g.role(at)] + place + 2*float64(count(g.role(at) == column.Language && wanted != nil && column.LanguageNamed(g.names[at]) == wanted))
		if prior >= 0 && !p.isNoText() && p.mean(p.repeats) < 0.6 && len(p.cells)*2 > len(g.body) {
			place = later
		}
		if len(p.cells) > 0 {
			looks := p.wordness/float64(len(g.body)) - 0.6*p.mean(p.repeats)*float64(count(several && g.role(at) != column.Word))
			all, best = append(all, reading{g, at, fit + looks + prior}), max(best, prior)
		}
	}
	for i := range all { // names choose among the columns, and do not make a header likelier a second time
		all[i].score -= best
	}
	return all
}

// around chooses the other columns, once that of the words is known.
func (g *grid) around(asked columns) columns {
	c, word := asked, asked.word
	if c.category == undecided && g.separator == lists {
		c.category = 0
	} else if c.category == undecided {
		c.category = append(g.named(c, column.Category), groupColumn)[0]
		if c.category == word || c.category == asked.clue {
			c.category = noColumn
		}
	}
	if c.clue == undecided {
		c.clue = g.clueColumn(c)
	}
	c.also = append(g.named(c, column.Also), noColumn)[0]
	if g.Exact && g.opts.Word == nil && asked.clue == undecided {
		c.spareWords, c.spareClues = g.named(c, column.Word, column.Answer), g.named(c, column.Clue)
	}
	// A typist lines the clues up with as many tabs as it takes.
	if g.separator == tabs && c.clue > word && asked.clue == undecided && (g.wideRows == 0 && g.names == nil || c.clue == len(g.names)-1) {
		c.spareClues = slices.DeleteFunc(g.named(c, column.Unknown), func(at int) bool { return at < c.clue || g.profiles[at].isNumbers() })
	}
	return c
}

func (g *grid) clueColumn(c columns) int {
	if c.word == noColumn {
		return noColumn
	}
	answers := slices.DeleteFunc(g.named(c, column.Word, column.Answer), func(at int) bool { return !g.answers(at, c.word) })
	candidates, labels := append(g.named(c, column.Clue, column.Language), answers...), []int{}
	for _, at := range g.named(c, column.Unknown) {
		p := g.profiles[at]
		// Numbers are counts, unless they follow a word whose every cell is meant, as in ["moon", "1969"].
		switch counts := p.isNumbers() && (at != c.word+1 || !g.Exact && g.opts.Split != SplitLines); {
		case counts || p.isPointers() || g.role(c.word) == column.Word && g.spellsOut(at, c.word) || len(p.cells) == 0 && len(g.sample) == g.length:
		case !p.isLabels():
			candidates = append(candidates, at)
		case len(g.names) <= 2: // "cat, animal" has a clue, but under a wider header labels are only labels
			labels = append(labels, at)
		}
	}
	if g.separator != none && len(g.profiles) < 2 { // a line that was not sampled may yet have a clue
		labels = append(labels, 1)
	}
	return slices.Concat(candidates, labels, []int{noColumn})[0]
}

// answers reports a second column of words that is the clue: it is named an answer, the two were swapped, or it is in another language.
func (g *grid) answers(at, word int) bool {
	isAnswer := g.role(word) == column.Word && g.role(at) == column.Answer && !g.Exact && !g.spellsOut(at, word)
	return isAnswer || g.opts.Word != nil && g.role(word) != column.Word || column.LanguageNamed(g.names[at]) != nil
}

// spellsOut reports a column that would give the words away, such as their plurals or their misspellings.
func (g *grid) spellsOut(at, word int) bool {
	alike := countOf(g.body, func(r row) bool {
		return len(r.cell(at)) > 2 && (strings.HasPrefix(r.cell(word), r.cell(at)) || isSpelledLike(r.cell(word), r.cell(at)))
	})
	return alike*3 > len(profileOf(g.body, at).cells)*2
}

// named returns the free columns whose names have one of the roles, in the order of the roles.
func (g *grid) named(c columns, roles ...column.Role) (found []int) {
	for _, role := range roles {
		for at := range max(len(g.profiles), len(g.names)*count(role != column.Unknown)) {
			if c.isFree(at) && g.role(at) == role {
				found = append(found, at)
			}
		}
	}
	return found
}
