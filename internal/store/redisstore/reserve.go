package redisstore

import (
	"context"
	"sync/atomic"
	"time"
)

const (
	reserveKey      = "hangmand:reserve"
	reserveSize     = 4 << 20
	reserveLifetime = time.Hour
	// reserveRetry spaces the tries to take the reserve back, each of which adds
	// three times its size to Redis's append-only file.
	reserveRetry = time.Minute
)

// reserve tells how full Redis is where INFO is not allowed. The nodes keep a large key
// of padding. The first write that finds Redis full deletes it, which makes room for
// the games in progress. Until the key fits again, space is reported as scarce.
type reserve struct {
	inUse   atomic.Bool
	nextTry atomic.Int64 // Unix milliseconds
}

// lacksReserve keeps the reserve, or tries to take it back, and reports whether that failed.
func (s *Store) lacksReserve(ctx context.Context) (bool, error) {
	s.reserve.inUse.Store(true)
	kept, err := s.do(ctx, bulky, newCommand("pexpire", reserveKey, milliseconds(reserveLifetime)))
	if err != nil || kept == int64(1) {
		return false, err
	}
	now := time.Now()
	if next := s.reserve.nextTry.Load(); now.UnixMilli() < next || !s.reserve.nextTry.CompareAndSwap(next, now.Add(reserveRetry).UnixMilli()) {
		return true, nil
	}
	// The second command succeeds only if twice the reserve fitted. Both are small
	// and travel together, so Redis runs no commit between them.
	double := reserveScript.command(reserveKey, 2*reserveSize, milliseconds(reserveLifetime))
	single := reserveScript.command(reserveKey, reserveSize, milliseconds(reserveLifetime))
	if err := s.doAll(ctx, bulky, double, single); err != nil {
		return false, err
	}
	taken, err := single.Bool()
	if taken || err != nil {
		s.reserve.nextTry.Store(0)
	}
	return !taken, err
}

// spendReserve reports whether a write that found Redis full is worth another try.
func (s *Store) spendReserve(ctx context.Context, lane lane) bool {
	return s.reserve.inUse.Load() && s.doAll(ctx, lane, newCommand("del", reserveKey)) == nil
}
