package wordfile

import (
	"cmp"
	"html"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"hangmand/internal/lang"
)

var (
	htmlBreak = regexp.MustCompile(`(?i)</?(?:br|div|p|li)\b[^<>]*>`)
	htmlTag   = regexp.MustCompile(`</?[a-zA-Z][^<>]*>`)
	// What only HTML has. A lone "<cat>" is text.
	htmlSign   = regexp.MustCompile(`(?i)</[a-z]\w*>|<(?:br|hr)\s*/?>|<img\s[^<>]*src=["']`)
	htmlEntity = regexp.MustCompile(`&#?\w+;`)

	// Anki's sounds and a subtitle's position.
	directive = regexp.MustCompile(`\[sound:[^\]]*\]|\{\\[^{}]*\}`)
	// Anki's gap in a sentence: {{c1::answer}} or {{c1::answer::hint}}.
	cloze = regexp.MustCompile(`\{\{c\d+::([^{}]*?)(?:::[^{}]*)?\}\}`)
	// Markdown's pictures, links, bold, code and italics. Each group is what stays.
	markdown = regexp.MustCompile("!\\[[^\\[\\]]*\\]\\([^()]*\\)|\\[([^\\[\\]]+)\\]\\([^() ]*[./#][^() ]*\\)|\\*\\*([^*]+)\\*\\*|`([^`]+)`|\\B\\*(\\pL[^*]*)\\*\\B")
)

// gap stands for a cloze in a clue.
const gap = "…"

// clean returns an item's word, its other forms and its clue, without markup.
func (it item) clean(split Split) (word string, others []string, clue string) {
	word, clue = it.word, unwrapped(withoutMarkup(it.clue), clueWrappers)
	if isPlain(word) && it.also == "" {
		return word, nil, clue
	}
	// Of a sentence with a cloze, the cloze is the word and the rest is its clue.
	if match := cloze.FindStringSubmatch(word); match != nil {
		if sentence := withoutMarkup(word); sentence != gap {
			clue = sentence
		}
		word = match[1]
	}
	word = strings.ReplaceAll(word, escapedPipe, "") // where a German verb comes apart
	word = unwrapped(withoutTrailingMarks(withoutMarkup(word)), wordWrappers)
	if split != SplitLines {
		word, others = formsOf(word, clue != "")
	}
	if it.also != "" {
		others = append(others, strings.SplitN(withoutMarkup(it.also), "/", maxParts)...)
	}
	return word, others, clue
}

// isPlain reports cheaply, for most words, that there is nothing to clean.
func isPlain(word string) bool {
	return !strings.ContainsFunc(word, func(r rune) bool { return !unicode.IsLetter(r) && r != ' ' })
}

// withoutMarkup removes HTML, Markdown and the directives of Anki and of subtitles.
func withoutMarkup(text string) string {
	if strings.Contains(text, "<") && htmlSign.MatchString(text) {
		text = withoutHTML(text)
	} else if strings.Contains(text, "&") {
		text = htmlEntity.ReplaceAllStringFunc(text, html.UnescapeString)
	}
	if strings.ContainsAny(text, "[{*`") {
		text = cloze.ReplaceAllString(directive.ReplaceAllString(text, ""), gap)
		text = markdown.ReplaceAllString(text, "$1$2$3$4")
	}
	return strings.TrimSpace(strings.ReplaceAll(text, escapedPipe, "|"))
}

func withoutHTML(text string) string {
	return html.UnescapeString(htmlTag.ReplaceAllString(htmlBreak.ReplaceAllString(text, " "), ""))
}

// withoutTrailingMarks takes off what a list puts after a word, such as a star for a hard one.
func withoutTrailingMarks(word string) string {
	if strings.HasPrefix(word, "*") { // emphasis, which unwrapped takes off
		return word
	}
	return cmp.Or(strings.TrimRight(word, " *†‡•◦▪·●○■□✓✔★☆:,;"), word)
}

// Wrappers map each opening quote, bracket or Markdown mark to what closes it.
var (
	clueWrappers = map[rune]rune{'[': ']'}
	wordWrappers = map[rune]rune{
		'*': '*', '_': '_', '"': '"', '\'': '\'', '‘': '’', '“': '”', '„': '“', '«': '»', '[': ']', '(': ')', '{': '}', '<': '>',
	}
)

// unwrapped takes the wrappers from around a whole text.
func unwrapped(text string, wrappers map[rune]rune) string {
	for !startsWithLetter(text) {
		first, size := utf8.DecodeRuneInString(text)
		closing, wraps := wrappers[first]
		inner, closed := strings.CutSuffix(text[size:], string(closing))
		if !wraps || !closed || inner == "" || first != closing && strings.ContainsRune(inner, first) { // as in "(to) run (v.)"
			break
		}
		text = inner
	}
	return text
}

func cleanCategory(text string) string {
	text = withoutMarkup(text[:min(len(text), maxClueBytes)])
	return shortened(withoutTrailingMarks(unwrapped(text, wordWrappers)), maxCategoryLength)
}

// excerpt returns the start of a text, to show in a report.
func excerpt(text string) string { return shortened(text, 80) }

// shortened cuts a text to a length, and removes whatever a terminal would obey.
func shortened(text string, length int) string {
	start := []rune(lang.CleanText(strings.ToValidUTF8(text[:min(len(text), 8*length)], "")))
	if len(start) > length {
		return string(start[:length-1]) + "…"
	}
	return string(start)
}
