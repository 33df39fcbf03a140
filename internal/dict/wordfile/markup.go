package wordfile

import (
	"cmp"
	"html"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"hangmand/internal/dict/wordfile/format"
	"hangmand/internal/lang"
)

var (
	// What only HTML has. A lone "<cat>" is text.
	htmlSign   = regexp.MustCompile(`(?i)</[a-z]\w*>|<(?:br|hr)\s*/?>|<img\s[^<>]*src=["']`)
	htmlEntity = regexp.MustCompile(`&#?\w+;`)

	// Anki's sounds, a subtitle's position and a terminal's colors.
	directive = regexp.MustCompile(`\[sound:[^\]]*\]|\{\\[^{}]*\}|\x1b\[[\d;]*[A-Za-z]`)
	// Anki's gap in a sentence: {{c1::answer}} or {{c1::answer::hint}}.
	cloze = regexp.MustCompile(`\{\{c\d+::([^{}]*?)(?:::[^{}]*)?\}\}`)
	// Markdown's pictures, links, bold, code and italics. Each group is what stays.
	markdown = regexp.MustCompile("!\\[[^\\[\\]]*\\]\\([^()]*\\)|\\[([^\\[\\]]+)\\]\\([^() ]*[./#][^() ]*\\)|\\*\\*([^*]+)\\*\\*|`([^`]+)`|\\B\\*(\\pL[^*]*)\\*\\B")
)

// gap stands for a cloze in a clue.
const gap = "…"

// clean returns an item's word, its other forms and its clue, without markup.
func (it item) clean(split Split) (word string, others []string, clue string) {
	word, clue = it.word, unwrapped(withoutMarkup(strings.TrimPrefix(it.clue, ": ")), clueWrappers)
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
	word = unwrapped(withoutTrailingMarks(unwrapped(withoutMarkup(word), wordWrappers)), wordWrappers)
	if strings.Count(word, `"`) == 1 { // what is left of a list that was copied out of a program
		word = strings.Trim(word, `"`)
	}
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
		text = format.WithoutTags(text)
	} else if strings.Contains(text, "&") {
		text = htmlEntity.ReplaceAllStringFunc(text, html.UnescapeString)
	}
	if strings.ContainsAny(text, "[{*`") {
		text = cloze.ReplaceAllString(directive.ReplaceAllString(text, ""), gap)
		text = markdown.ReplaceAllString(text, "$1$2$3$4")
	}
	return strings.TrimSpace(strings.ReplaceAll(text, `\|`, "|")) // as a cell of a Markdown table has it
}

// withoutTrailingMarks takes off what a list puts after a word, such as a star for a hard one.
func withoutTrailingMarks(word string) string {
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
	for text != "" && !startsWithLetter(text) {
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
	text = withoutMarkup(clip(text, maxWordBytes))
	return shortened(withoutTrailingMarks(unwrapped(text, wordWrappers)), maxCategoryLength)
}

// excerpt returns the start of a text, to show in a report.
func excerpt(text string) string { return shortened(text, 80) }

// shortened cuts a text to a length, and removes whatever a terminal would obey.
func shortened(text string, length int) string {
	start := []rune(lang.CleanText(clip(text, 8*length)))
	if len(start) > length {
		return string(start[:length-1]) + "…"
	}
	return string(start)
}

// clip cuts a text to a number of bytes, at the end of a character.
func clip(text string, bytes int) string {
	if len(text) <= bytes {
		return text
	}
	return strings.ToValidUTF8(text[:bytes], "")
}

// A bullet, a check box, or a number or letter such as "1." or "(a)". U+F0B7 is Word's own bullet.
var marker = regexp.MustCompile(`^(?:[•◦▪▫‣⁃·∙●○■□☐☑✓✔➢➤►→\x{F0B7}]|[-*+>–—]|\[[ xX]?\]|\(?\d{1,7}\)|\d{1,7}[.:]|\(?[a-zA-Z]\))`)

// withoutMarker takes off a bullet or a list number. They count only in front of an entry, so "---" and "3.14" have none.
func withoutMarker(text string) (rest string, marked bool) {
	rest = text
	for range 2 { // as in "- [x] apple"
		start := strings.TrimLeftFunc(rest, unicode.IsSpace)
		isEmphasis := strings.HasPrefix(start, "*") && !strings.HasPrefix(start, "* ") && strings.Contains(start[1:], "*")
		if isEmphasis || startsWithLetter(start) && !strings.HasPrefix(start[1:], ")") {
			break
		}
		after := start[len(marker.FindString(start)):]
		word := strings.TrimLeftFunc(after, format.IsPadding)
		if len(after) == len(start) || word == "" || len(word) == len(after) && !startsWithLetter(word) {
			break
		}
		rest, marked = word, true
	}
	return rest, marked
}

func startsWithLetter(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return unicode.IsLetter(first)
}
