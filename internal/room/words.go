package room

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"

	"hangmand/internal/lang"
	"hangmand/internal/wire"
)

// Words is what a room needs of the word lists on this node. It must be safe
// for concurrent use.
type Words interface {
	// Pack finds a pack by its id, keeping the words of one length, or all for 0.
	// A language's general pack has the language's code for an id.
	Pack(id string, length int) (Pack, bool)

	// Draw returns the index of the turn-th word drawn from n. It repeats none
	// until all were drawn.
	Draw(n int, seed uint64, turn int) int

	// BotLetter picks a key that is not used yet. The same seed gives the same key.
	BotLetter(level wire.BotLevel, board Board, seed uint64) string

	// Debrief weighs the keys that were tried on a word, one step for each. It is
	// told nothing of the room's list, so it cannot give that away.
	Debrief(language, word string, used []string) wire.RoundDebrief
}

// Pack is a list of cleaned, playable words.
type Pack struct {
	Language string
	Hash     string // of the whole pack, whatever length was asked for
	Size     int
	Entry    func(i int) wire.Entry
}

// deck is a room's place in its words. The order follows from the seed, so
// nothing is stored of the words that were played.
type deck struct {
	Hash  string `json:"h"` // of the pack or the own list
	Seed  uint64 `json:"s"`
	Drawn int    `json:"n,omitzero"`
}

// HashList identifies an own list.
func HashList(list []wire.Entry) string {
	hash := sha256.New()
	for _, entry := range list {
		fmt.Fprintf(hash, "%q%q", entry.Word, entry.Clue)
	}
	return hex.EncodeToString(hash.Sum(nil)[:8])
}

// chooseWords settles where the words come from once the settings have changed.
func (e *edit) chooseWords(before settings, change *wire.SettingsChange) *wire.Error {
	var refusal *wire.Error
	switch {
	case change.Words != nil:
		refusal = e.useList(change.Words)
	case change.Pack != nil || !e.hasOwnList():
		refusal = e.usePack(before, change)
	case e.Settings.Language != before.Language:
		refusal = e.useList(e.env.List)
	}
	if refusal != nil {
		return refusal
	}
	if e.Settings.Public && e.hasOwnList() {
		return wire.Refuse(wire.BadSettings, "A public room cannot play a list of your own.").Because(wire.PublicOwnList)
	}
	pool := e.pool(e.Settings.Length)
	if pool.Size == 0 {
		return e.refuseNoWords()
	}
	if pool.Hash != e.Deck.Hash || e.Settings.Length != before.Length || e.Settings.InOrder != before.InOrder {
		e.shuffle(pool)
	}
	return nil
}

func (e *edit) useList(entries []wire.Entry) *wire.Error {
	list, refusal := cleanList(languageOf(e.Settings.Language), entries)
	if refusal != nil {
		return refusal
	}
	if hash := HashList(list); hash != e.from.ListHash() {
		e.list, e.Deck = list, deck{Hash: hash, Seed: e.env.randomSeed()}
	}
	e.env.List = list
	e.Settings.Pack, e.Settings.WordCount = "", len(list)
	return nil
}

// cleanList keeps the playable entries, each once, in their order.
func cleanList(language *lang.Language, entries []wire.Entry) ([]wire.Entry, *wire.Error) {
	if len(entries) > wire.MaxListEntries {
		return nil, wire.Refuse(wire.BadSettings, "A room's list has at most %d entries.", wire.MaxListEntries)
	}
	var list []wire.Entry
	seen := make(map[string]bool, len(entries))
	for i, entry := range entries {
		if len(entry.Clue) > wire.MaxTextBytes {
			return nil, wire.Refuse(wire.BadSettings, "The clue of entry %d takes more than %d bytes.", i+1, wire.MaxTextBytes).
				Because(wire.TextTooLong)
		}
		if len(entry.Word) > wire.MaxTextBytes {
			continue
		}
		if word := language.Clean(entry.Word); !seen[word] && language.Playable(word) == nil {
			seen[word] = true
			list = append(list, wire.Entry{Word: word, Clue: lang.CleanText(entry.Clue)})
		}
	}
	if len(list) == 0 {
		return nil, wire.Refuse(wire.NoWords, "None of these words can be played in %s.", language.Name)
	}
	return list, nil
}

// usePack lets a pack and a language each follow the other, when only one of
// them is given.
func (e *edit) usePack(before settings, change *wire.SettingsChange) *wire.Error {
	if e.hasOwnList() {
		e.list, e.Settings.WordCount = []wire.Entry{}, 0
	}
	pack, found := e.env.Words.Pack(e.Settings.Pack, 0)
	chosen := e.Settings.Pack != "" && e.Settings.Pack != before.Pack
	switch {
	case found && pack.Language == e.Settings.Language:
	case !chosen:
		e.Settings.Pack = e.Settings.Language
	case !found:
		return wire.Refuse(wire.BadSettings, "There is no pack %.40q.", e.Settings.Pack)
	case change.Language != nil:
		return wire.Refuse(wire.BadSettings, "The pack %q is not in %s.", e.Settings.Pack, languageOf(e.Settings.Language).Name)
	default:
		e.Settings.Language = pack.Language
	}
	return nil
}

// pool returns the room's words of one length, or of any, as this node has them.
func (e *edit) pool(length int) Pack {
	if !e.hasOwnList() {
		return e.env.pack(e.Settings.Pack, e.Settings.Language, length)
	}
	language := languageOf(e.Settings.Language)
	var kept []wire.Entry
	for _, entry := range e.env.List {
		if length == 0 || language.Letters(entry.Word) == length {
			kept = append(kept, entry)
		}
	}
	return Pack{Language: language.Code, Hash: e.Deck.Hash, Size: len(kept), Entry: func(i int) wire.Entry { return kept[i] }}
}

// pack is empty if this node has no such pack in that language.
func (env Env) pack(id, language string, length int) Pack {
	if pack, found := env.Words.Pack(id, length); found && pack.Language == language {
		return pack
	}
	return Pack{}
}

func (e *edit) shuffle(pool Pack) { e.Deck = deck{Hash: pool.Hash, Seed: e.env.randomSeed()} }

// draw takes the next word. Packs differ between nodes and releases: if the
// room's has changed it is shuffled anew, and if it no longer serves, the room
// moves to the language's general pack and, if need be, to any length.
func (e *edit) draw() (wire.Entry, *wire.Error) {
	pool := e.pool(e.Settings.Length)
	if pool.Size == 0 && !e.hasOwnList() {
		e.Settings.Pack = e.Settings.Language
		if pool = e.pool(e.Settings.Length); pool.Size == 0 {
			e.Settings.Length = 0
			pool = e.pool(e.Settings.Length)
		}
	}
	if pool.Size == 0 {
		return wire.Entry{}, e.refuseNoWords()
	}
	if pool.Hash != e.Deck.Hash {
		e.shuffle(pool)
	}
	i := e.Deck.Drawn % pool.Size
	if !e.Settings.InOrder || !e.hasOwnList() {
		i = e.env.Words.Draw(pool.Size, e.Deck.Seed, e.Deck.Drawn)
	}
	e.Deck.Drawn++
	return pool.Entry(i), nil
}

func (t *table) refuseNoWords() *wire.Error {
	if t.Settings.Length > 0 {
		return wire.Refuse(wire.NoWords, "No word in this list has %d letters.", t.Settings.Length)
	}
	return wire.Refuse(wire.NoWords, "There are no words to play in %s.", languageOf(t.Settings.Language).Name)
}
