// Package literal reads the lists and objects of JSON and of source code. It is lenient:
// it takes any quotes, brackets and comments, and passes over what it does not know.
package literal

import (
	"fmt"
	"regexp"
)

// MaxDepth is how deep lists may lie inside one another.
const MaxDepth = 64

// LimitError names the limit that a text is past.
type LimitError string

func (e LimitError) Error() string { return string(e) }

// Kind is what a value is.
type Kind uint8

// The kinds of value.
const (
	Other Kind = iota // a number, null, a variable's name
	String
	List
	Object
)

// Value is a string, or a list or object with the values in it.
type Value struct {
	Kind  Kind
	Line  int32
	Key   string // its name in an object, or the variable that it is assigned to
	Text  string // what a String says, or how an Other is written
	Items []Value
}

// Parse reads a text that has only values in it: JSON, JSON Lines, or a list copied out of a program.
func Parse(text string, maxValues int) ([]Value, error) {
	p := parser{lexer: lexer{rest: text, line: 1}, maxValues: maxValues}
	var values []Value
	for t := p.next(); t.kind != end && p.err == nil; t = p.next() {
		switch t.kind {
		case opening:
			values = append(values, p.container(t, 1))
		case comma:
		default:
			p.fail(fmt.Errorf("line %d has something after the end of the list", t.line))
		}
	}
	return values, p.err
}

// assignment matches up to the bracket that opens a list of strings, as in
// `const words: string[] = [` or `var words = []string{`.
var assignment = regexp.MustCompile(`(?m)^([\w$ \t:.<>\[\]&]+(?:, [\w\[\]]+[>\]][\w \t]*)?=|export default)\s*(?:\[\]|[\w.<>&!]|new )* ?([\[{(])\s*(?:["'\x60\[{(#]|//|/\*|[\w .]+[:(])`)

// variable finds the name in what stands before an equals sign.
var variable = regexp.MustCompile(`(\w+)(?:\[\])?\s*(?::.*)?=$`)

// HasAssignment reports whether a text has a line that Assigned would read.
func HasAssignment(text string) bool { return assignment.MatchString(text) }

// Assigned returns the lists and objects that a program assigns to variables, if they have two strings or more.
func Assigned(source string, maxValues int) ([]Value, error) {
	p := parser{lexer: lexer{rest: source, line: 1}, maxValues: maxValues}
	var values []Value
	for p.err == nil {
		match := assignment.FindStringSubmatchIndex(p.rest)
		if match == nil {
			break
		}
		name := variable.FindStringSubmatch(p.rest[match[2]:match[3]])
		p.skip(match[4])
		stringsBefore := p.strings
		value := p.container(p.next(), 1)
		if name != nil {
			value.Key = name[1]
		}
		if p.strings-stringsBefore >= 2 {
			values = append(values, value)
		}
	}
	return values, p.err
}

type parser struct {
	lexer
	values, strings int
	maxValues       int
}

// container reads up to the bracket that closes an opening one. Between two commas it keeps
// the last value, so `new Word("fig")` is a list and `Color.RED` is an Other.
func (p *parser) container(open token, depth int) Value {
	all := Value{Kind: List, Line: open.line}
	if depth > MaxDepth {
		p.fail(LimitError(fmt.Sprintf("its lists are nested more than %d deep", MaxDepth)))
	}
	var item Value // its Line is 0 until it has a value
	for p.err == nil {
		switch t := p.next(); t.kind {
		case end:
			p.fail(fmt.Errorf("the bracket on line %d is never closed", open.line))
		case closing:
			p.add(&all, &item)
			return all
		case comma:
			p.add(&all, &item)
		case colon:
			all.Kind, item = Object, Value{Key: item.Text}
		case opening:
			if item.Kind >= List { // a comma is missing
				p.add(&all, &item)
			}
			inner := p.container(t, depth+1)
			if item.Kind != String { // else a call such as "fig".upper()
				inner.Key = item.Key
				item = inner
			}
		case quoted:
			if item.Kind != Other { // a comma is missing
				p.add(&all, &item)
			}
			item = Value{Kind: String, Line: t.line, Key: item.Key, Text: t.text}
			p.strings++
		case bare:
			if item.Kind == Other {
				item.Line, item.Text = t.line, t.text
			}
		}
	}
	return all
}

// add moves an item into its container, if it has a value.
func (p *parser) add(all, item *Value) {
	if item.Line > 0 {
		all.Items = append(all.Items, *item)
		p.values++
	}
	*item = Value{}
	if p.values > p.maxValues {
		p.fail(LimitError(fmt.Sprintf("it has more than %d values", p.maxValues)))
	}
}
