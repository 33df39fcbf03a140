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

// longestYear is in days. A pack needs more words than that, or one would come twice in a year.
const longestYear = 366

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
		byLanguage[language.Code] = sync.OnceValue(func() []dict.Entry {
			party, _ := dict.Builtin().Pack(language.Code + "-party")
			if words := longEnough(party); len(words) > longestYear {
				return words
			}
			return longEnough(dict.Builtin().General(language.Code))
		})
	}
	return byLanguage
}()

func longEnough(pack *dict.Pack) []dict.Entry {
	if pack == nil {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(pack.Words(0)), func(e dict.Entry) bool { return pack.Language.Letters(e.Word) < minDailyLetters })
}
