package format

import (
	"encoding/json"
	"fmt"
	"regexp"
	"strings"
	"text/scanner"
)

var (
	// A list may well open with "[ ] apple" or "[Fruit]", so a bracket alone is not enough.
	jsonStart = regexp.MustCompile(`^(?:\s*//.*\n)*\s*(\[\s*(["'{\[]|\(["']|//|\]\s*$)|\{\s*(["'}]|//|\w+: *["'\[{]))`)
	// A chat program puts a fence around its answer.
	fenced = regexp.MustCompile("^\\s*```.*")
)

// json reads JSON, however careless, and reports whether the text is that.
func (r *reader) json(text string) bool {
	if fence := fenced.FindString(text[:min(len(text), topBytes)]); fence != "" {
		text = strings.TrimRight(text[len(fence):], "`\n ")
	}
	if !jsonStart.MatchString(text) && (!strings.HasPrefix(text, "[") || !json.Valid([]byte(text))) {
		return false
	}
	var values []value // JSON Lines has many
	p := r.newParser(text, 1, "JSON")
	for token, _ := p.next(); token != scanner.EOF && r.err == nil; token, _ = p.next() {
		if strings.ContainsRune("[{(", token) {
			values = append(values, p.container(1))
		} else if token != ',' && token != ';' {
			p.complain("line %d has something after the end of the list", p.line())
		}
	}
	r.add(r.nestedTable(values))
	return true
}

// A literalParser takes any quotes, brackets and comments, and passes over what it does not know.
// No parser of one language would do, since people copy their lists out of all of them.
type literalParser struct {
	*reader
	scanner.Scanner
	firstLine, strings int
	looksLike          string
}

func (r *reader) newParser(text string, line int, looksLike string) *literalParser {
	p := &literalParser{reader: r, firstLine: line, looksLike: looksLike}
	p.Init(strings.NewReader(text)).Error = func(_ *scanner.Scanner, message string) {
		if message == "literal not terminated" { // the others are about what only Go forbids
			p.complain("a quotation mark on line %d is never closed", p.line())
		}
	}
	return p
}

func (p *literalParser) line() int { return p.firstLine + p.Line - 1 }

func (p *literalParser) complain(problem string, line int) {
	p.fail(&Error{BadJSON, fmt.Sprintf("The file looks like %s, but "+problem+".", p.looksLike, line)})
}

// next returns a token. Every kind of string is a scanner.String, without its quotes.
func (p *literalParser) next() (token rune, text string) {
	for token = p.Scan(); token == '#'; token = p.Scan() {
		p.skipPast("\n")
	}
	switch text = p.TokenText(); {
	case (text == `""` || text == "''") && p.Peek() == rune(text[0]):
		p.Next()
		text = p.skipPast(text + text[:1])
	case p.err == nil && (token == scanner.String || token == scanner.Char || token == scanner.RawString):
		text = text[1 : len(text)-1]
	default:
		return token, text
	}
	if strings.Contains(text, "\n") { // a drawing or a page of help, not a word
		return scanner.Ident, ""
	}
	if strings.Contains(text, `\`) {
		_ = json.Unmarshal([]byte(`"`+asJSON(text)+`"`), &text) // an escape that JSON lacks leaves it as it is
	}
	return scanner.String, text
}

// asJSON rewrites the inside of a string in either kind of quotes as JSON would have it.
var asJSON = strings.NewReplacer(`\\`, `\\`, `\"`, `\"`, `\'`, `'`, `"`, `\"`, `\x`, `\u00`, "\t", `\t`).Replace

func (p *literalParser) skipPast(end string) string {
	var text strings.Builder
	for start := p.Position; p.Peek() != scanner.EOF && !strings.HasSuffix(text.String(), end); p.Position = start {
		text.WriteRune(p.Next()) // which forgets where the token began
	}
	return strings.TrimSuffix(text.String(), end)
}

// container reads up to the bracket that closes the one just read. Between two commas it
// keeps the last value, so `new Word("fig")` is a list and `Color.RED` is of no kind.
func (p *literalParser) container(depth int) value {
	all := value{kind: listKind, line: p.line()}
	var item value // its line is 0 until it has a value
	endItem := func() {
		if item.line > 0 && p.spend(1, 0) {
			all.items = append(all.items, item)
		}
		item = value{}
	}
	for p.allowDepth(depth) {
		token, text := p.next()
		opens := strings.ContainsRune("[{(", token)
		if token == scanner.String && item.kind != otherKind || opens && item.isContainer() { // a comma is missing
			endItem()
		}
		switch {
		case token == scanner.EOF:
			p.complain("the bracket on line %d is never closed", all.line)
		case strings.ContainsRune("]})", token):
			endItem()
			return all
		case token == ',' || token == ';':
			endItem()
		case token == ':' || token == '=':
			all.kind, item = objectKind, value{key: item.text}
		case opens:
			if inner := p.container(depth + 1); !item.isText() { // else a call such as "fig".upper()
				inner.key = item.key
				item = inner
			}
		case token == scanner.String:
			item = value{kind: stringKind, line: p.line(), key: item.key, text: text}
			p.strings++
		case item.kind == otherKind:
			item.line, item.text = p.line(), text
		}
	}
	return all
}
