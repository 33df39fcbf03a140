package storetest

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"hangmand/internal/store"
)

var expiryCases = []testCase{
	{"a room expires after its last commit", roomExpires},
	{"Check gives ids and lifetimes", checkRenews},
	{"a lease stands until it runs out", leaseRunsOut},
	{"the directory holds each room's latest listing", directoryHoldsTheLatest},
	{"a listing expires by itself", listingExpires},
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
	b.Age(20 * time.Minute)
	wantGone(t, b.Store, shorter)
	b.Age(2 * time.Hour)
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

func compareListings(t testing.TB, s store.Store, want ...string) error {
	t.Helper()
	listings, err := s.Listings(t.Context())
	must(t, err)
	var got []string
	for _, listing := range listings {
		got = append(got, string(listing))
	}
	if slices.Sort(got); !slices.Equal(got, want) {
		return fmt.Errorf("the listings are %q, want %q", got, want)
	}
	return nil
}

func directoryHoldsTheLatest(t *testing.T, b Backend) {
	must(t, compareListings(t, b.Peer))
	must(t, b.Store.List(t.Context(), "A", []byte("old"), time.Hour))
	must(t, b.Store.List(t.Context(), "B", []byte("1 \x00\xff b"), time.Hour))
	must(t, b.Peer.List(t.Context(), "A", []byte("new"), time.Hour))
	must(t, compareListings(t, b.Peer, "1 \x00\xff b", "new"))
	must(t, b.Store.Unlist(t.Context(), "B"))
	must(t, b.Store.Unlist(t.Context(), "never listed"))
	must(t, compareListings(t, b.Peer, "new"))
}

// Redis times listings by its own clock, which no test can move.
func listingExpires(t *testing.T, b Backend) {
	must(t, b.Store.List(t.Context(), "A", []byte("lasting"), time.Hour))
	must(t, b.Store.List(t.Context(), "B", []byte("brief"), time.Millisecond))
	b.Age(time.Minute)
	Eventually(t, func() error { return compareListings(t, b.Peer, "lasting") })
}
