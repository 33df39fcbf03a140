package format

import (
	"slices"
	"strings"
	"unicode"
)

// A value is a string of JSON, YAML or a program, or a list or object with the values in it.
type value struct {
	kind  valueKind
	line  int
	key   string // its name in an object, or the variable that it is assigned to
	text  string // what a string says, or how a value of no kind is written
	items []value
}

type valueKind uint8

const (
	otherKind valueKind = iota // a number, null, a variable's name
	stringKind
	listKind
	objectKind
)

const (
	maxNesting = 64
	mostClues  = 5 // a longer list is one of words
)

func (r *reader) allowDepth(depth int) bool {
	if depth > maxNesting {
		r.pastLimit("its lists are nested more than %d deep", maxNesting)
	}
	return r.err == nil
}

func (v value) isText() bool { return v.kind == stringKind }

func (v value) isContainer() bool { return v.kind >= listKind }

// isNamed reports a key that is more than a number.
func (v value) isNamed() bool { return strings.ContainsFunc(v.key, unicode.IsLetter) }

func (v value) has(test func(value) bool) bool { return slices.ContainsFunc(v.items, test) }

// holdsWords tells a group from a word's clues, which are one text or a few sentences.
func (v value) holdsWords() bool {
	return v.kind == objectKind || v.has(value.isContainer) || len(v.items) > mostClues || len(v.items) > 1 && strings.Count(v.items[0].text, " ") < 2
}

// isRow tells ["fig", "A fruit"] from a list of such rows.
func (v value) isRow() bool {
	return v.kind == listKind && len(v.items) > 0 && !v.items[0].isContainer()
}

// shape describes an object. In {"fig": "Sweet", "owl": ["Hoots"]} a list is only a clue. Beside other lists, plain values are about the file.
func (v value) shape() (allClues, hasLists, mostlyLists bool) {
	isObject, inside := v.kind == objectKind, map[valueKind]int{}
	for _, item := range v.items {
		inside[item.kind] += len(item.items)
	}
	allClues = isObject && v.has(value.isText) && (!v.has(value.holdsWords) || len(v.items) > 3*max(inside[listKind]+inside[objectKind], 3))
	return allClues, isObject && !allClues && v.has(value.isContainer), isObject && inside[listKind] > 2*inside[objectKind]
}

// texts returns a string, or those in a list such as "clues".
func (v value) texts() (all []string) {
	if v.isText() {
		return []string{v.text}
	}
	for _, inner := range v.items {
		all = append(all, inner.texts()...)
	}
	return all
}
