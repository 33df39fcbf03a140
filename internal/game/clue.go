package game

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"hangmand/internal/lang"
)

// blankedOut is the same for every word, so that it tells nothing of this one.
const blankedOut = "___"

// Few words begin with minStem letters of another by chance. So an answer that
// long is found with any ending of up to maxEnding, listed for its language or not.
const (
	minStem   = 5
	maxEnding = 3
)

// BlankOut returns a clue or a category with its answer hidden, wherever it holds
// it: whole or without its article, and with or without a plain ending.
func BlankOut(language *lang.Language, clue, answer string) string {
	words, spans := spelledWords(language, clue)
	if len(words) == 0 {
		return clue
	}
	var out strings.Builder
	wanted, copied := formsOf(language, answer), 0
	for i := 0; i < len(words); {
		n := wanted.leading(words[i:])
		if n > 0 {
			out.WriteString(clue[copied:spans[i].start] + blankedOut)
			copied = spans[i+n-1].end
		}
		i += max(n, 1)
	}
	return out.String() + clue[copied:]
}

// forms are the ways in which a text may hold an answer, all spelled.
type forms struct {
	whole, bare string
	inflected   []string
	words       int // in the bare answer
}

func formsOf(language *lang.Language, answer string) forms {
	words, _ := spelledWords(language, answer)
	bare, grammars := withoutArticles(language, words, strings.ContainsAny(answer, ",("))
	f := forms{whole: strings.Join(words, ""), bare: strings.Join(bare, ""), words: len(bare)}
	for _, grammar := range grammars {
		f.inflected = append(f.inflected, grammar.Forms(f.bare)...)
	}
	return f
}

// withoutArticles strips EL PERRO, and if it may be inverted PERRO (EL), and says
// whose endings the rest may take. Any language's article counts, since a short
// list of Spanish words may well be played in an English room.
func withoutArticles(language *lang.Language, words []string, inverted bool) ([]string, []*lang.Language) {
	grammars := []*lang.Language{language}
	if len(words) < 2 {
		return words, grammars
	}
	if !language.IsArticle(words[0]) {
		for _, other := range lang.All() {
			if other.IsArticle(words[0]) {
				grammars = append(grammars, other)
			}
		}
	}
	isArticle := func(word string) bool {
		return slices.ContainsFunc(grammars, func(l *lang.Language) bool { return l.IsArticle(word) })
	}
	for len(words) > 1 && isArticle(words[0]) {
		words = words[1:]
	}
	if last := len(words) - 1; inverted && last > 0 && isArticle(words[last]) {
		words = words[:last]
	}
	return words, grammars
}

// leading counts the leading words that together are a form, or returns 0. Only
// the whole answer may lie in more words than it has: "a las" is no plural of ALA.
func (f forms) leading(words []string) int {
	var run strings.Builder
	for i, word := range words {
		run.WriteString(word)
		switch joined := run.String(); {
		case joined == f.whole, i < f.words && (slices.Contains(f.inflected, joined) || extends(joined, f.bare, word)):
			return i + 1
		case i+1 >= f.words && !strings.HasPrefix(f.whole, joined):
			return 0
		}
	}
	return 0
}

// extends reports whether a text is a long stem and a short ending within its last word.
func extends(text, stem, lastWord string) bool {
	ending, found := strings.CutPrefix(text, stem)
	return found && len(ending) < len(lastWord) &&
		utf8.RuneCountInString(stem) >= minStem && utf8.RuneCountInString(ending) <= maxEnding
}

// A span is where a word lies in a text, in bytes.
type span struct{ start, end int }

func spelledWords(language *lang.Language, text string) (words []string, spans []span) {
	start := -1
	for i, r := range text + " " {
		switch inWord := unicode.IsLetter(r) || unicode.IsNumber(r) || unicode.IsMark(r); {
		case inWord && start < 0:
			start = i
		case !inWord && start >= 0:
			if word := language.Spell(text[start:i]); word != "" {
				words, spans = append(words, word), append(spans, span{start, i})
			}
			start = -1
		}
	}
	return words, spans
}
