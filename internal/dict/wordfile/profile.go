package wordfile

import (
	"iter"
	"math"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"hangmand/internal/dict/detect"
	"hangmand/internal/lang"
)

// enoughRows is how many it takes to judge a column by its phrases or its language.
const enoughRows = 6

// A profile counts what the sampled cells of a column look like.
type profile struct {
	filled   int
	repeats  int // cells that say what an earlier one says
	numbers  int
	pointers int // links, file names and pronunciations, which are neither words nor clues
	phrases  int
	bytes    int
}

var pointer = regexp.MustCompile(`^/.+/$|^https?://|^\S+\.(?:mp3|ogg|wav|png|jpe?g|gif|svg|webp)$`)

// grammarLabels count as repeats from the first, so that a short table shows its labels too.
var grammarLabels = strings.Fields("noun verb adjective adverb adj adv n v m f")

func profileOf(cells iter.Seq[string]) profile {
	var p profile
	seen := map[string]bool{}
	for _, label := range grammarLabels {
		seen[label] = true
	}
	for cell := range cells {
		if cell = withoutMarkup(cell); cell == "" {
			continue
		}
		cell = strings.ToLower(cell)
		p.filled++
		p.bytes += len(cell)
		switch {
		case isNumber(cell):
			p.numbers++
		case strings.ContainsAny(cell, "/.") && pointer.MatchString(cell):
			p.pointers++
		case seen[strings.TrimSuffix(cell, ".")]:
			p.repeats++
		}
		if isPhrase(cell) {
			p.phrases++
		}
		seen[strings.TrimSuffix(cell, ".")] = true
	}
	return p
}

// isNumber takes in counts, shares and dates, such as "1,200", "5%", "4.1e-05" and "2024-01-31".
func isNumber(cell string) bool {
	return strings.ContainsFunc(cell, unicode.IsDigit) && strings.Trim(cell, "0123456789.,%()/:+-eE ") == "" && !startsWithLetter(cell)
}

func isPhrase(text string) bool { return strings.Contains(text, " ") }

func (p profile) isNumbers() bool { return p.filled > 0 && p.numbers == p.filled }

func (p profile) isPointers() bool { return p.pointers*2 > p.filled }

// isLabels reports a few values that come again and again, such as "noun" and "verb".
func (p profile) isLabels() bool { return p.repeats >= 2 && p.repeats*3 >= p.filled }

// standsApartFrom reports a column that holds another kind of thing than the first one.
func (p profile) standsApartFrom(first profile) bool {
	if p.isNumbers() != first.isNumbers() || p.isLabels() != first.isLabels() || p.isPointers() != first.isPointers() {
		return true
	}
	// A few cells of a grid may be phrases by chance, so that tells only in a longer table.
	phrases := math.Abs(p.mean(p.phrases) - first.mean(first.phrases))
	longer := p.mean(p.bytes) > 2.5*first.mean(first.bytes)
	return p.filled >= 2 && longer || p.filled >= enoughRows && phrases > 0.7
}

func (p profile) mean(total int) float64 { return float64(total) / float64(p.filled) }

// columnsDiffer tells a table ("el perro, dog, noun") from a grid of words ("fig, kiwi, plum").
func (t *table) columnsDiffer(profiles []profile) bool {
	first := slices.IndexFunc(profiles, func(p profile) bool { return p.filled > 0 })
	var spoken *lang.Language
	for column, p := range profiles {
		if p.filled == 0 || p.filled*2 < len(t.sample) {
			continue
		}
		if p.standsApartFrom(profiles[first]) {
			return true
		}
		if p.filled < enoughRows || column > first+3 { // detection is costly, and a few columns tell enough
			continue
		}
		if language, sure := detect.Language(t.column(column), nil); sure && spoken == nil {
			spoken = language
		} else if sure && language != spoken {
			return true
		}
	}
	return false
}

func (t *table) profiles() []profile {
	profiles := make([]profile, t.width)
	for column := range profiles {
		profiles[column] = profileOf(t.column(column))
	}
	return profiles
}
