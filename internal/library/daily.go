package library

import (
	"hangmand/internal/dict"
	"hangmand/internal/wire"
)

// dailySeed fixes the order of the daily words. Changing it changes everybody's word.
const dailySeed = 1

// longestYear is in days. A pack needs more words than that, or one would come twice in a year.
const longestYear = 366

// Daily implements [room.Words]. It goes round a built-in pack in one fixed
// order: an operator's own packs may differ from node to node.
func (*Library) Daily(language string, day int) wire.Entry {
	pack, found := dict.Builtin().Pack(language + "-party")
	if !found || len(pack.Words(0)) <= longestYear {
		pack = dict.Builtin().General(language)
	}
	words := pack.Words(0)
	return wire.Entry(words[dict.Draw(len(words), dailySeed, day%len(words))])
}
