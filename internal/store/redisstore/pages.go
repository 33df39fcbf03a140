package redisstore

import (
	"context"
	"fmt"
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
	case len(fields)%2 != 1:
		return store.Pages{}, fmt.Errorf("unexpected reply of type %T from Redis", reply)
	}
	pages := store.Pages{ID: commitIDOf(bytesOf(fields[0])), ByName: make(map[string][]byte, len(fields)/2)}
	for i := 1; i < len(fields); i += 2 {
		field, _ := fields[i].(string)
		codec.DecodePage(&pages, strings.TrimPrefix(field, pagePrefix), bytesOf(fields[i+1]))
	}
	return pages, nil
}
