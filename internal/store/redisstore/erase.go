package redisstore

import (
	"context"
	"log/slog"
	"time"

	"github.com/redis/go-redis/v9"
)

const (
	// rewriteEvery leaves room for a rewrite or two to fail within a day.
	rewriteEvery = 6 * time.Hour
	rewriteRetry = time.Minute
)

// eraser keeps the names in deleted and expired rooms from staying on Redis's disk.
// Its append-only file has all that was ever written, and by itself Redis rewrites
// it only when it has grown, which on a quiet site may be never.
type eraser struct {
	rewrite func(context.Context) error
	log     *slog.Logger
}

// erase asks for one rewrite, and returns how long to wait before the next.
func (e eraser) erase(ctx context.Context) time.Duration {
	switch err := e.rewrite(ctx); {
	case redis.IsPermissionError(err), redis.HasErrorPrefix(err, "unknown command"):
		e.log.Warn("Redis refuses BGREWRITEAOF, so deleted rooms can stay in its append-only file", "cause", withoutArguments(err))
	case err != nil: // Redis is away, or in a rewrite that may have begun before a deletion
		return rewriteRetry
	}
	return rewriteEvery
}

// repeat erases after the pause, and again and again until ctx ends.
func (e eraser) repeat(ctx context.Context, pause time.Duration) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-time.After(pause):
			pause = e.erase(ctx)
		}
	}
}

// rewriteFiles asks each master to write its append-only file anew, from the rooms that it has now.
func (s *Store) rewriteFiles(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	_, err := onEachMaster(ctx, s, func(ctx context.Context, master redis.Cmdable) (string, error) {
		// On a Redis that keeps no such file, the command would make one.
		if info, err := readInfo(ctx, master); err != nil || info["aof_enabled"] != "1" {
			return "", err
		}
		return master.BgRewriteAOF(ctx).Result()
	})
	return err
}
