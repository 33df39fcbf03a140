// Package solver finds the words of a list that fit a visible board, and the
// best letter to try on them. It is pure, and safe for concurrent use.
package solver

import (
	"iter"
	"math/bits"
	"slices"

	"hangmand/internal/lang"
)

// A letter is a key's place in its alphabet. No alphabet has more than
// maxLetters keys, so a set of them is one machine word.
type (
	letter    uint8
	letterSet uint64
)

const (
	maxLetters = 63
	noLetter   = letter(maxLetters) // a cell that shows from the start
)

func (s letterSet) has(l letter) bool { return s&(1<<l) != 0 }

// word is a list's entry, with the key of each cell.
type word struct {
	text    string
	cells   []letter
	letters letterSet
}

// counts holds, for each letter, how many words have it.
type counts [maxLetters + 1]int

func (c *counts) add(letters letterSet) {
	for rest := uint64(letters); rest != 0; rest &= rest - 1 {
		c[bits.TrailingZeros64(rest)]++
	}
}

// highest returns the first letter with the highest count.
func (c *counts) highest() letter { return letter(slices.Index(c[:], slices.Max(c[:]))) }

// Index is a word list, arranged for searching.
type Index struct {
	language *lang.Language
	letters  map[string]letter
	byCells  map[int][]*word
	holding  counts
	size     int
}

// NewIndex indexes cleaned, playable words.
func NewIndex(language *lang.Language, words iter.Seq[string]) *Index {
	x := &Index{language: language, letters: map[string]letter{"": noLetter}, byCells: map[int][]*word{}}
	for i, key := range language.Alphabet() {
		x.letters[key] = letter(i)
	}
	for text := range words {
		w := x.reduce(text)
		x.byCells[len(w.cells)] = append(x.byCells[len(w.cells)], &w)
		x.holding.add(w.letters)
		x.size++
	}
	return x
}

func (x *Index) reduce(text string) word {
	cells := x.language.Cells(text)
	w := word{text: text, cells: make([]letter, len(cells))}
	for i, cell := range cells {
		w.cells[i] = x.letters[cell.Key]
		w.letters |= 1 << w.cells[i]
	}
	w.letters &^= 1 << noLetter
	return w
}

// Size is the number of words.
func (x *Index) Size() int { return x.size }

// Alphabet returns the keys of the list's language.
func (x *Index) Alphabet() []string { return x.language.Alphabet() }

// Holding counts the words of the whole list that have a key.
func (x *Index) Holding(key string) int { return x.holding[x.letters[key]] }

// Fit finds the words that a board could be hiding. In mask, "_" is a hidden cell.
func (x *Index) Fit(mask, used []string) *Field { return x.fit(x.byCells[len(mask)], mask, used) }

// Narrow is Fit among the field's own words, for a later state of the same board.
func (f *Field) Narrow(mask, used []string) *Field { return f.index.fit(f.words, mask, used) }

func (x *Index) fit(candidates []*word, mask, used []string) *Field {
	f := &Field{index: x}
	for _, key := range used {
		f.used |= 1 << x.letters[key]
	}
	shown, hidden := make([]letter, len(mask)), make([]bool, len(mask))
	var present letterSet
	for i, text := range mask {
		key, _ := x.language.Key(text) // "" for all but letters
		shown[i], hidden[i] = x.letters[key], text == "_"
		present |= 1 << shown[i]
	}
	closed := f.used | 1<<noLetter // what a hidden cell cannot be
	fits := func(w *word) bool {
		for i, l := range w.cells {
			if hidden[i] && closed.has(l) || !hidden[i] && l != shown[i] {
				return false
			}
		}
		return true
	}
	for _, w := range candidates {
		if w.letters&f.used == present&f.used && fits(w) {
			f.add(w)
		}
	}
	return f
}

// Field is the words that fit one board.
type Field struct {
	index   *Index
	used    letterSet
	words   []*word
	holding counts // of unused letters
}

func (f *Field) add(w *word) {
	f.words = append(f.words, w)
	f.holding.add(w.letters &^ f.used)
}

// With returns the field with one more word that is known to fit, or the field
// itself if the list had that word.
func (f *Field) With(text string) *Field {
	known := f.index.reduce(text)
	if slices.ContainsFunc(f.words, func(w *word) bool { return w.letters == known.letters && slices.Equal(w.cells, known.cells) }) {
		return f
	}
	wider := *f
	wider.words = slices.Clip(wider.words)
	wider.add(&known)
	return &wider
}

// Exclude drops the words that were tried whole and found wrong.
func (f *Field) Exclude(tried lang.Attempts) {
	words := f.words
	f.words, f.holding = words[:0], counts{}
	for _, w := range words {
		if !tried.Include(w.text) {
			f.add(w)
		}
	}
}

// Size is the number of words that fit.
func (f *Field) Size() int { return len(f.words) }

// Holding counts the words that an unused key would hit.
func (f *Field) Holding(key string) int { return f.holding[f.index.letters[key]] }

// Likeliest returns the unused key that is in the most words, the first in the
// alphabet among equals. It reports false if no key can hit.
func (f *Field) Likeliest() (string, bool) {
	best := f.holding.highest()
	return f.index.Alphabet()[best], f.holding[best] > 0
}
