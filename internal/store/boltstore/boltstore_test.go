package boltstore

import (
	"errors"
	"testing"
	"testing/synctest"
	"time"

	bolt "go.etcd.io/bbolt"
	"go.uber.org/goleak"

	"hangmand/internal/store"
	"hangmand/internal/store/storetest"
)

func TestMain(m *testing.M) {
	goleak.VerifyTestMain(m)
}

func TestContract(t *testing.T) {
	storetest.Run(t, func(t *testing.T) storetest.Backend {
		s := openAging(t, t.TempDir())
		return storetest.Backend{Store: s, Peer: s, Age: func(d time.Duration) { s.age.Add(int64(d)) }}
	})
}

func TestExpiredRoomsAreSwept(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := mustOpen(t, t.TempDir())
		lasting := storetest.Put(t, s, storetest.Next(storetest.Put(t, s, storetest.First()), 2))
		want := countKeys(t, s)
		for range sweepBatch + 1 {
			brief := storetest.Next(store.Write{Code: storetest.First().Code, Lifetime: time.Second}, 3)
			brief.Words, brief.Pages = []byte("words"), []store.Page{{Name: "results"}}
			storetest.Put(t, s, brief)
		}
		storetest.Offer(t, s, "A", "en", 1, time.Second)
		_, err := s.Renew(t.Context(), "node", time.Second)
		must(t, err)

		time.Sleep(sweepInterval)
		synctest.Wait()
		if got := countKeys(t, s) + len(s.directory.offers) + len(s.directory.queues) + len(s.leases.expiries); got != want {
			t.Errorf("%d entries are left, want %d", got, want)
		}
		storetest.WantRoom(t, s, lasting)
	})
}

func TestCheckSeldomWrites(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := mustOpen(t, t.TempDir())
		room := storetest.Put(t, s, storetest.First())
		before := transactions(t, s)
		for range 400 { // for more than three lifetimes
			time.Sleep(5 * time.Second)
			ids, err := s.Check(t.Context(), []store.Probe{{Code: room.Code, Lifetime: 10 * time.Minute}})
			if err != nil || ids[0] != room.ID {
				t.Fatalf("Check gave %x, %v", ids, err)
			}
		}
		if writes := transactions(t, s) - before; writes > 34 {
			t.Errorf("checks made %d writes in 34 minutes, want at most one a minute", writes)
		}
	})
}

// stall holds the writer inside a transaction until release is called.
func stall(t *testing.T, s *Store) (release func()) {
	released := make(chan struct{})
	go s.write(t.Context(), "", func(tables) (outcome, error) { //nolint:errcheck // It may time out.
		<-released
		return outcome{}, nil
	})
	synctest.Wait()
	return func() {
		close(released)
		synctest.Wait()
	}
}

func TestQueuedWritesShareATransaction(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := mustOpen(t, t.TempDir())
		before := transactions(t, s)
		release := stall(t, s)
		results := make(chan error, 50)
		for range cap(results) {
			go func() { results <- s.Create(t.Context(), storetest.First()) }()
		}
		synctest.Wait()
		release()
		for range cap(results) {
			must(t, <-results)
		}
		if got := transactions(t, s) - before; got != 2 {
			t.Errorf("got %d transactions, want the stalled one and one more", got)
		}
	})
}

func TestStalledDiskFailsCommitsAndRenewals(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := mustOpen(t, t.TempDir())
		release := stall(t, s)
		start := time.Now()
		if err := s.Create(t.Context(), storetest.First()); !errors.Is(err, errStalled) || time.Since(start) > store.Timeout {
			t.Errorf("Create gave error %v after %v", err, time.Since(start))
		}
		if _, err := s.Renew(t.Context(), "node", time.Hour); !errors.Is(err, errStalled) {
			t.Errorf("Renew gave error %v", err)
		}
		release()
		_, err := s.Renew(t.Context(), "node", time.Hour)
		must(t, err)
	})
}

func TestDamageCostsOneRoom(t *testing.T) {
	s := mustOpen(t, t.TempDir())
	victim, other := storetest.Put(t, s, storetest.First()), storetest.Put(t, s, storetest.First())
	must(t, s.db.Update(func(tx *bolt.Tx) error { return tx.Bucket(commitsTable).Put([]byte(victim.Code), []byte("garbage")) }))
	if _, err := s.Load(t.Context(), victim.Code, 0); !errors.Is(err, store.ErrDamaged) {
		t.Errorf("Load gave error %v, want ErrDamaged", err)
	}
	storetest.WantRoom(t, s, other)
}

func countKeys(t *testing.T, s *Store) (keys int) {
	t.Helper()
	must(t, s.db.View(func(tx *bolt.Tx) error {
		return tx.ForEach(func(_ []byte, table *bolt.Bucket) error {
			keys += table.Stats().KeyN
			return nil
		})
	}))
	return keys
}

func transactions(t *testing.T, s *Store) int {
	t.Helper()
	tx, err := s.db.Begin(false)
	must(t, err)
	id := tx.ID()
	must(t, tx.Rollback())
	return id
}

func mustOpen(t testing.TB, dir string) *Store {
	t.Helper()
	s, err := Open(dir)
	must(t, err)
	t.Cleanup(func() { _ = s.Close() })
	return s
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func BenchmarkDirectory(b *testing.B) {
	storetest.BenchmarkDirectory(b, func(b *testing.B) store.Store { return mustOpen(b, b.TempDir()) })
}
