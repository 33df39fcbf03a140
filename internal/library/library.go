// Package library gives rooms what they need of this node's word lists: words
// to draw, letters for bots, and the debrief of a round.
package library

import (
	"sync"

	"hangmand/internal/bot"
	"hangmand/internal/dict"
	"hangmand/internal/lang"
	"hangmand/internal/room"
	"hangmand/internal/solver"
	"hangmand/internal/wire"
)

// Library implements [room.Words] over a shelf of packs.
type Library struct {
	shelf   *dict.Shelf
	general map[string]func() generalList // by language; indexed on first use
}

// generalList is all that bots and debriefs know of a language.
type generalList struct {
	name     string
	language *lang.Language
	index    *solver.Index
}

// New returns the library of a shelf.
func New(shelf *dict.Shelf) *Library {
	l := &Library{shelf: shelf, general: map[string]func() generalList{}}
	for _, language := range lang.All() {
		l.general[language.Code] = sync.OnceValue(func() generalList { return indexGeneral(shelf, language) })
	}
	return l
}

func indexGeneral(shelf *dict.Shelf, language *lang.Language) generalList {
	list := generalList{name: language.Name, language: language}
	var entries []dict.Entry
	if pack := shelf.General(language.Code); pack != nil && pack.Language == language {
		list.name, entries = pack.Name, pack.Words(0)
	}
	list.index = solver.NewIndex(language, func(yield func(string) bool) {
		for _, entry := range entries {
			if !yield(entry.Word) {
				return
			}
		}
	})
	return list
}

// Pack implements [room.Words].
func (l *Library) Pack(id string, length int) (room.Pack, bool) {
	pack, known := l.shelf.Pack(id)
	if !known {
		return room.Pack{}, false
	}
	words := pack.Words(length)
	found := room.Pack{Language: pack.Language.Code, Hash: pack.Hash(), Size: len(words), Entry: entryOf(words)}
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
