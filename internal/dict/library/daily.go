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
	wordOf := func(day int) dict.Entry { return words[dict.Draw(len(words), dailySeed, day%len(words))] }
	entry := wordOf(day)
	// A festival's word that is out of season gives way to the word half a lap away, which
	// is the one least fresh in memory. No other day's word moves.
	for other := day + len(words)/2; !inSeason(entry, day); other++ {
		entry = wordOf(other)
	}
	return wire.Entry(entry)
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
