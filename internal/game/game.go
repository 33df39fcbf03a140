// Package game holds the rules of one word: what a guess reveals, what it
// costs, and when the word is won or lost. It knows nothing of players.
package game

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"unicode"

	"hangmand/internal/lang"
)

// Blank is the mask's entry for a letter that is still hidden.
const Blank = "_"

// maxLetterBytes leaves room for accents, and spares the work of reading more.
const maxLetterBytes = 64

// Why a move is refused. A refused move costs nothing.
var (
	ErrOver        = errors.New("the game is over")
	ErrNotALetter  = errors.New("not a letter of the alphabet")
	ErrAlreadyUsed = errors.New("the letter was already used")
	ErrNotAWord    = errors.New("a word needs at least one letter")
)

// Progress is all that changes while a word is played.
type Progress struct {
	Used    []string // keys, in the order guessed
	Chances int
	Solved  bool // the whole word was given
}

// Game is one word in play. It is a value: a move returns the next Game and
// leaves this one alone.
type Game struct {
	Progress
	language *lang.Language
	word     string
	also     []string
	cells    []lang.Cell
}

// New starts a game on a word that the language has cleaned and found playable.
func New(language *lang.Language, word string, chances int) Game {
	return Resume(language, word, Progress{Chances: chances})
}

// Resume picks up a game where it was left.
func Resume(language *lang.Language, word string, progress Progress) Game {
	return Game{Progress: progress, language: language, word: word, cells: language.Cells(word)}
}

// Accepting returns the game with other forms that solve the word, as COLOR does COLOUR.
func (g Game) Accepting(forms []string) Game {
	g.also = forms
	return g
}

// Word is the answer.
func (g Game) Word() string { return g.word }

// Key returns the key that a typed letter stands for, if it can be guessed now.
// With ErrAlreadyUsed it still returns the key.
func (g Game) Key(letter string) (string, error) {
	if g.Over() {
		return "", ErrOver
	}
	if len(letter) > maxLetterBytes {
		return "", ErrNotALetter
	}
	key, ok := g.language.Key(letter)
	if !ok {
		return "", ErrNotALetter
	}
	if slices.Contains(g.Used, key) {
		return key, ErrAlreadyUsed
	}
	return key, nil
}

// Guess plays one letter and counts the cells that it reveals. A miss costs a
// chance.
func (g Game) Guess(letter string) (next Game, hits int, err error) {
	key, err := g.Key(letter)
	if err != nil {
		return g, 0, err
	}
	g.Used = append(slices.Clip(g.Used), key)
	if hits = g.Hits(key); hits == 0 {
		g.Chances--
	}
	return g, hits, nil
}

// Solve plays the whole word and counts the cells that it reveals. A wrong word
// costs penalty chances: pass g.Chances to make it lose the game.
func (g Game) Solve(word string, penalty int) (next Game, revealed int, err error) {
	switch {
	case g.Over():
		return g, 0, ErrOver
	case g.isAnswer(word):
		revealed = g.hidden()
		g.Solved = true
	case !strings.ContainsFunc(word, unicode.IsLetter):
		return g, 0, ErrNotAWord
	default:
		g.Chances = max(g.Chances-penalty, 0)
	}
	return g, revealed, nil
}

// Hits counts the cells that a key reveals.
func (g Game) Hits(key string) int {
	hits := 0
	for _, cell := range g.cells {
		if cell.Key == key {
			hits++
		}
	}
	return hits
}

// Mask is the word as a guesser sees it, one entry for each character.
func (g Game) Mask() []string {
	mask := make([]string, len(g.cells))
	for i, cell := range g.cells {
		mask[i] = Blank
		if g.shows(cell) {
			mask[i] = cell.Text
		}
	}
	return mask
}

// Wrong lists the used keys that are not in the word. It is never nil.
func (g Game) Wrong() []string {
	wrong := make([]string, 0, len(g.Used))
	for _, key := range g.Used {
		if g.Hits(key) == 0 {
			wrong = append(wrong, key)
		}
	}
	return wrong
}

// Won reports whether the whole word shows.
func (g Game) Won() bool { return g.hidden() == 0 }

// Lost reports whether the chances ran out first.
func (g Game) Lost() bool { return g.Chances <= 0 && !g.Won() }

// Over reports whether the game is won or lost.
func (g Game) Over() bool { return g.Chances <= 0 || g.Won() }

// isAnswer also takes the word typed one key to a cell, as COUR is for CŒUR on a
// keyboard whose O reveals the Œ.
func (g Game) isAnswer(word string) bool {
	var keys strings.Builder
	for _, cell := range g.cells {
		keys.WriteString(cmp.Or(cell.Key, cell.Text))
	}
	is := func(form string) bool { return g.language.Same(word, form) }
	return is(g.word) || is(keys.String()) || slices.ContainsFunc(g.also, is)
}

func (g Game) shows(cell lang.Cell) bool {
	return g.Solved || cell.Key == "" || slices.Contains(g.Used, cell.Key)
}

func (g Game) hidden() int {
	hidden := 0
	for _, cell := range g.cells {
		if !g.shows(cell) {
			hidden++
		}
	}
	return hidden
}
