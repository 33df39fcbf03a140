package wordfile

import (
	"strings"

	"hangmand/internal/dict/wordfile/format"
)

// A look is what the entries of a list have in common. A line that lacks it may be a title or a note.
type look struct {
	cut    bool // they have several cells
	marked bool // with bullets or numbers
	single bool // their words are not phrases
	small  bool // and have no capitals
}

// lookOf returns what a share of the rows have in common.
func lookOf(rows []format.Row, cells [][]string, share float64) look {
	var cut, marked, single, small int
	for i, row := range rows {
		word := firstFilled(cells[i])
		cut, marked = cut+count(filled(cells[i]) > 1), marked+count(row.Kind == format.Item)
		single, small = single+count(!isPhrase(word)), small+count(!hasCapital(word) && startsWithLetter(word))
	}
	most := func(some int) bool { return some > 0 && float64(some) >= share*float64(len(rows)) }
	return look{most(cut), most(marked), most(single), most(small)}
}

// isWorksheet reports numbered or bulleted entries among fewer lines that are all phrases.
// On a short sheet the title, headings and instructions are too many for lookOf to pass over.
func isWorksheet(rows []format.Row, cells [][]string) bool {
	marked := 0
	for i, row := range rows {
		if row.Kind != format.Item && !isPhrase(strings.Join(cells[i], " ")) {
			return false
		}
		marked += count(row.Kind == format.Item)
	}
	return marked*2 > len(rows)
}

// oddness counts the signs that a row is no entry.
func (l look) oddness(row format.Row, cells []string) int {
	if row.Kind == format.Item || l.cut && filled(cells) > 1 {
		return 0
	}
	word := firstFilled(cells)
	return count(l.cut) + 3*count(l.marked && (hasCapital(word) || isPhrase(word))) +
		count(l.single && isPhrase(word)) + count(l.small && hasCapital(word)) + count(isSentence(word) && (l.cut || l.single))
}

// isSentence reports a text that is more likely said of the list than meant to be guessed.
func isSentence(text string) bool {
	words := strings.Count(text, " ") + 1
	return hasCapital(text) && (words >= 5 || words >= 3 && strings.ContainsAny(text[len(text)-1:], ".:!"))
}

// hasSections reports that each odd line opens a section: it is the first or comes after a blank line, and entries follow it.
func (g *grid) hasSections(l look) bool {
	sections, wasOdd := 0, false
	for i, row := range g.body[:min(len(g.body), topRows-min(g.through, topRows))] {
		odd, opens := l.opensSection(row, g.cells[i]), i == 0 || row.Line > g.body[i-1].Line+1
		if odd != opens && !wasOdd || odd && wasOdd {
			return false
		}
		sections, wasOdd = sections+count(odd), odd
	}
	return sections >= 2 && (!wasOdd || len(g.body) > topRows)
}

func (l look) opensSection(row format.Row, cells []string) bool {
	return filled(cells) == 1 && row.Kind == format.Plain && (l.cut || l.small && hasCapital(firstFilled(cells)))
}

// proseSections finds the sections of a page that are sentences, such as tips, where its other lists are bare words.
func (g *grid) proseSections(l look) map[string]bool {
	if !l.marked || !lookOf(g.body, g.cells, 0.6).single || !lookOf(g.body, g.cells, 0.6).small {
		return nil
	}
	lead := map[string]int{} // of the sentences over the other entries
	for i, row := range g.body {
		first, rest, _ := strings.Cut(firstFilled(g.cells[i]), " ")
		// A title such as "The Lion King" has more capitals.
		lead[row.Group] += 2*count(rest != "" && (hasCapital(first) || !startsWithLetter(first)) && !hasCapital(rest[strings.LastIndex(rest, " ")+1:])) - 1
	}
	prose := map[string]bool{}
	for section, sentences := range lead {
		if sentences >= 0 {
			prose[section] = true
		}
	}
	return prose
}

func firstFilled(cells []string) string {
	for _, cell := range cells {
		if cell != "" {
			return cell
		}
	}
	return ""
}
