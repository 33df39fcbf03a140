package simulation

import (
	"slices"

	"hangmand/internal/dict"
	"hangmand/internal/dict/library"
	"hangmand/internal/lang"
)

// The words of a run are made up and all of one length, so a search for them
// finds nothing but leaks, and evil mode has families to move between.
var (
	packWords   = coin("VO")
	listWords   = coin("KU")
	setterWords = coin("JA")
	allWords    = slices.Concat(packWords, listWords, setterWords)

	wordLibrary = library.New(new(dict.Shelf).With(dict.NewPack("en", "Made up", lang.English, entries(packWords))))
)

const clue = "a made-up word"

func coin(start string) (words []string) {
	for _, middle := range []string{"LE", "RI", "NO", "TE"} {
		for _, end := range []string{"MER", "DIL", "SON", "PET"} {
			words = append(words, start+middle+end)
		}
	}
	return words
}

func entries(words []string) []dict.Entry {
	list := make([]dict.Entry, len(words))
	for i, word := range words {
		list[i] = dict.Entry{Word: word, Clue: clue, Category: []string{"Odd", "Even"}[i%2]}
	}
	return list
}
