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
	Pictures bool // each clue is an emoji, which means the same in every such pack

	index func() *index // a built-in pack is read on first use, and then kept
	peek  func() *index // the same, but without keeping it
}

type index struct {
	entries    []Entry
	byLength   map[int][]Entry
	categories map[int][]Category // by the words' length, and all of them under 0
	hash       string
	clues      bool
	forms      bool
}

// NewPack indexes entries that are clean and playable in the language, and keeps the slice.
func NewPack(id, name string, language *lang.Language, entries []Entry) *Pack {
	built := newIndex(language, entries)
	get := func() *index { return built }
	return &Pack{ID: id, Name: name, Language: language, index: get, peek: get}
}

func newIndex(language *lang.Language, entries []Entry) *index {
	x := &index{entries: entries, byLength: map[int][]Entry{}}
	digest := sha256.New()
	var line []byte
	for _, e := range entries {
		length := language.Letters(e.Word)
		x.byLength[length] = append(x.byLength[length], e)
		x.clues = x.clues || e.Clue != ""
		x.forms = x.forms || len(e.Also) > 0
		line = append(append(line[:0], e.Word...), '\n')
		digest.Write(line)
	}
	x.hash = hex.EncodeToString(digest.Sum(nil)[:8])
	x.categories = map[int][]Category{0: categoriesOf(entries)}
	for length, words := range x.byLength {
		x.categories[length] = categoriesOf(words)
	}
	return x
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
		return p.index().entries
	}
	return p.index().byLength[length]
}

// Categories returns the categories with their words of that many letters, or of
// any for 0. One that has no such word is left out. The caller must not modify them.
func (p *Pack) Categories(length int) []Category { return p.index().categories[length] }

// Lengths returns, in ascending order, every length for which there is a word.
func (p *Pack) Lengths() []int { return p.index().lengths() }

// Hash identifies the words and their order, so that two nodes can tell whether they hold the same pack.
func (p *Pack) Hash() string { return p.index().hash }

// HasOtherForms reports whether any word is also solved by another form.
func (p *Pack) HasOtherForms() bool { return p.index().forms }

// Summary describes a pack without its words.
type Summary struct {
	Words      int
	Lengths    []int
	Clues      bool // any word has one
	Categories []CategorySize
}

// CategorySize counts the words of a category.
type CategorySize struct {
	Name  string
	Words int
}

// Summary does not leave a built-in pack in memory, so listing them all costs none.
func (p *Pack) Summary() Summary {
	x := p.peek()
	summary := Summary{Words: len(x.entries), Lengths: x.lengths(), Clues: x.clues}
	for _, category := range x.categories[0] {
		summary.Categories = append(summary.Categories, CategorySize{category.Name, len(category.Entries)})
	}
	return summary
}

func (x *index) lengths() []int { return slices.Sorted(maps.Keys(x.byLength)) }
