package boltstore

import (
	"fmt"
	"math/rand/v2"
	"sync/atomic"
	"testing"
	"time"

	bolt "go.etcd.io/bbolt"

	"hangmand/internal/store"
	"hangmand/internal/store/storetest"
)

// agingStore is a store whose clock a test can move.
type agingStore struct {
	*Store
	age atomic.Int64
}

func openAging(t testing.TB, dir string) *agingStore {
	t.Helper()
	s := &agingStore{}
	var err error
	s.Store, err = open(dir, func() time.Time { return time.Now().Add(time.Duration(s.age.Load())) })
	must(t, err)
	t.Cleanup(func() { _ = s.Close() })
	return s
}

// stock returns a store of small rooms, of which 70% have an hour to live, and one of the others.
func stock(t testing.TB, rooms int) (s *agingStore, game store.Write) {
	s = openAging(t, t.TempDir())
	codes := rand.New(rand.NewPCG(1, 1)) // fixed, since a room's neighbours decide how many pages its move writes
	for range rooms / 1000 {
		must(t, s.db.Update(func(tx *bolt.Tx) error {
			tables := openTables(tx, s.now())
			for i := range 1000 {
				game = storetest.Next(store.Write{Code: fmt.Sprintf("%08X", codes.Uint32()), Lifetime: time.Hour}, 3)
				if game.State = make([]byte, 1500); i >= 700 {
					game.Lifetime = 1000 * time.Hour
				}
				must(t, tables.put(game))
			}
			return nil
		}))
	}
	return s, game
}

// cost returns the bytes of pages that work writes, and the seconds that it takes.
func (s *agingStore) cost(work func()) (bytes, seconds float64) {
	before, start := s.db.Stats(), time.Now()
	work()
	after := s.db.Stats()
	return float64(after.TxStats.GetPageAlloc() - before.TxStats.GetPageAlloc()), time.Since(start).Seconds()
}

// expire lets the short-lived rooms go, and returns the cost of the sweep.
func (s *agingStore) expire(t testing.TB) (bytes, seconds float64) {
	s.age.Add(int64(2 * time.Hour))
	return s.cost(func() { must(t, s.sweep(t.Context())) })
}

// play makes some moves, and returns their cost.
func (s *agingStore) play(t testing.TB, game *store.Write, moves int) (bytes, seconds float64) {
	return s.cost(func() {
		for range moves {
			*game = storetest.Next(*game, 1)
			game.State = make([]byte, 1500)
			storetest.Put(t, s, *game)
		}
	})
}

func TestFreePagesDoNotAddToWhatAMoveWrites(t *testing.T) {
	s, game := stock(t, 4000)
	before, _ := s.play(t, &game, 20)
	s.expire(t)
	if after, _ := s.play(t, &game, 20); after > 1.1*before {
		t.Errorf("20 moves wrote %.0f bytes before the sweep, and %.0f after it", before, after)
	}
}

// BenchmarkSweep lets 70% of a store expire at once. Use -benchtime 1x.
func BenchmarkSweep(b *testing.B) {
	const rooms = 200_000
	for b.Loop() {
		small, _ := stock(b, rooms/10)
		s, game := stock(b, rooms)
		bytesBefore, timeBefore := s.play(b, &game, 2000)
		smallBytes, smallTime := small.expire(b)
		sweepBytes, sweepTime := s.expire(b)
		bytesAfter, timeAfter := s.play(b, &game, 2000)
		b.ReportMetric(bytesAfter/bytesBefore, "move-bytes-after/before")
		b.ReportMetric(timeAfter/timeBefore, "move-time-after/before")
		b.ReportMetric(sweepBytes/smallBytes, "sweep-bytes-of-10x-rooms")
		b.ReportMetric(sweepTime/smallTime, "sweep-time-of-10x-rooms")
	}
}
