package storetest

import (
	"slices"
	"testing"
	"time"

	"hangmand/internal/store"
)

var expiryCases = []testCase{
	{"a room expires after its last commit", roomExpires},
	{"Check gives ids, and lengthens a life but never shortens one", checkRenews},
	{"a lease stands until it runs out", leaseRunsOut},
}

func roomExpires(t *testing.T, b Backend) {
	idle := firstAgain(First(), 3)
	idle.Words, idle.Pages = []byte("old"), []store.Page{page("old", "old")}
	Put(t, b.Store, idle)
	busy := Put(t, b.Store, First())
	b.Age(40 * time.Minute)
	WantRoom(t, b.Peer, idle)
	busy = Put(t, b.Store, Next(busy, 1))
	b.Age(40 * time.Minute)
	WantRoom(t, b.Peer, busy)
	wantGone(t, b.Peer, idle)
	wantFreshStart(t, b.Peer, idle)
}

func checkRenews(t *testing.T, b Backend) {
	wantCommitIDs(t, b.Store, nil)
	longer, shorter := Put(t, b.Store, First()), Put(t, b.Store, First())
	wantCommitIDs(t, b.Peer, []store.Probe{
		{Code: longer.Code, Lifetime: 3 * time.Hour},
		{Code: "missing", Lifetime: time.Hour},
		{Code: shorter.Code, Lifetime: 10 * time.Minute},
	}, longer.ID, 0, shorter.ID)
	b.Age(50 * time.Minute)
	WantRoom(t, b.Store, shorter)
	b.Age(20 * time.Minute)
	wantGone(t, b.Store, shorter)
	b.Age(70 * time.Minute)
	WantRoom(t, b.Store, longer)
	b.Age(time.Hour)
	wantGone(t, b.Store, longer)
}

func leaseRunsOut(t *testing.T, b Backend) {
	renew := func(node string) {
		t.Helper()
		now, err := b.Store.Renew(t.Context(), node, time.Hour)
		must(t, err)
		if time.Since(now).Abs() > 2*time.Hour {
			t.Fatalf("the store's time is %v", now)
		}
	}
	wantAlive := func(want ...bool) {
		t.Helper()
		got, err := b.Peer.Alive(t.Context(), []string{"busy", "unknown", "silent"})
		must(t, err)
		if !slices.Equal(got, want) {
			t.Fatalf("Alive gave %v, want %v", got, want)
		}
	}
	renew("busy")
	renew("silent")
	b.Age(40 * time.Minute)
	wantAlive(true, false, true)
	renew("busy")
	b.Age(40 * time.Minute)
	wantAlive(true, false, false)
}
