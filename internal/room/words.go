package room

import (
	"cmp"
	"slices"

	"hangmand/internal/wire"
)

// Words is what a room needs of the word lists on this node. It must be safe
// for concurrent use.
type Words interface {
	// Pack finds a pack by its id, keeping the words of one length, or all for 0.
	// A language's general pack has the language's code for an id.
	Pack(id string, length int) (Pack, bool)

	// Trainer is Pack with each clue the picture's name in another language. It
	// reports false unless the pack has pictures, and that language has names for them.
	Trainer(id string, length int, clueLanguage string) (Pack, bool)

	// Draw returns the index of the turn-th word drawn from n. It repeats none
	// until all were drawn.
	Draw(n int, seed uint64, turn int) int

	// BotLetter picks a key that is not used yet. The same seed gives the same key.
	BotLetter(level wire.BotLevel, board Board, seed uint64) string

	// Debrief weighs the keys that were tried on a word, one step for each. It is
	// told nothing of the room's own list, so it cannot give that away.
	Debrief(replay Replay) wire.RoundDebrief

	// Daily returns the word of a day, counted from 1970. It is the same on every
	// node, whatever packs each has.
	Daily(language string, day int) wire.Entry
}

// Replay is all that was tried on one board.
type Replay struct {
	Language string
	Pack     string // empty if the room plays its own list
	Word     string
	Used     []string
	Refused  []WrongWord
}

// Pack is a list of cleaned, playable words.
type Pack struct {
	Language string
	Hash     string // of the whole pack, whatever length was asked for
	Size     int
	Entry    func(i int) wire.Entry

	Categories []Category // if it has any, they hold all its words
	OtherForms bool       // some word of the whole pack has them
}

// Category is a part of a Pack. It is never empty.
type Category struct {
	Name  string
	Size  int
	Entry func(i int) wire.Entry
}

// chooseWords decides where the words come from once the settings have changed.
func (e *edit) chooseWords(before wire.Settings, change wire.SettingsChange) *wire.Error {
	words := change.Words()
	if words == nil && e.keepsForeignPack(before) {
		return e.leavePackAlone(before)
	}
	var refusal *wire.Error
	switch {
	case words != nil:
		refusal = e.useList(words)
	case change.Has("pack") || !e.hasOwnList():
		refusal = e.usePack(before, change)
	case e.Settings.Language != before.Language:
		refusal = e.useList(e.env.List)
	}
	if refusal != nil {
		return refusal
	}
	if words != nil || !e.hasOwnList() {
		e.noteListOwner()
	}
	if e.Settings.Public && e.hasOwnList() {
		return wire.Refuse(wire.BadSettings, "A public room cannot play a list of your own.").Because(wire.PublicOwnList)
	}
	if refusal := cmp.Or(e.checkClueLanguage(change), e.checkCategories(before, change)); refusal != nil {
		return refusal
	}
	s, pool := e.Settings, e.pool(e.env, e.Settings.Length)
	if pool.Size == 0 {
		return e.refuseNoWords()
	}
	if !e.hasOwnList() {
		e.Settings.OtherForms = pool.OtherForms
	}
	newOrder := s.InOrder != before.InOrder || s.PlayOnce != before.PlayOnce
	// Another node's edition of the same pack is no new choice of words.
	otherWords := pool.Hash != e.Deck.Hash && (s.Pack != before.Pack || e.Deck.Hash == "")
	if otherWords || s.Length != before.Length || newOrder || !slices.Equal(s.Categories, before.Categories) {
		e.shuffle(pool)
	}
	return nil
}

// checkCategories refuses a category that the pack lacks. Those that were chosen
// for another pack are dropped.
func (e *edit) checkCategories(before wire.Settings, change wire.SettingsChange) *wire.Error {
	if !change.Has("categories") {
		if e.Settings.Pack != before.Pack {
			e.Settings.Categories = nil
		}
		return nil
	}
	known := e.env.pack(e.Settings.Pack, e.Settings.Language, 0).Categories
	for _, name := range e.Settings.Categories {
		if !slices.ContainsFunc(known, func(c Category) bool { return c.Name == name }) {
			return wire.Refuse(wire.BadSettings, "These words have no category %.40q.", name)
		}
	}
	return nil
}

// checkClueLanguage refuses a language that cannot give clues for the room's
// words. One that was chosen for other words is dropped.
func (e *edit) checkClueLanguage(change wire.SettingsChange) *wire.Error {
	s := e.Settings
	if s.ClueLanguage == "" {
		return nil
	}
	// A party pack of written clues has its language's pictures beside it.
	pictures := s.Language + "-pictures"
	if change.Has("clueLanguage") && s.Pack == s.Language+"-party" && e.env.pack(pictures, s.Language, 0).Size > 0 {
		s.Pack, e.Settings.Pack = pictures, pictures
	}
	switch _, found := e.env.Words.Trainer(s.Pack, 0, s.ClueLanguage); {
	case found && s.ClueLanguage != s.Language:
	case !change.Has("clueLanguage"):
		e.Settings.ClueLanguage = ""
	case found:
		return wire.Refuse(wire.BadSettings, "The clues must be in another language than the words.")
	default:
		return wire.Refuse(wire.BadSettings, "Only a pack of pictures can have its clues in another language.")
	}
	return nil
}

// usePack lets a pack and a language each follow the other, when only one of
// them is given.
func (e *edit) usePack(before wire.Settings, change wire.SettingsChange) *wire.Error {
	if e.hasOwnList() {
		e.change.List, e.Settings.WordCount = []wire.Entry{}, 0
	}
	pack, found := e.env.Words.Pack(e.Settings.Pack, 0)
	chosen := e.Settings.Pack != "" && e.Settings.Pack != before.Pack
	switch {
	case found && pack.Language == e.Settings.Language:
	case !chosen:
		e.Settings.Pack = e.Settings.Language
	case !found:
		return wire.Refuse(wire.BadSettings, "There is no pack %.40q.", e.Settings.Pack)
	case change.Has("language"):
		return wire.Refuse(wire.BadSettings, "The pack %q is not in %s.", e.Settings.Pack, languageOf(e.Settings.Language).Name)
	default:
		e.Settings.Language = pack.Language
	}
	return nil
}

func (t *table) refuseNoWords() *wire.Error {
	if t.Settings.Length > 0 {
		return wire.Refuse(wire.NoWords, "No word in this list has %d letters.", t.Settings.Length)
	}
	return wire.Refuse(wire.NoWords, "There are no words to play in %s.", languageOf(t.Settings.Language).Name)
}
