package servertest

import (
	"context"
	"net"
	"sync"
	"testing"

	"github.com/alicebob/miniredis/v2"

	"hangmand/internal/store"
	"hangmand/internal/store/redisstore"
)

// Redis is a miniredis that needs no network, so it also runs under a fake clock.
type Redis struct {
	*miniredis.Miniredis
	t         testing.TB
	replacing sync.Mutex
	ended     bool
}

// NewRedis returns an empty Redis, which lasts until the test ends.
func NewRedis(t testing.TB) *Redis {
	r := &Redis{Miniredis: newMiniredis(), t: t}
	t.Cleanup(r.end)
	return r
}

// end refuses further dials first: go-redis dials in the background, and miniredis cannot take one while it closes.
func (r *Redis) end() {
	r.replacing.Lock()
	r.ended = true
	r.replacing.Unlock()
	r.Close()
}

func newMiniredis() *miniredis.Miniredis {
	redis := miniredis.NewMiniRedis()
	redis.ClockTTL(true)
	return redis
}

// Replace puts a new, empty Redis in r's place.
func (r *Redis) Replace() {
	r.replacing.Lock()
	old := r.Miniredis
	r.Miniredis = newMiniredis()
	r.replacing.Unlock()
	old.Close()
}

func (r *Redis) dial(context.Context, string, string) (net.Conn, error) {
	r.replacing.Lock()
	defer r.replacing.Unlock()
	if r.ended {
		return nil, net.ErrClosed
	}
	return buffered(r.Dial())
}

// Open returns one node's store on r.
func (r *Redis) Open() store.Store {
	r.t.Helper()
	rooms, err := redisstore.Open(r.t.Context(), redisstore.Config{URL: "redis://localhost", Dial: r.dial})
	if err != nil {
		r.t.Fatal(err)
	}
	r.t.Cleanup(func() { rooms.Close() })
	return rooms
}
