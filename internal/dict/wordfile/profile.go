package wordfile

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"hangmand/internal/dict/detect"
	"hangmand/internal/lang"
)

// enoughRows is how many it takes to judge a column by its phrases or its language.
const enoughRows = 6

// A profile counts what the sampled cells of a column look like.
type profile struct {
	cells    []string // those that are not empty
	repeats  int      // cells that say what an earlier one says
	numbers  int
	pointers int // links, file names and pronunciations, which are neither words nor clues
	phrases  int
	capitals int
	bytes    int
	wordness float64 // the sum
}

var pointer = regexp.MustCompile(`^/.+/$|[ˈˌːəʃʒɪʊʔ]|^https?://|^\S+\.(?:mp3|ogg|wav|png|jpe?g|gif|svg|webp)$`)

// grammarLabels count as repeats from the first, so that a short table shows its labels too.
var grammarLabels = strings.Fields("noun verb adjective adverb adj adv n v m f")

func profilesOf(rows []row) (profiles []profile) {
	for _, r := range rows {
		for len(profiles) < min(len(r.Cells), maxColumns) {
			profiles = append(profiles, profileOf(rows, len(profiles)))
		}
	}
	return profiles
}

func profileOf(rows []row, at int) (p profile) {
	seen := map[string]bool{}
	for _, r := range rows {
		cell := r.cell(at)
		if strings.Contains(cell, "{{") {
			cell = cloze.ReplaceAllString(cmp.Or(cloze.FindString(cell), cell), "$1")
		}
		cell = withoutMarkup(cell)
		small := strings.ToLower(cell)
		label := strings.TrimSuffix(small, ".")
		switch {
		case cell == "":
			continue
		case isNumber(cell):
			p.numbers++
		case strings.ContainsAny(cell, "/.ˈˌːəʃʒɪʊʔ") && pointer.MatchString(small):
			p.pointers++
		default:
			p.repeats, p.wordness = p.repeats+count(seen[label] || slices.Contains(grammarLabels, label)), p.wordness+wordness(cell)
		}
		p.cells, seen[label] = append(p.cells, cell), true
		p.phrases, p.capitals, p.bytes = p.phrases+count(isPhrase(cell)), p.capitals+count(small != cell), p.bytes+len(cell)
	}
	return p
}

// wordness says, from 0 to 1, how much a cell looks like one thing to guess.
func wordness(cell string) float64 {
	if !strings.ContainsFunc(cell, unicode.IsLetter) {
		return 0
	}
	hasNoKey := func(r rune) bool {
		return unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul, unicode.Thai)
	}
	if utf8.RuneCountInString(cell) > lang.MaxLength || strings.ContainsFunc(cell, hasNoKey) {
		return 0.1
	}
	score := max(1-0.08*float64(strings.Count(cell, " ")), 0.5)
	spaced := strings.Count(cell, ", ") + strings.Count(cell, "; ")
	switch { // a separator that is still in it
	case strings.ContainsAny(cell, "\t|") || strings.Contains(cell, " - ") || strings.Count(cell, ",")+strings.Count(cell, ";") > spaced:
		score -= 0.5
	case spaced > 0 || strings.ContainsAny(cell, ":=_"):
		score -= 0.15
	}
	return score
}

// isNumber takes in counts, shares and dates, such as "1,200", "5%", "4.1e-05" and "2024-01-31".
func isNumber(cell string) bool {
	return strings.ContainsFunc(cell, unicode.IsDigit) && strings.Trim(cell, "0123456789.,%()/:+-eE ") == "" && !startsWithLetter(cell)
}

func isPhrase(text string) bool { return strings.Contains(text, " ") }

func hasCapital(text string) bool { return text != strings.ToLower(text) }

func count(yes bool) int {
	if yes {
		return 1
	}
	return 0
}

func countOf[T any](all []T, test func(T) bool) (total int) {
	for _, one := range all {
		total += count(test(one))
	}
	return total
}

// mean divides a total among the cells that are not empty.
func (p profile) mean(total int) float64 { return float64(total) / float64(max(len(p.cells), 1)) }

func (p profile) isNumbers() bool { return p.mean(p.numbers) >= 0.9 }

func (p profile) isPointers() bool { return p.mean(p.pointers) > 0.5 }

func (p profile) isNoText() bool { return p.isNumbers() || p.isPointers() }

// isLabels reports a few values that come again and again, such as "noun" and "verb".
func (p profile) isLabels() bool { return p.repeats >= 2 && p.repeats*3 >= len(p.cells) }

// standsApartFrom reports a column that holds another kind of thing than the first one.
func (p profile) standsApartFrom(first profile) bool {
	if p.isNumbers() != first.isNumbers() || p.isLabels() != first.isLabels() || p.isPointers() != first.isPointers() {
		return true
	}
	// A few cells of a grid may be phrases by chance, so that tells only in a longer table.
	phrases := math.Abs(p.mean(p.phrases) - first.mean(first.phrases))
	longer := p.mean(p.bytes) > 2.5*first.mean(first.bytes)
	sentences := phrases > 0.6 && p.mean(p.capitals)-first.mean(first.capitals) > 0.6
	return sentences || longer && (len(p.cells) >= 2 || strings.Count(p.cells[0], " ") >= 2) || len(p.cells) >= enoughRows && phrases > 0.4
}

// translates reports a column in another language than the first one.
func (p profile) translates(first profile, beyondDoubt bool) bool {
	spoken, knowsFirst := detect.Language(slices.Values(first.cells[:min(len(first.cells), topRows)]), nil)
	other, knowsOther := detect.Language(slices.Values(p.cells[:min(len(p.cells), topRows)]), spoken)
	return len(p.cells) >= enoughRows && other != spoken && (knowsFirst && knowsOther || !beyondDoubt)
}

// columnsDiffer tells a table ("el perro, dog, noun") from a grid of words ("fig, kiwi, plum").
func columnsDiffer(rows []row, profiles []profile) bool {
	first := slices.IndexFunc(profiles, func(p profile) bool { return len(p.cells) > 0 })
	for at, p := range profiles {
		isFull, isNear := len(p.cells) > 0 && len(p.cells)*2 >= len(rows), at > first && at <= first+3 // detection is costly
		if isFull && (p.standsApartFrom(profiles[first]) || isNear && p.translates(profiles[first], false)) {
			return true
		}
	}
	// The forms of one word, as in "go, went, gone" and "see, saw, seen", mostly start alike.
	const mostForms = 5
	related := countOf(rows, func(r row) bool {
		word, next := r.cell(first), r.cell(first+1)
		return word != "" && next != "" && word[0] == next[0] && word[0] < utf8.RuneSelf
	})
	return len(profiles) > 2 && len(profiles) <= mostForms && len(rows) >= enoughRows && related*3 >= len(rows)*2
}
