package redisstore

import (
	"context"
	"strings"

	"hangmand/internal/store"
	"hangmand/internal/store/codec"
)

// pagePrefix starts the fields of a room's hash that hold its pages.
const pagePrefix = "page:"

// Pages implements store.Rooms.
func (s *Store) Pages(ctx context.Context, code string) (store.Pages, error) {
	reply, err := s.do(ctx, bulky, pagesScript.command(roomPrefix+code))
	fields, _ := reply.([]any)
	switch {
	case isWrongType(err):
		return store.Pages{}, store.ErrDamaged
	case err != nil:
		return store.Pages{}, err
	case reply == int64(0):
		return store.Pages{}, store.ErrNotFound
	}
	pages := store.Pages{ByName: make(map[string][]byte, len(fields)/2)}
	for i := 0; i+1 < len(fields); i += 2 {
		field, _ := fields[i].(string)
		codec.DecodePage(&pages, strings.TrimPrefix(field, pagePrefix), bytesOf(fields[i+1]))
	}
	return pages, nil
}
