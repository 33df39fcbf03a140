package wordfile

import (
	"html"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// What a list puts around its words.
var (
	// A bullet, a check box, or a number or letter such as "1." or "(a)". U+F0B7 is Word's own bullet.
	marker = regexp.MustCompile(`^(?:[•◦▪▫‣⁃·∙●○■□☐☑✓✔➢➤►→\x{F0B7}]|[-*+>–—]|\[[ xX]?\]|\(?\d{1,7}\)|\d{1,7}[.:]|\(?[a-zA-Z]\))`)
	// A row number or a count in front, and a count or a share behind.
	leadingNumber  = regexp.MustCompile(`^"?\d+"?(?: [-–—] |[\s,;|]+)`)
	trailingNumber = regexp.MustCompile(`( [-–—=] |[\s,;|:]+)["(]?\d[\d.,]*(?:%|[eE]-\d+)?[")]?$`)
	// The next number of a list that is printed in columns.
	innerNumber = regexp.MustCompile(`[\s,;]\(?\d{1,3}[.)]\s`)
)

// What a paste brings along from a terminal or from Markdown.
var (
	colorCode = regexp.MustCompile(`\x1b\[[\d;]*[A-Za-z]`)
	// A code fence, the rule below a table's header, or a comment of the kind that JSON picks up.
	scaffold = regexp.MustCompile("(?m)^ *(```.*|//.*|\\|[-:| ]*-[-:| ]*)$")
)

// withoutMarkup removes terminal colours and Markdown. It keeps every line break,
// so that skipped lines are reported by their numbers in the file.
func withoutMarkup(text string) string {
	if strings.Contains(text, "\x1b") {
		text = colorCode.ReplaceAllString(text, "")
	}
	if strings.ContainsAny(text, "`/|") { // far cheaper than the pattern
		text = scaffold.ReplaceAllString(text, "")
	}
	return text
}

var (
	htmlBreak = regexp.MustCompile(`(?i)</?(?:br|div|p|li)\b[^<>]*>`)
	htmlTag   = regexp.MustCompile(`</?[a-zA-Z][^<>]*>`)
)

func withoutHTML(text string) string {
	return html.UnescapeString(htmlTag.ReplaceAllString(htmlBreak.ReplaceAllString(text, " "), ""))
}

// withoutAffixFlags turns a Hunspell dictionary, whose first line is about the
// number of its entries, into a plain list: "apple/SM" becomes "apple".
func withoutAffixFlags(text string) string {
	first, entries, _ := strings.Cut(text, "\n")
	count, err := strconv.Atoi(strings.TrimSpace(first))
	if err != nil || !strings.Contains(entries, "/") {
		return text
	}
	if lines := strings.Count(entries, "\n") + 1; count < lines/2 || count > lines*2 {
		return text
	}
	var words strings.Builder
	for line := range strings.SplitSeq(entries, "\n") {
		if end := strings.IndexAny(line, "/\t"); end >= 0 {
			line = line[:end]
		}
		words.WriteString("\n" + line)
	}
	return words.String()
}

// wrappers map each opening quote or Markdown mark to what closes it.
var wrappers = map[rune]rune{'*': '*', '`': '`', '\'': '\'', '‘': '’', '“': '”', '„': '“', '«': '»'}

// unwrapped takes emphasis and quotes from around a word.
func unwrapped(word string) string {
	for !startsWithLetter(word) {
		first, size := utf8.DecodeRuneInString(word)
		closing, wraps := wrappers[first]
		inner, closed := strings.CutSuffix(word[size:], string(closing))
		if !wraps || !closed || inner == "" {
			break
		}
		word = inner
	}
	return word
}

func startsWithLetter(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return unicode.IsLetter(first)
}

// markerLength returns how much of a text is indentation, bullets and list numbers.
// They count only in front of an entry, so "---" and "3.14" have none.
func markerLength(text string) int {
	rest := strings.TrimLeftFunc(text, unicode.IsSpace)
	length := 0
	for range 2 { // as in "- [x] apple"
		if startsWithLetter(rest) && !strings.HasPrefix(rest[1:], ")") {
			break
		}
		if strings.HasPrefix(rest, "*") && !strings.HasPrefix(rest, "* ") && strings.Contains(rest[1:], "*") {
			break // emphasis
		}
		after := rest[len(marker.FindString(rest)):]
		word := strings.TrimLeftFunc(after, isPadding)
		if len(after) == len(rest) || word == "" || len(word) == len(after) && !startsWithLetter(word) {
			break
		}
		rest, length = word, len(text)-len(word)
	}
	return length
}

func withoutMarker(text string) string { return text[markerLength(text):] }

func (r row) isMarked() bool { return markerLength(r.bare) > 0 }

func (r row) withoutMarker() row { return r.from(markerLength(r.bare)) }

// hasInnerNumber reports a row such as "1. apple  2. kiwi", but not a number in a clue.
func (r row) hasInnerNumber() bool {
	if !r.isMarked() {
		return false
	}
	r = r.withoutMarker()
	next := innerNumber.FindStringIndex(r.bare)
	return next != nil && r.slice(0, next[0]).trimmed().separator() == nil
}

func (r row) endsInNumber() bool {
	_, found := r.withoutTrailingNumber()
	return found
}

func (r row) withoutLeadingNumber() (row, bool) {
	t := r.trimmed()
	if n := len(leadingNumber.FindString(t.text)); n > 0 {
		return t.from(n), true
	}
	return r, false
}

func (r row) withoutTrailingNumber() (row, bool) {
	t := r.trimmed()
	// Looking only at the end keeps the search cheap on a long row.
	const window = 40
	offset := max(len(t.text)-window, 0)
	match := trailingNumber.FindStringSubmatchIndex(t.text[offset:])
	if match == nil {
		return r, false
	}
	rest, gap := t.slice(0, offset+match[0]), t.text[offset+match[2]:offset+match[3]]
	if strings.Trim(gap, " ") == "" && rest.separator() != nil {
		return r, false // the end of a clue, such as a year
	}
	return rest, true
}
