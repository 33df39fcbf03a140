package wordfile

import (
	"slices"

	"hangmand/internal/lang"
)

// What a choice may hold beside a column's index.
const (
	noColumn    = -1 // as the word's column, it makes every cell a word
	groupColumn = -2
	undecided   = -3
)

// A choice says which of a table's columns hold what.
type choice struct {
	word, clue, category, also int

	// One JSON object may say "hint" where the next says "clue". These columns stand in for an empty cell.
	spareWords, spareClues []int
}

// A chooser fills in what the options left undecided. A column's name counts
// first, and then what its cells look like.
type chooser struct {
	choice
	table    *table
	roles    []role
	profiles []profile
	opts     Options
}

// choose picks the columns of a surveyed table, whatever format it came from.
func (t *table) choose(asked choice, opts Options, notices *notices) choice {
	c := chooser{choice: asked, table: t, profiles: t.profiles(), opts: opts}
	for column := range t.width {
		c.roles = append(c.roles, roleOf(t.name(column)))
	}
	if c.word == undecided {
		c.word = c.chooseWord(notices)
	}
	if c.category == undecided {
		c.category = c.named(categoryRole)
		if c.category == noColumn && t.hasGroups {
			c.category = groupColumn
		}
	}
	if c.clue == undecided {
		c.clue = c.chooseClue()
	}
	c.also = c.named(alsoRole)
	if t.exact && asked.word == undecided && asked.clue == undecided {
		c.spareWords, c.spareClues = c.allNamed(wordRole, answerRole), c.allNamed(clueRole)
	}
	if asked.word == undecided && !t.exact && c.word != noColumn && c.role(c.word) != wordRole && c.leavesNumbersOut() {
		notices.add(numbersNotice)
	}
	return c.choice
}

func (c *chooser) chooseWord(notices *notices) int {
	switch t := c.table; {
	case t.width == 0:
		return noColumn
	case t.shape == inColumns || c.clue != undecided && c.clue != noColumn:
	case t.shape == allWords:
		return noColumn
	case !t.columnsDiffer(c.profiles):
		notices.add(cellsNotice)
		return noColumn
	}
	if asked, given := lang.Get(c.opts.Language); given {
		for column, r := range c.roles {
			if r == languageRole && c.isFree(column) && languageNamed(c.table.name(column)) == asked {
				return column
			}
		}
	}
	if column := c.named(wordRole, answerRole, languageRole); column != noColumn {
		return column
	}
	// Labels may come first, as in "A1, Hund, dog", but only where two other columns are left.
	if varied := c.unnamed(true); len(varied) >= 2 || len(varied) == 1 && c.named(clueRole) != noColumn {
		return varied[0]
	}
	return slices.Concat(c.unnamed(false), c.free(), []int{noColumn})[0]
}

func (c *chooser) chooseClue() int {
	if c.word == noColumn {
		return noColumn
	}
	if column := c.named(clueRole, languageRole); column != noColumn {
		return column
	}
	// A second column of words is the clue if the two were swapped, or if it is in another language.
	if column := c.named(wordRole, answerRole); column != noColumn && (c.opts.Word != nil && c.role(c.word) != wordRole || languageNamed(c.table.name(column)) != nil) {
		return column
	}
	candidates := c.unnamed(true)
	if len(c.table.names) <= 2 { // "cat, animal" has a clue, but under a wider header labels are only labels
		candidates = append(candidates, c.unnamed(false)...)
	}
	return append(candidates, noColumn)[0]
}

func (c *chooser) role(column int) role { return roleOf(c.table.name(column)) }

// isFree reports a column that has not been chosen for anything.
func (c *chooser) isFree(column int) bool {
	return column != c.word && column != c.clue && column != c.category
}

func (c *chooser) free() []int {
	var free []int
	for column := range c.roles {
		if c.isFree(column) {
			free = append(free, column)
		}
	}
	return free
}

func (c *chooser) named(wanted ...role) int { return append(c.allNamed(wanted...), noColumn)[0] }

// allNamed returns the free columns whose names have one of the roles, in the order of the roles.
func (c *chooser) allNamed(wanted ...role) []int {
	var columns []int
	for _, r := range wanted {
		for _, column := range c.free() {
			if c.roles[column] == r {
				columns = append(columns, column)
			}
		}
	}
	return columns
}

// unnamed returns the free columns of text whose names say nothing.
func (c *chooser) unnamed(varied bool) []int {
	return slices.DeleteFunc(c.free(), func(column int) bool {
		p := c.profiles[column]
		empty := p.filled == 0 && len(c.table.sample) == c.table.length // a larger table may have cells that were not sampled
		// Numbers are counts, unless they follow a word whose every cell is meant, as in ["moon", "1969"].
		numbers := p.isNumbers() && (c.word < 0 || column != c.word+1 || !c.table.exact && c.opts.Split != SplitLines)
		return c.roles[column] != unknownRole || empty || numbers || p.isPointers() || varied && p.isLabels()
	})
}

func (c *chooser) leavesNumbersOut() bool {
	return slices.ContainsFunc(c.free(), func(column int) bool { return c.roles[column] == unknownRole && c.profiles[column].isNumbers() })
}
