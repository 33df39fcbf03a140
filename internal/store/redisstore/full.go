package redisstore

import (
	"context"
	"fmt"

	"github.com/redis/go-redis/v9"

	"hangmand/internal/store"
)

const probePrefix = "hangmand:probe:"

// retryIfFull deals with a command that Redis refused for lack of memory, and
// so did not run. It returns the error of any other as it is.
func (s *Store) retryIfFull(ctx context.Context, lane lane, c *command) error {
	if redis.IsOOMError(c.Err()) && s.spendReserve(ctx, lane) {
		c.SetErr(nil)
		if err := s.doAll(ctx, lane, c); err != nil {
			return err
		}
	}
	if !redis.IsOOMError(c.Err()) {
		return c.Err()
	}
	s.refusedKey.CompareAndSwap(nil, &c.key)
	return fmt.Errorf("%w: %w", store.ErrFull, c.Err())
}

// checkHeadroom fails from the time that Redis refuses a write for lack of memory
// until it has store.Headroom to spare. A lease alone would not show that: Redis
// counts the command that it is reading, so a small write fits where a commit fails.
func (s *Store) checkHeadroom(ctx context.Context) error {
	refused := s.refusedKey.Load()
	if refused == nil {
		return nil
	}
	if !s.masters.avoid(ctx, *refused) {
		probe := renewScript.command(beside(*refused, probePrefix), 1, make([]byte, store.Headroom))
		if _, err := s.do(ctx, urgent, probe); err != nil {
			return err
		}
	}
	s.refusedKey.CompareAndSwap(refused, nil)
	return nil
}
