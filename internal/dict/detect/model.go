package detect

import (
	"iter"
	"math"
	"unicode"

	"hangmand/internal/lang"
)

// A Model says how rare each run of one to three letters is in each language.
// Runs are hashed to rows, and a row has one byte for each of [lang.All]: the
// run's cost there, which is the negative logarithm of its share of all runs.
type Model []byte

const (
	rowBits     = 14
	stepsPerNat = 4
	rarest      = 3e-6 // the share that is granted to a run which training never saw
)

var languages = lang.All()

// Train makes a model from some words of each language, by its code.
func Train(words map[string][]string) Model {
	model := make(Model, len(languages)<<rowBits)
	for column, language := range languages {
		counts, total := make([]float64, 1<<rowBits), 0.0
		for _, word := range words[language.Code] {
			for row := range runs(word) {
				counts[row]++
				total++
			}
		}
		for row, count := range counts {
			model[row*len(languages)+column] = byte(math.Round(-stepsPerNat * math.Log(count/max(total, 1)+rarest)))
		}
	}
	return model
}

// costs sets what a text costs in each language, and reports whether it has any letter to go by.
func (m Model) costs(text string, costs []int) (lettered bool) {
	clear(costs)
	for row := range runs(text) {
		lettered = true
		for column, cost := range m[row*len(costs):][:len(costs)] {
			costs[column] += int(cost)
		}
	}
	return lettered
}

// runs yields the row of every run in a text. The start and the end of a word count as a letter.
func runs(text string) iter.Seq[int] {
	return func(yield func(int) bool) {
		const edge = ' '
		first, second := edge, edge
		for _, r := range lang.CleanText(text) + string(edge) {
			if unicode.In(r, unicode.M, unicode.Lm) {
				continue // vowel marks and stretching
			}
			third := edge
			if unicode.In(r, unicode.Latin, unicode.Cyrillic, unicode.Greek, unicode.Arabic, unicode.Hebrew) && unicode.IsLetter(r) {
				third = small(r)
			}
			if third == edge && second == edge {
				continue
			}
			if third != edge && !yield(rowOf(0, 0, third)) || !yield(rowOf(0, second, third)) {
				return
			}
			if second != edge && !yield(rowOf(first, second, third)) {
				return
			}
			first, second = second, third
		}
	}
}

func small(letter rune) rune {
	switch letter = unicode.ToLower(letter); letter {
	case 'ș': // old Romanian keyboards give a cedilla
		return 'ş'
	case 'ț':
		return 'ţ'
	}
	return letter
}

func rowOf(first, second, third rune) int {
	const goldenRatio = 0x9e3779b97f4a7c15
	hash := (uint64(first)<<42 | uint64(second)<<21 | uint64(third)) * goldenRatio
	return int((hash ^ hash>>32) * goldenRatio >> (64 - rowBits))
}
