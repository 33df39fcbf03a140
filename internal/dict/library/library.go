// Package library gives rooms what they need of this node's word lists: words
// to draw, letters for bots, and the debrief of a round.
package library

import (
	"sync"

	"hangmand/internal/bot"
	"hangmand/internal/dict"
	"hangmand/internal/lang"
	"hangmand/internal/room"
	"hangmand/internal/wire"
)

// Library implements [room.Words] over a shelf of packs.
type Library struct {
	shelf *dict.Shelf

	// Each is indexed on first use, and shared by all rooms.
	general    map[string]func() vocabulary // by language
	party      map[string]func() vocabulary // by pack
	glossaries map[string]func() glossary   // by language
}

// New returns the library of a shelf.
func New(shelf *dict.Shelf) *Library {
	l := &Library{shelf: shelf, general: map[string]func() vocabulary{}, party: map[string]func() vocabulary{}}
	l.glossaries = map[string]func() glossary{}
	for _, language := range lang.All() {
		l.general[language.Code] = sync.OnceValue(func() vocabulary { return newVocabulary(language, shelf.General(language.Code)) })
	}
	for _, pack := range shelf.Packs() {
		if pack.Pictures || pack.ID == pack.Language.Code+"-party" {
			l.party[pack.ID] = sync.OnceValue(func() vocabulary { return newVocabulary(pack.Language, shelf.General(pack.Language.Code), pack) })
		}
		if pack.Pictures {
			l.glossaries[pack.Language.Code] = sync.OnceValue(func() glossary { return newGlossary(pack) })
		}
	}
	return l
}

// vocabularyOf adds a party or picture pack to the general words, which have no phrases and
// few names. It adds no other pack, since those can be of any size.
func (l *Library) vocabularyOf(language, pack string) vocabulary {
	if party, found := l.party[pack]; found && party().language.Code == language {
		return party()
	}
	return l.general[language]()
}

// Pack implements [room.Words].
func (l *Library) Pack(id string, length int) (room.Pack, bool) {
	pack, known := l.shelf.Pack(id)
	if !known {
		return room.Pack{}, false
	}
	words := pack.Words(length)
	found := room.Pack{Language: pack.Language.Code, Hash: pack.Hash(), Size: len(words), Entry: entryOf(words), OtherForms: pack.HasOtherForms()}
	for _, c := range pack.Categories(length) {
		found.Categories = append(found.Categories, room.Category{Name: c.Name, Size: len(c.Entries), Entry: entryOf(c.Entries)})
	}
	return found, true
}

func entryOf(entries []dict.Entry) func(int) wire.Entry {
	return func(i int) wire.Entry { return wire.Entry(entries[i]) }
}

// Draw implements [room.Words].
func (*Library) Draw(n int, seed uint64, turn int) int { return dict.Draw(n, seed, turn) }

// BotLetter implements [room.Words].
func (l *Library) BotLetter(level wire.BotLevel, board room.Board, seed uint64) string {
	visible := bot.Board{Mask: board.Mask, Used: board.Used, Chances: board.Chances}
	return bot.Choose(level, l.general[board.Language]().index, visible, seed)
}
