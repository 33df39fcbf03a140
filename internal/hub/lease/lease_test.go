package lease_test

import (
	"context"
	"errors"
	"log/slog"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"hangmand/internal/hub/lease"
	"hangmand/internal/store"
)

// leases is a store whose clock is an hour ahead, and where only "alive" has a lease.
type leases struct{ down atomic.Bool }

func (l *leases) Renew(context.Context, string, time.Duration) (time.Time, error) {
	if l.down.Load() {
		return time.Time{}, errors.New("down")
	}
	return time.Now().Add(time.Hour), nil
}

func (l *leases) Alive(_ context.Context, nodes []string) (alive []bool, _ error) {
	for _, node := range nodes {
		alive = append(alive, node == "alive")
	}
	return alive, nil
}

func neverIdle() bool { return false }

func withKeeper(t *testing.T, test func(*testing.T, *leases, *lease.Keeper)) {
	synctest.Test(t, func(t *testing.T) {
		store := &leases{}
		keeper, err := lease.Take(t.Context(), store, slog.New(slog.DiscardHandler))
		if err != nil {
			t.Fatal(err)
		}
		go keeper.Run(t.Context(), neverIdle, func(bool) {})
		test(t, store, keeper)
	})
}

func pass(d time.Duration) {
	<-time.After(d)
	synctest.Wait()
}

func TestTimeIsTheStores(t *testing.T) {
	withKeeper(t, func(t *testing.T, _ *leases, keeper *lease.Keeper) {
		if ahead := keeper.Now() - time.Now().UnixMilli(); ahead != time.Hour.Milliseconds() {
			t.Errorf("the keeper is %d ms ahead", ahead)
		}
	})
}

func TestAnOutageMovesUpSinceToItsEnd(t *testing.T) {
	withKeeper(t, func(t *testing.T, store *leases, keeper *lease.Keeper) {
		store.down.Store(true)
		if pass(5 * time.Second); keeper.Up() {
			t.Fatal("the store counts as up")
		}
		store.down.Store(false)
		mended := keeper.Now()
		if pass(time.Minute); !keeper.Up() || keeper.UpSince() != mended+200 {
			t.Errorf("up is %t, since %d ms after the outage", keeper.Up(), keeper.UpSince()-mended)
		}
	})
}

// fullLeases is a store that is full while it is down.
type fullLeases struct{ leases }

func (l *fullLeases) Renew(ctx context.Context, node string, ttl time.Duration) (time.Time, error) {
	now, err := l.leases.Renew(ctx, node, ttl)
	if err != nil {
		err = store.ErrFull
	}
	return now, err
}

func TestANodeStartsOnAFullStoreAndWaits(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		full := &fullLeases{}
		full.down.Store(true)
		keeper, err := lease.Take(t.Context(), full, slog.New(slog.DiscardHandler))
		if err != nil || keeper.Up() {
			t.Fatalf("Take gave error %v, or a keeper that is up", err)
		}
		go keeper.Run(t.Context(), neverIdle, func(bool) {})
		full.down.Store(false)
		if pass(time.Second); !keeper.Up() {
			t.Error("the store counts as down")
		}
	})
}

func TestANodeIsDeadOnlyAfterEightSecondsInSightOfTheStore(t *testing.T) {
	withKeeper(t, func(t *testing.T, store *leases, keeper *lease.Keeper) {
		keeper.Watch([]string{"alive", "gone"})
		pass(8 * time.Second)
		store.down.Store(true)
		pass(time.Minute)
		store.down.Store(false)
		if pass(8 * time.Second); len(keeper.Dead()) != 0 {
			t.Fatalf("the outage counted against %v", keeper.Dead())
		}
		if pass(time.Second); len(keeper.Dead()) != 1 || keeper.Dead()["gone"] == 0 {
			t.Errorf("the dead are %v", keeper.Dead())
		}
	})
}
