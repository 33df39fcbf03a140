package redisstore

import (
	"context"
	"encoding/hex"
	"strings"
	"time"

	"hangmand/internal/store"
)

// Offer implements store.Directory.
func (s *Store) Offer(ctx context.Context, offer store.Offer, ttl time.Duration) error {
	_, err := s.onDirectory(ctx, offerScript, offer.Code, offer.Rank(), encodeGroup(offer.Group), offer.Listing, milliseconds(ttl))
	return err
}

// Withdraw implements store.Directory.
func (s *Store) Withdraw(ctx context.Context, code string) error {
	_, err := s.onDirectory(ctx, withdrawScript, code)
	return err
}

// Busiest implements store.Directory.
func (s *Store) Busiest(ctx context.Context, group string, limit int) ([][]byte, error) {
	reply, err := s.onDirectory(ctx, busiestScript, encodeGroup(group), limit)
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

// encodeGroup keeps a group's name clear of the separators in directory.lua.
func encodeGroup(group string) string { return hex.EncodeToString([]byte(group)) }

// directoryKey moves the directory to another master while its own is lost. The
// nodes fill the new one within seconds, and the old one's entries expire.
func (s *Store) directoryKey(ctx context.Context) string {
	tag, _ := s.masters.standIn(ctx, directoryKey)
	return directoryKey + tag
}

// onDirectory runs a script on the directory. A damaged directory is thrown away,
// since the nodes fill it again within seconds.
func (s *Store) onDirectory(ctx context.Context, script *script, args ...any) (any, error) {
	ctx, cancel := withCallTimeout(ctx)
	defer cancel()
	key := s.directoryKey(ctx)
	reply, err := s.do(ctx, bulky, script.command(key, args...))
	if err == nil || !isWrongType(err) && !strings.Contains(err.Error(), "DAMAGED") {
		return reply, err
	}
	if _, err := s.do(ctx, bulky, newCommand("del", key)); err != nil {
		return nil, err
	}
	return s.do(ctx, bulky, script.command(key, args...))
}
