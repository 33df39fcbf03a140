package redisstore

import (
	"context"
	"sync/atomic"
	"time"

	"hangmand/internal/store"
)

const (
	reserveKey      = "hangmand:reserve"
	reserveSize     = 4 << 20
	reserveLifetime = time.Hour
	// reserveRetry spaces the tries to take the reserve back, each of which adds
	// three times its size to Redis's append-only file.
	reserveRetry = time.Minute
)

// reserve tells how full Redis is where INFO does not. The nodes keep a large key
// of padding. The first write that finds Redis full deletes it, which makes room for
// the games in progress. Until the key fits again, space is reported as scarce.
type reserve struct {
	inUse   atomic.Bool
	scarce  atomic.Bool
	nextTry atomic.Int64 // Unix milliseconds
}

// spaceByReserve keeps the reserve, or tries to take it back. Space is scarce while that fails.
func (s *Store) spaceByReserve(ctx context.Context) (store.Space, error) {
	s.reserve.inUse.Store(true)
	kept, err := s.do(ctx, bulky, newCommand("pexpire", reserveKey, milliseconds(reserveLifetime)))
	now, next := time.Now(), s.reserve.nextTry.Load()
	switch {
	case err != nil:
	case kept == int64(1):
		s.reserve.scarce.Store(false)
		s.reserve.nextTry.Store(0)
	case now.UnixMilli() >= next && s.reserve.nextTry.CompareAndSwap(next, now.Add(reserveRetry).UnixMilli()):
		err = s.takeReserve(ctx)
	}
	return store.Space{Scarce: s.reserve.scarce.Load()}, err
}

func (s *Store) takeReserve(ctx context.Context) error {
	// The second command succeeds only if twice the reserve fitted. Both are small
	// and travel together, so Redis runs no commit between them.
	double := reserveScript.command(reserveKey, 2*reserveSize, milliseconds(reserveLifetime))
	single := reserveScript.command(reserveKey, reserveSize, milliseconds(reserveLifetime))
	if err := s.doAll(ctx, bulky, double, single); err != nil {
		return err
	}
	taken, err := single.Bool()
	if err != nil {
		return err
	}
	if s.reserve.scarce.Store(!taken); taken {
		s.reserve.nextTry.Store(0)
	}
	return nil
}

// spendReserve reports whether a write that found Redis full is worth another try.
func (s *Store) spendReserve(ctx context.Context, lane lane) bool {
	return s.reserve.inUse.Load() && s.doAll(ctx, lane, newCommand("del", reserveKey)) == nil
}
