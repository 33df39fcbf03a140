package boltstore

import (
	"bytes"
	"context"
	"errors"

	"hangmand/internal/store"
	"hangmand/internal/store/codec"
)

// Pages implements store.Rooms.
func (s *Store) Pages(ctx context.Context, code string) (pages store.Pages, err error) {
	err = s.view(ctx, func(t tables) error {
		if t.head(code).id == 0 {
			return store.ErrNotFound
		}
		pages.ByName = map[string][]byte{}
		prefix := keyPrefix(code)
		for key, value := range withPrefix(t.pages, prefix) {
			codec.DecodePage(&pages, string(key[len(prefix):]), bytes.Clone(value))
		}
		return nil
	})
	return pages, err
}

func (t tables) putPages(w store.Write) (err error) {
	if w.ClearPages {
		err = t.dropPages(w.Code)
	}
	for _, page := range w.Pages {
		err = errors.Join(err, t.pages.Put(append(keyPrefix(w.Code), page.Name...), codec.EncodePage(page)))
	}
	return err
}

func (t tables) dropPages(code string) error {
	return deleteWhile(t.pages, keyPrefix(code), func([]byte) bool { return true })
}
