package storetest

import (
	"maps"
	"slices"
	"testing"

	"hangmand/internal/store"
)

var ledgerCases = []testCase{
	{"the ledger adds up each network's entries", ledgerAddsUp},
	{"a room that is gone has no size", sizesShowWhatIsGone},
}

func ledgerOf(t *testing.T, s store.Store) store.Ledger {
	ledger, ok := s.(store.Ledger)
	if !ok {
		t.Skip("this stand-in for a store keeps no ledger")
	}
	return ledger
}

func ledgerAddsUp(t *testing.T, b Backend) {
	amend := func(network string, want map[string]int64, amendments ...store.Amendment) {
		t.Helper()
		total, err := ledgerOf(t, b.Store).Amend(t.Context(), network, amendments)
		must(t, err)
		entries, err := ledgerOf(t, b.Peer).Entries(t.Context(), network)
		must(t, err)
		for _, bytes := range want {
			total -= bytes
		}
		if total != 0 || !maps.Equal(entries, want) {
			t.Fatalf("the entries are %v, want %v; the total is off by %d", entries, want, total)
		}
	}
	wantNetworks := func(want ...string) {
		t.Helper()
		networks, err := ledgerOf(t, b.Peer).Networks(t.Context())
		if slices.Sort(networks); err != nil || !slices.Equal(networks, want) {
			t.Fatalf("Networks gave %q, %v; want %q", networks, err, want)
		}
	}
	amend("school", nil)
	wantNetworks()
	amend("school", map[string]int64{"A": 15, "B": 1 << 40},
		store.Amendment{Code: "A", Add: 10}, store.Amendment{Code: "B", Add: 1 << 40}, store.Amendment{Code: "A", Add: 5})
	amend("school", map[string]int64{"A": 15, "B": 1 << 40})
	amend("schoolA", map[string]int64{"A": 1}, store.Amendment{Code: "A", Add: 1})
	wantNetworks("school", "schoolA")
	amend("school", map[string]int64{"A": 12, "B": 1 << 40},
		store.Amendment{Code: "A", Add: -3, If: 15}, store.Amendment{Code: "A", Add: -3, If: 15}, store.Amendment{Code: "C", Add: -3})
	amend("school", nil, store.Amendment{Code: "A", Add: -100}, store.Amendment{Code: "B", Add: -1 << 40})
	wantNetworks("schoolA")
}

func sizesShowWhatIsGone(t *testing.T, b Backend) {
	const size = 100_000
	kept, expired := Bulky(size), Put(t, b.Store, First())
	kept.Lifetime *= 3
	Put(t, b.Store, kept)
	b.Age(2 * expired.Lifetime)
	sizes, err := ledgerOf(t, b.Peer).Sizes(t.Context(), []string{expired.Code, kept.Code, "missing"})
	must(t, err)
	if len(sizes) != 3 || sizes[0] != 0 || sizes[1] < size || sizes[2] != 0 {
		t.Fatalf("the sizes are %v, want 0, at least %d, and 0", sizes, size)
	}
}
