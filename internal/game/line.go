package game

import (
	"slices"
	"strings"
	"unicode"

	"hangmand/internal/lang"
)

// A line is a text as bare letters, in which to look for a disguised word.
type line struct {
	letters []rune
	edges   []bool // a word may begin or end before this letter; one more than the letters
}

// standsFor lists the letters that a digit, a sign or another script's letter can pass for.
var standsFor = map[rune]string{
	'0': "OОΟ", '1': "ILΙІ", '2': "Z", '3': "EЕЗΕ", '4': "AАЧΑ", '5': "S", '6': "GБ", '7': "TТΤ", '8': "BВΒ", '9': "G",
	'@': "AАΑ", '$': "S", '€': "E", '!': "I", '|': "IL",
	'А': "A", 'В': "B", 'Е': "E", 'І': "I", 'К': "K", 'М': "M", 'Н': "H", 'О': "O", 'Р': "P", 'С': "C", 'Т': "T", 'У': "Y", 'Х': "X",
	'Α': "A", 'Β': "B", 'Ε': "E", 'Ι': "I", 'Κ': "K", 'Μ': "M", 'Ν': "N", 'Ο': "O", 'Ρ': "P", 'Τ': "T",
}

const signs = "@$€!|"

// lineOf also sees an edge before the capital of "MyCat", and beside a digit.
func lineOf(language *lang.Language, text string) line {
	l := line{edges: []bool{true}}
	add := func(letters string) {
		for _, r := range letters {
			l.letters, l.edges = append(l.letters, r), append(l.edges, false)
		}
		l.edges[len(l.letters)] = true
	}
	text = lang.CleanText(text) + " "
	start, last := 0, ' '
	for i, r := range text {
		inWord := unicode.IsLetter(r) || unicode.IsMark(r)
		if !inWord || unicode.IsLower(last) && unicode.IsUpper(r) {
			add(language.Unaccented(text[start:i]))
			start = i
		}
		if unicode.IsDigit(r) || strings.ContainsRune(signs, r) {
			add(string(r))
		}
		if !inWord {
			start = i + len(string(r))
		}
		last = r
	}
	return l
}

// shows reports whether a word can be read in the line, alone or among other letters.
func (l line) shows(word []rune) bool { return l.spells(word) || l.holds(word) }

// spells reports whether some run of whole words is the word, or nearly, either way round.
func (l line) spells(word []rune) bool {
	if l.slipsFrom(word) <= slipsIn(len(word)) {
		return true
	}
	backwards := slices.Clone(word)
	slices.Reverse(backwards)
	return len(word) >= minBackwards && l.slipsFrom(backwards) == 0
}

// holds reports whether the word lies among other letters, and is too long to do so by chance.
func (l line) holds(word []rune) bool {
	if len(word) < minInWord {
		return false
	}
	for start := 0; start+len(word) <= len(l.letters); start++ {
		end := start + len(word)
		if slices.EqualFunc(l.letters[start:end], word, passesFor) &&
			(len(word) >= minAnywhere || !slices.Contains(l.edges[start+1:end], true)) {
			return true
		}
	}
	return false
}

func passesFor(typed, letter rune) bool {
	return typed == letter || (typed < 'A' || typed > 'Z') && strings.ContainsRune(standsFor[typed], letter)
}

// slipsFrom returns the fewest letters to add, drop, change or swap that make the
// word of some run of whole words. It is the edit distance, free to start at any edge.
func (l line) slipsFrom(word []rune) int {
	// Each row has the slips from every beginning of the word, after one more letter of the line.
	older, previous, row := make([]int, len(word)+1), make([]int, len(word)+1), make([]int, len(word)+1)
	for j := range row {
		row[j] = j
	}
	fewest := len(word)
	for i, typed := range l.letters {
		older, previous, row = previous, row, older
		extra := l.costOfExtra(i)
		if row[0] = previous[0] + extra; l.edges[i+1] {
			row[0] = 0
		}
		for j, letter := range word {
			slips := previous[j]
			if !passesFor(typed, letter) {
				slips++
			}
			if i > 0 && j > 0 && typed == word[j-1] && l.letters[i-1] == letter {
				slips = min(slips, older[j-1]+1)
			}
			row[j+1] = min(slips, previous[j+1]+extra, row[j]+1)
		}
		if l.edges[i+1] {
			fewest = min(fewest, row[len(word)])
		}
	}
	return fewest
}

// costOfExtra is nothing for a digit or a sign, which may only part the letters, or for the
// drawn-out letters of "caaat".
func (l line) costOfExtra(i int) int {
	same := func(j int) bool { return 0 <= j && j < len(l.letters) && l.letters[j] == l.letters[i] }
	if !unicode.IsLetter(l.letters[i]) || same(i-1) && (same(i-2) || same(i+1)) {
		return 0
	}
	return 1
}
