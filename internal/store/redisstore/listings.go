package redisstore

import (
	"context"
	"time"
)

// List implements store.Directory.
func (s *Store) List(ctx context.Context, code string, listing []byte, ttl time.Duration) error {
	_, err := s.onDirectory(ctx, func() *command {
		return listScript.command(directoryKey, code, listing, milliseconds(ttl))
	})
	return err
}

// Unlist implements store.Directory.
func (s *Store) Unlist(ctx context.Context, code string) error {
	_, err := s.onDirectory(ctx, func() *command { return newCommand("hdel", directoryKey, code) })
	return err
}

// Listings implements store.Directory.
func (s *Store) Listings(ctx context.Context) ([][]byte, error) {
	reply, err := s.onDirectory(ctx, func() *command { return listingsScript.command(directoryKey) })
	if err != nil {
		return nil, err
	}
	entries, _ := reply.([]any)
	listings := make([][]byte, len(entries))
	for i, entry := range entries {
		listings[i] = bytesOf(entry)
	}
	return listings, nil
}

// onDirectory runs a command on the directory. It is only a hint, so if its key
// is damaged it starts again from empty.
func (s *Store) onDirectory(ctx context.Context, build func() *command) (any, error) {
	ctx, cancel := context.WithTimeoutCause(ctx, callTimeout, errTimeout)
	defer cancel()
	reply, err := s.do(ctx, bulky, build())
	if !isWrongType(err) {
		return reply, err
	}
	if _, err := s.do(ctx, bulky, newCommand("del", directoryKey)); err != nil {
		return nil, err
	}
	return s.do(ctx, bulky, build())
}
