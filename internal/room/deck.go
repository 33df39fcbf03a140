package room

import (
	"slices"

	"hangmand/internal/wire"
)

// deck is a room's place in its words. The order follows from the seed, so
// nothing is stored of the words that were played.
type deck struct {
	Hash  string `json:"h"` // of the pack or the own list
	Seed  uint64 `json:"s"`
	Drawn int    `json:"n,omitzero"`
}

// skipToNextPass drops what an abandoned match left of a pass through the words.
// A match that spanned two passes would repeat some words and leave out others.
func (d *deck) skipToNextPass(size int) {
	if size > 0 && d.Drawn%size != 0 {
		d.Drawn += size - d.Drawn%size
	}
}

// pool returns the room's words of one length, or of any, as this node has them.
func (t *table) pool(env Env, length int) Pack {
	if !t.hasOwnList() {
		return t.chosenPack(env, length).only(t.Settings.Categories)
	}
	language, kept := languageOf(t.Settings.Language), env.List
	if t.isClass() {
		lesson, _ := t.classList(t.Class.Lesson) // a class has words only while it has a lesson
		kept = lesson.entries(env)
	}
	if length != 0 {
		kept = slices.DeleteFunc(slices.Clone(kept), func(entry wire.Entry) bool { return language.Letters(entry.Word) != length })
	}
	return Pack{Language: language.Code, Hash: t.Deck.Hash, Size: len(kept), Entry: func(i int) wire.Entry { return kept[i] }}
}

// chosenPack is the room's pack, with its clues in the language that was asked for.
func (t *table) chosenPack(env Env, length int) Pack {
	s := &t.Settings
	if s.ClueLanguage == "" {
		return env.pack(s.Pack, s.Language, length)
	}
	if pack, found := env.Words.Trainer(s.Pack, length, s.ClueLanguage); found && pack.Language == s.Language {
		return pack
	}
	return Pack{}
}

// pack is empty if this node has no such pack in that language.
func (env Env) pack(id, language string, length int) Pack {
	if pack, found := env.Words.Pack(id, length); found && pack.Language == language {
		return pack
	}
	return Pack{}
}

// only narrows a pack to some of its categories, unless none is named.
func (p Pack) only(names []string) Pack {
	if len(names) == 0 {
		return p
	}
	chosen := slices.DeleteFunc(slices.Clone(p.Categories), func(c Category) bool { return !slices.Contains(names, c.Name) })
	p.Categories, p.Size = chosen, 0
	for _, category := range chosen {
		p.Size += category.Size
	}
	p.Entry = func(i int) wire.Entry {
		n := 0
		for ; i >= chosen[n].Size; n++ {
			i -= chosen[n].Size
		}
		return chosen[n].Entry(i)
	}
	return p
}

func (e *edit) shuffle(pool Pack) { e.Deck = deck{Hash: pool.Hash, Seed: e.env.randomSeed()} }

// draw takes the next word.
func (e *edit) draw() (wire.Entry, *wire.Error) {
	pool := e.poolOrFallback()
	if pool.Size == 0 {
		return wire.Entry{}, e.refuseNoWords()
	}
	if pool.Hash != e.Deck.Hash {
		e.shuffle(pool)
	}
	if e.Played < len(e.Replay) {
		if place := e.Replay[e.Played]; 0 < place && place <= pool.Size {
			e.Round.Place = place
			return pool.Entry(place - 1), nil
		}
	}
	turn := e.Deck.Drawn
	e.Deck.Drawn++
	if len(pool.Categories) > 1 && e.Settings.Length == 0 {
		return e.drawByCategory(pool, turn), nil
	}
	i := turn % pool.Size
	if !e.Settings.InOrder || !e.hasOwnList() {
		i = e.env.Words.Draw(pool.Size, e.Deck.Seed, turn)
	}
	if e.Settings.PlayOnce && e.hasOwnList() {
		e.Round.Place = i + 1
	}
	return pool.Entry(i), nil
}

// drawByCategory takes one word from every category before a second from any, so
// that a match does not stay in one. A category that runs out sits out the rest of
// the pass, so no word comes again before all were played.
func (e *edit) drawByCategory(pool Pack, turn int) wire.Entry {
	pass, place := turn/pool.Size, turn%pool.Size
	for taken := 0; ; { // from each category that is left
		var left []int
		smallest := pool.Size
		for n, category := range pool.Categories {
			if category.Size > taken {
				left, smallest = append(left, n), min(smallest, category.Size)
			}
		}
		draws := (smallest - taken) * len(left) // until another runs out
		if place < draws {
			n := left[e.env.Words.Draw(len(left), e.Deck.Seed, pass*draws+place)]
			category, depth := pool.Categories[n], taken+place/len(left)
			return category.Entry(e.env.Words.Draw(category.Size, e.Deck.Seed+1+uint64(n), pass*category.Size+depth))
		}
		place, taken = place-draws, smallest
	}
}

// poolOrFallback copes with packs that differ between nodes and releases. If the
// room's no longer serves, the room moves to the language's general pack and, if
// need be, to any length.
func (e *edit) poolOrFallback() Pack {
	pool := e.pool(e.env, e.Settings.Length)
	if pool.Size > 0 || e.hasOwnList() {
		return pool
	}
	e.Settings.Pack, e.Settings.Categories, e.Settings.ClueLanguage = e.Settings.Language, nil, ""
	e.Settings.OtherForms = false
	if pool = e.pool(e.env, e.Settings.Length); pool.Size == 0 {
		e.Settings.Length = 0
		pool = e.pool(e.env, 0)
	}
	return pool
}
