package game

import (
	"regexp"
	"strings"
	"unicode/utf8"

	"hangmand/internal/lang"
)

// blankedOut is the same for every word, so that it tells nothing of this one.
const blankedOut = "___"

// An answer of minStem letters or more is also found with an ending of up to
// maxEnding, as "rain" is in "rained".
const (
	minStem   = 4
	maxEnding = 3
)

var wordOfClue = regexp.MustCompile(`[\pL\pM\pN]+`)

// BlankOut returns a clue with its answer hidden, wherever it holds it.
func BlankOut(language *lang.Language, clue, answer string) string {
	if clue == "" {
		return ""
	}
	spans := wordOfClue.FindAllStringIndex(clue, -1)
	words := make([]string, len(spans))
	for i, span := range spans {
		words[i] = language.Spell(clue[span[0]:span[1]])
	}
	var out strings.Builder
	wanted, copied := language.Spell(answer), 0
	for i := 0; i < len(words); {
		n := wordsSpelling(words[i:], wanted)
		if n > 0 {
			out.WriteString(clue[copied:spans[i][0]] + blankedOut)
			copied = spans[i+n-1][1]
		}
		i += max(n, 1)
	}
	return out.String() + clue[copied:]
}

// wordsSpelling counts the leading words that together spell the answer, or returns 0.
func wordsSpelling(words []string, answer string) int {
	rest := answer
	for i, word := range words {
		if ending, complete := strings.CutPrefix(word, rest); complete {
			inflected := utf8.RuneCountInString(rest) >= minStem && utf8.RuneCountInString(ending) <= maxEnding
			if ending == "" || inflected {
				return i + 1
			}
			return 0
		}
		var continues bool
		if rest, continues = strings.CutPrefix(rest, word); !continues {
			return 0
		}
	}
	return 0
}
