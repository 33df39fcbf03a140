// Package dict holds the packs of words, and draws from them.
package dict

import (
	"crypto/sha256"
	"encoding/hex"
	"maps"
	"slices"

	"hangmand/internal/lang"
)

// Entry is a cleaned, playable word, with its clue and category if it has them.
type Entry struct {
	Word     string
	Clue     string
	Category string
	Also     []string // other forms that solve the word
}

// Category is the words of a pack that share a subject.
type Category struct {
	Name    string
	Entries []Entry
}

// Pack is a named list of words in one language. It never changes, so it may be shared.
type Pack struct {
	ID       string
	Name     string
	Language *lang.Language

	entries    []Entry
	byLength   map[int][]Entry
	categories map[int][]Category // by the words' length, and all of them under 0
	hash       string
	clues      bool
}

// NewPack indexes entries that are clean and playable in the language, and keeps the slice.
func NewPack(id, name string, language *lang.Language, entries []Entry) *Pack {
	p := &Pack{ID: id, Name: name, Language: language, entries: entries, byLength: map[int][]Entry{}}
	digest := sha256.New()
	var line []byte
	for _, e := range entries {
		length := language.Letters(e.Word)
		p.byLength[length] = append(p.byLength[length], e)
		p.clues = p.clues || e.Clue != ""
		line = append(append(line[:0], e.Word...), '\n')
		digest.Write(line)
	}
	p.hash = hex.EncodeToString(digest.Sum(nil)[:8])
	p.categories = map[int][]Category{0: categoriesOf(entries)}
	for length, words := range p.byLength {
		p.categories[length] = categoriesOf(words)
	}
	return p
}

// categoriesOf groups the entries that have a category, in order of first appearance.
func categoriesOf(entries []Entry) []Category {
	var categories []Category
	places := map[string]int{}
	for _, e := range entries {
		if e.Category == "" {
			continue
		}
		place, seen := places[e.Category]
		if !seen {
			place, places[e.Category] = len(categories), len(categories)
			categories = append(categories, Category{Name: e.Category})
		}
		categories[place].Entries = append(categories[place].Entries, e)
	}
	return categories
}

// Words returns the entries with that many letters, or all of them for 0.
// The caller must not modify them.
func (p *Pack) Words(length int) []Entry {
	if length == 0 {
		return p.entries
	}
	return p.byLength[length]
}

// Categories returns the categories with their words of that many letters, or of
// any for 0. One that has no such word is left out. The caller must not modify them.
func (p *Pack) Categories(length int) []Category { return p.categories[length] }

// Lengths returns, in ascending order, every length for which there is a word.
func (p *Pack) Lengths() []int { return slices.Sorted(maps.Keys(p.byLength)) }

// Hash identifies the words and their order, so that two nodes can tell whether they hold the same pack.
func (p *Pack) Hash() string { return p.hash }

// HasClues reports whether any word has a clue.
func (p *Pack) HasClues() bool { return p.clues }
