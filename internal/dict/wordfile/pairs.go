package wordfile

import (
	"slices"
	"strings"

	"hangmand/internal/dict/wordfile/format"
)

// pairsIn cuts a line such as "1. cat - a pet  2. dog - it barks" into its words and their clues. It returns at least one.
func pairsIn(r row) [][]string {
	if r.Kind == format.Item { // a later number starts an entry only if the line has one too, unlike "am 24. Dezember"
		if entries := numbered.cut(r.Text, -1); len(entries) > 1 {
			return cutEach(entries, 2, dashes, colons, hyphens)
		}
	}
	for _, between := range []*separator{gaps, delimiters} {
		pairs := cutEach(between.cut(r.Text, -1), 3, dashes)
		if len(pairs) > 1 && !slices.ContainsFunc(pairs, func(pair []string) bool { return len(pair) != 2 }) {
			return pairs
		}
	}
	if r.Kind == format.Item {
		return cutEach([]string{r.Text}, 2, dashes, colons)
	}
	return cutEach([]string{r.Text}, 2, dashes)
}

// cutEach cuts every entry at the first of the separators that it has.
func cutEach(entries []string, most int, within ...*separator) [][]string {
	cut := make([][]string, len(entries))
	for i, entry := range entries {
		for _, s := range within {
			if cut[i] = s.cells(row{Row: format.Row{Text: entry}}, most); len(cut[i]) > 1 {
				break
			}
		}
	}
	return cut
}

// shareLines reports that most entries share their line with another, which is no label ("opposite - sad"), formula or span of years.
func shareLines(rows []row) bool {
	alone, seconds := 0, map[string]bool{}
	for _, r := range rows {
		if pairs := pairsIn(r); len(pairs) > 1 && filled(pairs[1]) == 2 && len(pairs[1][0]) > 1 && !isNumber(pairs[1][0]) {
			alone += count(seconds[pairs[1][0]])
			seconds[pairs[1][0]] = true
		} else {
			alone += count(filled(r.Cells) > 1 && r.Kind != format.Item)
		}
	}
	return len(seconds) > alone
}

// eachPair yields a row for each pair on a line, and reports whether to go on.
func eachPair(r row, yield func(row) bool) bool {
	for _, pair := range pairsIn(r) {
		if r.Text, r.Cells = strings.Join(pair, " - "), pair; !yield(r) {
			return false
		}
	}
	return true
}
