package space_test

import (
	"context"
	"errors"
	"log/slog"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"hangmand/internal/metrics"
	"hangmand/internal/store"
	"hangmand/internal/store/space"
)

type fakeStore struct {
	store.Capacity
	mu    sync.Mutex
	space store.Space
	err   error
}

func (f *fakeStore) Space(context.Context) (store.Space, error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.space, f.err
}

func (f *fakeStore) set(space store.Space, err error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.space, f.err = space, err
}

var silent = slog.New(slog.DiscardHandler)

func TestTheLowerLimitCounts(t *testing.T) {
	for _, c := range []struct {
		space store.Space
		size  int64
		admit bool
	}{
		{store.Space{Used: 1 << 40}, 0, true},
		{store.Space{Used: 79, Limit: 100}, 0, true},
		{store.Space{Used: 80, Limit: 100}, 0, false},
		{store.Space{Used: 80, Limit: 100}, 1000, false},
		{store.Space{Used: 80, Limit: 1000}, 100, false},
		{store.Space{Used: 80}, 100, false},
		{store.Space{Scarce: true}, 0, false},
	} {
		gauge := space.NewGauge(t.Context(), &fakeStore{space: c.space}, c.size, silent, metrics.New())
		if got := gauge.Admit(t.Context(), 1); got != c.admit {
			t.Errorf("with %+v and a size of %d, Admit gave %t", c.space, c.size, got)
		}
	}
}

func TestAStoreOnTheEdgeIsReportedOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var log strings.Builder
		rooms := &fakeStore{}
		gauge := space.NewGauge(t.Context(), rooms, 100, slog.New(slog.NewTextHandler(&log, nil)), metrics.New())
		go gauge.Run(t.Context(), func() bool { return false })
		for _, step := range []struct {
			used  int64
			err   error
			admit bool
		}{{79, nil, true}, {80, nil, false}, {79, nil, false}, {81, nil, false}, {0, errors.New("down"), false}, {74, nil, true}, {79, nil, true}} {
			rooms.set(store.Space{Used: step.used}, step.err)
			time.Sleep(3 * time.Second)
			synctest.Wait()
			if got := gauge.Admit(t.Context(), 1); got != step.admit {
				t.Errorf("at %d%%, Admit gave %t", step.used, got)
			}
		}
		if text := log.String(); strings.Count(text, "level=WARN") != 1 || strings.Count(text, "space again") != 1 {
			t.Errorf("the log is:\n%s", text)
		}
	})
}

func TestWritesUnderWayCount(t *testing.T) {
	gauge := space.NewGauge(t.Context(), &fakeStore{}, 1000, silent, metrics.New())
	admitted := 0
	for admitted < 20 && gauge.Admit(t.Context(), 100) {
		admitted++
	}
	if admitted != 8 {
		t.Errorf("%d tenths of the store were admitted at once, want 8", admitted)
	}
}

func TestAFloodIsStoppedBetweenTwoReadings(t *testing.T) {
	const limit, list = 10 << 20, 250 << 10
	rooms := &fakeStore{}
	gauge := space.NewGauge(t.Context(), rooms, limit, silent, metrics.New())
	var used int64
	for used < limit && gauge.Admit(t.Context(), list) {
		used += list
		gauge.Finish(list)
		rooms.set(store.Space{Used: used}, nil)
	}
	if used < limit*80/100 || used > limit*86/100 {
		t.Errorf("lists were admitted up to %d%% of the limit", 100*used/limit)
	}
}

func TestAnIdleNodeReadsBeforeItAdmits(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		shared := &fakeStore{space: store.Space{Limit: 100}}
		gauge := space.NewGauge(t.Context(), shared, 0, silent, metrics.New())
		go gauge.Run(t.Context(), func() bool { return true })
		shared.set(store.Space{Used: 85, Limit: 100}, nil)
		if <-time.After(time.Minute); gauge.Admit(t.Context(), 1) {
			t.Error("it went by a reading from before other nodes filled the store")
		}
	})
}

func TestALimitLoweredBelowWhatIsStoredShrinksNoShare(t *testing.T) {
	for limit, want := range map[int64]int64{1: 1000, 500: 500, 0: 0} {
		stored := &fakeStore{space: store.Space{Used: 100, Limit: 1000}}
		gauge := space.NewGauge(t.Context(), stored, 0, silent, metrics.New())
		stored.set(store.Space{Used: 100, Limit: limit}, nil)
		gauge.Admit(t.Context(), 1<<20) // so large that the store is measured again
		if got := gauge.Size(); got != want {
			t.Errorf("under a limit of %d the size is %d, want %d", limit, got, want)
		}
	}
}
