// Package detect finds the language of a word list by its letter sequences.
package detect

import (
	"bytes"
	"compress/gzip"
	_ "embed" // for the model
	"io"
	"iter"
	"slices"
	"strings"
	"sync"
	"unicode"

	"hangmand/internal/lang"
)

// No more of a list is read than this, so the work does not grow with it.
const (
	maxWords     = 2000
	maxWordBytes = 200
)

// These are in the model's steps, and were set by the figures that tools/trigrams prints.
const (
	wordLimit = 20 * stepsPerNat // the most that one word can count against a language, so that a loanword decides nothing
	clearLead = 22 * stepsPerNat // a smaller lead may be chance
)

// fewWords in A to Z alone say nothing: PIZZA, PASTA and RISOTTO are words of any language.
const fewWords = 4

//go:embed model.gz
var packedModel []byte

// shipped is unpacked on first use. A test checks it, so that cannot fail.
var shipped = sync.OnceValue(func() Model {
	unpacked, _ := gzip.NewReader(bytes.NewReader(packedModel))
	model, _ := io.ReadAll(unpacked)
	return model
})

// Language is [Model.Language] with the model that ships with the game.
func Language(words iter.Seq[string], fallback *lang.Language) (_ *lang.Language, sure bool) {
	return shipped().Language(words, fallback)
}

// Language returns the language that some words are most likely in, and whether
// it is clearly ahead of every other. The fallback, which is English if nil,
// stands unless another language is clearly ahead of it or it lacks the words' keys.
func (m Model) Language(words iter.Seq[string], fallback *lang.Language) (_ *lang.Language, sure bool) {
	if fallback == nil {
		fallback = lang.English
	}
	against, costs := make([]int, len(languages)), make([]int, len(languages))
	judged := map[string]bool{}
	read, plain := 0, true
	for word := range words {
		if read++; read > maxWords {
			break
		}
		if len(word) > maxWordBytes || judged[word] || !m.costs(word, costs) {
			continue
		}
		cheapest := slices.Min(costs)
		for i, cost := range costs {
			against[i] += min(cost-cheapest, wordLimit)
		}
		judged[word] = true
		if strings.ContainsFunc(word, func(r rune) bool { return r > unicode.MaxASCII && unicode.In(r, unicode.L, unicode.M) }) {
			plain = false
		}
	}
	ranked := slices.Sorted(slices.Values(against))
	best := languages[slices.Index(against, ranked[0])]
	sure = ranked[1]-ranked[0] >= clearLead
	lead := against[slices.Index(languages, fallback)] - ranked[0]
	if (lead < clearLead || plain && len(judged) <= fewWords) && !lacksKeys(fallback, best, judged) {
		return fallback, sure && best == fallback
	}
	return best, sure
}

// lacksKeys reports that most of the words have a letter for which only the rival has a key.
func lacksKeys(language, rival *lang.Language, words map[string]bool) bool {
	onlyRivals := func(cell lang.Cell) bool {
		return slices.Contains(rival.Alphabet(), cell.Text) && !slices.Contains(language.Alphabet(), cell.Text)
	}
	lacking := 0
	for word := range words {
		if slices.ContainsFunc(rival.Cells(rival.Clean(word)), onlyRivals) {
			lacking++
		}
	}
	return 2*lacking > len(words)
}
