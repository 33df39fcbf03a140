package library

import (
	"slices"
	"sync"

	"hangmand/internal/dict"
	"hangmand/internal/lang"
	"hangmand/internal/wire"
)

// dailySeed fixes the order of the daily words. Changing it changes everybody's word.
const dailySeed = 1

// minDailyLetters keeps a streak from ending on a word that only luck could find.
const minDailyLetters = 3

// Daily implements [room.Words]. It goes round the built-in party pack in one fixed
// order: an operator's own packs may differ from node to node.
func (*Library) Daily(language string, day int) wire.Entry {
	words := dailyWords[language]()
	return wire.Entry(words[dict.Draw(len(words), dailySeed, day%len(words))])
}

// dailyWords are worked out for each language when it is first played.
var dailyWords = func() map[string]func() []dict.Entry {
	byLanguage := map[string]func() []dict.Entry{}
	for _, language := range lang.All() {
		byLanguage[language.Code] = sync.OnceValue(func() []dict.Entry { return longPartyWords(language) })
	}
	return byLanguage
}()

func longPartyWords(language *lang.Language) []dict.Entry {
	pack, _ := dict.Builtin().Pack(language.Code + "-party") // every language has one
	return slices.DeleteFunc(slices.Clone(pack.Words(0)), func(e dict.Entry) bool { return language.Letters(e.Word) < minDailyLetters })
}
