package boltstore

import (
	"runtime"
	"testing"
	"time"

	"hangmand/internal/store"
	"hangmand/internal/store/storetest"
)

func TestCapacity(t *testing.T) {
	s := mustOpen(t, t.TempDir())
	storetest.CheckCapacity(t, s)
	if space, err := s.Space(t.Context()); err != nil || runtime.GOOS == "linux" && space.Limit <= space.Used {
		t.Errorf("Space gave %+v, %v; want the disk as the limit", space, err)
	}
}

// bbolt's own cap on the file stands in for a full disk.
func TestLeaseFailsUntilThereIsHeadroom(t *testing.T) {
	s := mustOpen(t, t.TempDir())
	renew := func() error {
		_, err := s.Renew(t.Context(), "node", time.Hour)
		return err
	}
	game := storetest.Put(t, s, storetest.First())
	s.db.MaxSize = store.Headroom / 2
	if err := s.Create(t.Context(), storetest.Bulky(store.Headroom)); err == nil {
		t.Fatal("the file grew past its cap")
	}
	for range 3 {
		game = storetest.Put(t, s, storetest.Next(game, 1))
		if renew() == nil {
			t.Fatal("the lease was renewed, though only small writes fit")
		}
	}
	keys := countKeys(t, s)
	s.db.MaxSize = 0
	must(t, renew())
	if left := countKeys(t, s) - keys; left != 0 {
		t.Errorf("the probe left %d keys", left)
	}
	storetest.Put(t, s, storetest.Bulky(store.Headroom))
}
