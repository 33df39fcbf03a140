package redisstore

import (
	"context"
	"fmt"
	"log/slog"
	"time"

	"github.com/redis/go-redis/v9"
)

const (
	startupPause    = 250 * time.Millisecond
	startupReminder = 10 * time.Second
)

// awaitRedis returns once Redis serves, or is found never to.
func (s *Store) awaitRedis(ctx context.Context, log *slog.Logger) error {
	var logged time.Time
	for {
		_, err := s.Renew(ctx, "startup", time.Millisecond)
		if err == nil || redis.IsOOMError(err) {
			return nil
		}
		if redis.IsAuthError(err) || redis.IsPermissionError(err) {
			return fmt.Errorf("%s: %w", s.description, err)
		}
		if ctx.Err() == nil && time.Since(logged) > startupReminder {
			logged = time.Now()
			log.Warn("waiting for Redis", "store", s.description, "error", err)
		}
		select {
		case <-ctx.Done():
			return fmt.Errorf("gave up waiting for %s: %w", s.description, ctx.Err())
		case <-time.After(startupPause):
		}
	}
}
