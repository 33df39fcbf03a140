package redisstore

import (
	"context"
	"testing"
	"time"

	"github.com/alicebob/miniredis/v2"
	"go.uber.org/goleak"

	"hangmand/internal/store/redisstore/redistest"
	"hangmand/internal/store/storetest"
)

func TestMain(m *testing.M) {
	// After many failed dials go-redis sleeps a second before it sees that it is closed.
	goleak.VerifyTestMain(m, goleak.IgnoreAnyFunction("github.com/redis/go-redis/v9/internal/pool.(*ConnPool).tryDial"))
}

func TestContractOnMiniredis(t *testing.T) {
	t.Parallel()
	storetest.Run(t, func(t *testing.T) storetest.Backend {
		server := miniredis.RunT(t)
		config := Config{URL: "redis://" + server.Addr()}
		return storetest.Backend{Store: open(t, config), Peer: open(t, config), Age: server.FastForward}
	})
}

func TestContractOnRedis(t *testing.T) {
	t.Parallel()
	server := redistest.Start(t)
	runContract(t, Config{URL: server.URL()}, server)
}

// runContract runs the suite on real servers, which it empties for each case.
func runContract(t *testing.T, config Config, masters ...*redistest.Server) {
	const age = `for _, key in ipairs(redis.call('KEYS', '*')) do
		redis.call('PEXPIRE', key, redis.call('PTTL', key) - ARGV[1])
	end`
	storetest.Run(t, func(t *testing.T) storetest.Backend {
		for _, master := range masters {
			master.Do("flushall")
		}
		return storetest.Backend{Store: open(t, config), Peer: open(t, config), Age: func(d time.Duration) {
			for _, master := range masters {
				master.Do("eval", age, 0, d.Milliseconds())
			}
		}}
	})
}

func open(t testing.TB, config Config) *Store {
	t.Helper()
	s, err := tryOpen(t, config)
	must(t, err)
	return s
}

func tryOpen(t testing.TB, config Config) (*Store, error) {
	ctx, cancel := context.WithTimeout(t.Context(), storetest.Patience)
	defer cancel()
	s, err := Open(ctx, config)
	if err == nil {
		t.Cleanup(func() { _ = s.Close() })
	}
	return s, err
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
