package literal

import (
	"encoding/json"
	"fmt"
	"strings"
)

type tokenKind int

const (
	end tokenKind = iota
	opening
	closing
	comma // or a semicolon
	colon // or "=" or "=>"
	quoted
	bare
)

type token struct {
	kind tokenKind
	line int32
	text string
}

var punctuation = [256]tokenKind{
	'[': opening, '{': opening, '(': opening, ']': closing, '}': closing, ')': closing,
	',': comma, ';': comma, ':': colon, '=': colon,
}

// A lexer cuts text into tokens. It keeps the first error.
type lexer struct {
	rest string
	line int32
	err  error
}

func (l *lexer) fail(err error) {
	if l.err == nil {
		l.err = err
	}
}

// skip passes over some bytes, and returns them.
func (l *lexer) skip(n int) string {
	skipped := l.rest[:n]
	l.rest, l.line = l.rest[n:], l.line+int32(strings.Count(skipped, "\n"))
	return skipped
}

// skipPast passes over an opening mark, and then all up to the end of a closing one.
func (l *lexer) skipPast(opening, closing string) string {
	l.skip(len(opening))
	inside, after, _ := strings.Cut(l.rest, closing)
	l.skip(len(l.rest) - len(after))
	return inside
}

func (l *lexer) skipSpaceAndComments() {
	for {
		l.skip(len(l.rest) - len(strings.TrimLeft(l.rest, " \t\n")))
		switch {
		case strings.HasPrefix(l.rest, "//") || strings.HasPrefix(l.rest, "#"):
			l.skipPast("", "\n")
		case strings.HasPrefix(l.rest, "/*"):
			l.skipPast("/*", "*/")
		default:
			return
		}
	}
}

func (l *lexer) next() token {
	l.skipSpaceAndComments()
	line := l.line
	if l.rest == "" {
		return token{end, line, ""}
	}
	for _, quote := range [...]string{`"""`, "'''", "`"} {
		if strings.HasPrefix(l.rest, quote) {
			text := l.skipPast(quote, quote)
			if strings.Contains(text, "\n") { // a drawing or a page of help, not a word
				return token{bare, line, text}
			}
			return token{quoted, line, text}
		}
	}
	switch first := l.rest[0]; {
	case first == '"' || first == '\'':
		return token{quoted, line, l.quotedText()}
	case strings.HasPrefix(l.rest, "=>"):
		return token{colon, line, l.skip(2)}
	case punctuation[first] != end:
		return token{punctuation[first], line, l.skip(1)}
	}
	length := 1
	for length < len(l.rest) && punctuation[l.rest[length]] == end && !strings.ContainsRune(" \t\n\"'", rune(l.rest[length])) {
		length++
	}
	return token{bare, line, l.skip(length)}
}

// quotedText reads a string that ends on its own line.
func (l *lexer) quotedText() string {
	for i := 1; i < len(l.rest) && l.rest[i] != '\n'; i++ {
		switch l.rest[i] {
		case '\\':
			i++
		case l.rest[0]:
			return unescaped(l.skip(i + 1)[1:i])
		}
	}
	l.fail(fmt.Errorf("a quotation mark on line %d is never closed", l.line))
	return ""
}

// asJSON rewrites the inside of a string in either kind of quotes as JSON would have it.
var asJSON = strings.NewReplacer(`\\`, `\\`, `\"`, `\"`, `\'`, `'`, `"`, `\"`, `\x`, `\u00`, "\t", `\t`).Replace

// unescaped leaves a text as it is if it has an escape that JSON does not know.
func unescaped(text string) string {
	var plain string
	if !strings.Contains(text, `\`) || json.Unmarshal([]byte(`"`+asJSON(text)+`"`), &plain) != nil {
		return text
	}
	return plain
}
