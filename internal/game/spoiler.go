package game

import (
	"slices"
	"strings"

	"hangmand/internal/lang"
)

// How many letters a word needs before a likeness to it is no longer chance.
const (
	minBackwards = 3
	minInWord    = 4 // inside another word: HAT is in "that"
	minAnywhere  = 5 // across words: SEAS is in "was easy"
	minSwapped   = 4
	minPart      = 4 // of a phrase, if that is a third of it
	minLongPart  = 6 // of a phrase, however long
)

// slipsIn is how many slips of spelling leave a word of that many letters plain to see.
func slipsIn(letters int) int {
	if letters < 6 {
		return 0
	}
	return letters / 4
}

// Tells reports whether a chat line or a name gives a word away: in any case or
// accents, spaced out, backwards, with digits for letters, misspelled if it is
// long, or by the telling part of a phrase. Its work is the two lengths multiplied.
func Tells(language *lang.Language, text, word string) bool {
	if BlankOut(language, text, word) != text {
		return true
	}
	line := lineOf(language, text)
	return slices.ContainsFunc(spellingsOf(language, word), line.shows) || showsPart(language, line, word)
}

// NearMiss reports whether showing a wrong answer would tell the word, as ELEPHENT
// would. Short words have honest neighbors, so HOUSE is no near miss of MOUSE.
func NearMiss(language *lang.Language, answer, word string) bool {
	if BlankOut(language, answer, word) != answer {
		return true
	}
	line := lineOf(language, answer)
	return slices.ContainsFunc(spellingsOf(language, word), func(letters []rune) bool {
		return line.spells(letters) || isShortSlip(line.letters, letters)
	})
}

// spellingsOf returns a word with and without its article, and with Ä as A and as AE.
func spellingsOf(language *lang.Language, word string) [][]rune {
	f := formsOf(language, word)
	texts := []string{language.Unaccented(word), language.Unaccented(f.whole), language.Unaccented(f.bare)}
	var spellings [][]rune
	for _, text := range slices.Compact(texts) {
		if text != "" {
			spellings = append(spellings, []rune(text))
		}
	}
	return spellings
}

// showsPart reports whether a line has a long word of a phrase, or a third of the phrase.
func showsPart(language *lang.Language, l line, phrase string) bool {
	parts, _ := spelledWords(language, phrase)
	if len(parts) < 2 {
		return false
	}
	total, shown := 0, 0
	for _, part := range parts {
		letters := []rune(language.Unaccented(part))
		total += len(letters)
		if len(letters) < minBackwards || language.IsArticle(part) || !l.shows(letters) {
			continue
		}
		if len(letters) >= minLongPart {
			return true
		}
		shown += len(letters)
	}
	return shown >= minPart && 3*shown >= total
}

// isShortSlip finds the slips that seldom make another word even of a short one:
// two letters swapped, one doubled or not, or from five letters a wrong vowel.
func isShortSlip(typed, word []rune) bool {
	if len(word) < minSwapped {
		return false
	}
	if len(typed) != len(word) {
		return slices.Equal(slices.Compact(slices.Clone(typed)), slices.Compact(slices.Clone(word)))
	}
	var wrong []int
	for i := range word {
		if typed[i] != word[i] {
			wrong = append(wrong, i)
		}
	}
	switch len(wrong) {
	case 1:
		const vowels = "AEIOUYАЕИОУЫЭЮЯІΑΕΗΙΟΥΩ"
		i := wrong[0]
		return len(word) > minSwapped && strings.ContainsRune(vowels, typed[i]) && strings.ContainsRune(vowels, word[i])
	case 2:
		i, j := wrong[0], wrong[1]
		return j == i+1 && typed[i] == word[j] && typed[j] == word[i]
	}
	return false
}
