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

// Daily implements [room.Words]. It goes round a built-in pack in one fixed
// order: an operator's own packs may differ from node to node.
func (*Library) Daily(language string, day int) wire.Entry {
	words := dailyWords[language]()
	return wire.Entry(words[dict.Draw(len(words), dailySeed, day%len(words))])
}

// dailyWords are worked out for each language when it is first played.
var dailyWords = func() map[string]func() []dict.Entry {
	byLanguage := map[string]func() []dict.Entry{}
	for _, language := range lang.All() {
		byLanguage[language.Code] = sync.OnceValue(func() []dict.Entry { return longDailyWords(language) })
	}
	return byLanguage
}()

func longDailyWords(language *lang.Language) []dict.Entry {
	words := slices.Clone(dailyPack(language).Words(0))
	return slices.DeleteFunc(words, func(e dict.Entry) bool { return language.Letters(e.Word) < minDailyLetters })
}

// dailyPack is the pictures outside English, even where there are written clues. With a
// change of pack, an upgrade would change the word in mid-day and bring recent ones back.
func dailyPack(language *lang.Language) *dict.Pack {
	if pack, found := dict.Builtin().Pack(language.Code + "-pictures"); found && language != lang.English {
		return pack
	}
	pack, _ := dict.Builtin().Pack(language.Code + "-party") // every language has one
	return pack
}
