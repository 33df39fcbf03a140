package boltstore

import (
	"crypto/rand"
	"fmt"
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
	for range rooms / 1000 {
		must(t, s.db.Update(func(tx *bolt.Tx) error {
			tables := openTables(tx, s.now())
			for i := range 1000 {
				game = storetest.Next(store.Write{Code: rand.Text()[:8], Lifetime: time.Hour}, 3)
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

// expire lets the short-lived rooms go, and returns how long the sweep took.
func (s *agingStore) expire(t testing.TB) time.Duration {
	s.age.Add(int64(2 * time.Hour))
	start := time.Now()
	must(t, s.sweep(t.Context()))
	return time.Since(start)
}

// play makes some moves, and returns the bytes of pages and the time that each took.
func (s *agingStore) play(t testing.TB, game *store.Write, moves int) (bytes, seconds float64) {
	before, start := s.db.Stats(), time.Now()
	for range moves {
		*game = storetest.Next(*game, 1)
		game.State = make([]byte, 1500)
		storetest.Put(t, s, *game)
	}
	after := s.db.Stats()
	return float64(after.TxStats.GetPageAlloc()-before.TxStats.GetPageAlloc()) / float64(moves), time.Since(start).Seconds() / float64(moves)
}

func TestFreePagesDoNotAddToWhatAMoveWrites(t *testing.T) {
	s, game := stock(t, 4000)
	before, _ := s.play(t, &game, 20)
	s.expire(t)
	if after, _ := s.play(t, &game, 20); after > 1.1*before {
		t.Errorf("a move wrote %.0f bytes before the sweep, and %.0f after it", before, after)
	}
}

// Each figure is for a store of which 70% expires at once. Use -benchtime 1x.
func BenchmarkSweep(b *testing.B) {
	for _, rooms := range []int{20_000, 200_000} {
		b.Run(fmt.Sprint(rooms), func(b *testing.B) {
			for b.Loop() {
				s, game := stock(b, rooms)
				bytesBefore, timeBefore := s.play(b, &game, 2000)
				sweep := s.expire(b)
				bytesAfter, timeAfter := s.play(b, &game, 2000)
				b.ReportMetric(bytesAfter/bytesBefore, "move-bytes-after/before")
				b.ReportMetric(timeAfter/timeBefore, "move-time-after/before")
				b.ReportMetric(float64(sweep.Microseconds())/float64(rooms*7/10), "sweep-µs/room")
			}
		})
	}
}
