// Package library gives rooms what they need of this node's word lists.
package library

import (
	"hangmand/internal/dict"
	"hangmand/internal/room"
	"hangmand/internal/wire"
)

// Library implements [room.Words] over a shelf of packs.
type Library struct {
	shelf *dict.Shelf
}

// New returns the library of a shelf.
func New(shelf *dict.Shelf) *Library {
	return &Library{shelf: shelf}
}

// Pack implements [room.Words].
func (l *Library) Pack(id string, length int) (room.Pack, bool) {
	pack, found := l.shelf.Pack(id)
	if !found {
		return room.Pack{}, false
	}
	words := pack.Words(length)
	return room.Pack{
		Language: pack.Language.Code,
		Hash:     pack.Hash(),
		Size:     len(words),
		Entry:    func(i int) wire.Entry { return wire.Entry(words[i]) },
	}, true
}

// Draw implements [room.Words].
func (*Library) Draw(n int, seed uint64, turn int) int { return dict.Draw(n, seed, turn) }
