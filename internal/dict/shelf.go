package dict

import "slices"

// Shelf is the packs that a server offers. It never changes, so it may be shared.
type Shelf struct {
	packs []*Pack
}

// With returns a shelf that also holds these packs. One with a known ID takes the old one's place.
func (s *Shelf) With(packs ...*Pack) *Shelf {
	wider := &Shelf{packs: slices.Clone(s.packs)}
	for _, p := range packs {
		if i := wider.index(p.ID); i >= 0 {
			wider.packs[i] = p
		} else {
			wider.packs = append(wider.packs, p)
		}
	}
	return wider
}

// Packs returns every pack; a language's default comes before its others.
// The caller must not modify the slice.
func (s *Shelf) Packs() []*Pack { return s.packs }

// Pack returns the pack with this ID.
func (s *Shelf) Pack(id string) (*Pack, bool) {
	if i := s.index(id); i >= 0 {
		return s.packs[i], true
	}
	return nil, false
}

// General returns the default pack for a language code, or nil if there is none.
func (s *Shelf) General(language string) *Pack {
	p, _ := s.Pack(language)
	return p
}

func (s *Shelf) index(id string) int {
	return slices.IndexFunc(s.packs, func(p *Pack) bool { return p.ID == id })
}
