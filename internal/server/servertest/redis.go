package servertest

import (
	"context"
	"net"
	"testing"

	"github.com/alicebob/miniredis/v2"

	"hangmand/internal/store"
	"hangmand/internal/store/redisstore"
)

// Redis is a miniredis that needs no network, so it also runs under a fake clock.
type Redis struct {
	*miniredis.Miniredis
	t testing.TB
}

// NewRedis returns an empty Redis, which lasts until the test ends.
func NewRedis(t testing.TB) *Redis {
	redis := miniredis.NewMiniRedis()
	redis.ClockTTL(true)
	t.Cleanup(redis.Close)
	return &Redis{redis, t}
}

// Open returns one node's store on r.
func (r *Redis) Open() store.Store {
	r.t.Helper()
	rooms, err := redisstore.Open(r.t.Context(), redisstore.Config{
		URL:  "redis://localhost",
		Dial: func(context.Context, string, string) (net.Conn, error) { return buffered(r.Dial()) },
	})
	if err != nil {
		r.t.Fatal(err)
	}
	r.t.Cleanup(func() { rooms.Close() })
	return rooms
}
