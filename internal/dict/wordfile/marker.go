package wordfile

import (
	"regexp"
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

func (r row) withoutLeadingNumber() (row, bool) {
	t := r.trimmed()
	if n := len(leadingNumber.FindString(t.text)); n > 0 {
		t.before = strings.TrimFunc(t.text[:n], isNotDigit)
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
	rest.after = strings.TrimFunc(t.text[offset+match[3]:], isNotDigit) + " " + rest.after
	return rest, true
}

func isNotDigit(r rune) bool { return r < '0' || r > '9' }
