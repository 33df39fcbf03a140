package room

import (
	"slices"

	"hangmand/internal/wire"
)

// keepsForeignPack reports whether the settings still name a pack that another node
// chose, and that this node lacks. Nodes differ in --words, and in their release.
func (e *edit) keepsForeignPack(before wire.Settings) bool {
	s := e.Settings
	unchanged := s.Pack == before.Pack && s.Language == before.Language
	return unchanged && !e.hasOwnList() && e.Deck.Hash != "" && e.env.pack(s.Pack, s.Language, 0).Size == 0
}

// leavePackAlone allows every change that can be judged without the pack's words.
func (e *edit) leavePackAlone(before wire.Settings) *wire.Error {
	s := e.Settings
	if s.Length != before.Length || !slices.Equal(s.Categories, before.Categories) || s.PlayOnce != before.PlayOnce {
		return wire.Refuse(wire.BadSettings, "This server lacks the room's pack %.40q. Choose other words, or leave them as they are.", s.Pack)
	}
	return nil
}
