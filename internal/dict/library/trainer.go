package library

import (
	"strings"

	"hangmand/internal/dict"
	"hangmand/internal/lang"
	"hangmand/internal/room"
)

// A glossary is one language's names for the pictures.
type glossary struct {
	hash  string
	names map[string]name // by picture
}

type name struct {
	word  string
	plain string // without accents or spaces, to compare with another language's
}

func newGlossary(pack *dict.Pack) glossary {
	g := glossary{pack.Hash(), map[string]name{}}
	for _, entry := range pack.Words(0) {
		g.names[entry.Clue] = name{entry.Word, lang.English.Spell(entry.Word)}
	}
	return g
}

// Trainer implements [room.Words]. It leaves out a word that the other language
// lacks, or whose clue would spell it, as PIZZA and PIRATE do for PIZZA and PIRAT.
//
// The result is not kept, since there are 870 pairs of languages.
func (l *Library) Trainer(id string, length int, clueLanguage string) (room.Pack, bool) {
	pack, known := l.shelf.Pack(id)
	if !known || !pack.Pictures || l.glossaries[clueLanguage] == nil {
		return room.Pack{}, false
	}
	own, clues := l.glossaries[pack.Language.Code](), l.glossaries[clueLanguage]()
	found := room.Pack{Language: pack.Language.Code, Hash: own.hash + clues.hash}
	words := make([]dict.Entry, 0, len(pack.Words(length)))
	for _, category := range pack.Categories(length) {
		start := len(words)
		for _, entry := range category.Entries {
			if clue, named := clues.names[entry.Clue]; named && !strings.Contains(clue.plain, own.names[entry.Clue].plain) {
				entry.Clue = clue.word
				words = append(words, entry)
			}
		}
		if kept := words[start:]; len(kept) > 0 {
			found.Categories = append(found.Categories, room.Category{Name: category.Name, Size: len(kept), Entry: entryOf(kept)})
		}
	}
	found.Size, found.Entry = len(words), entryOf(words)
	return found, true
}
