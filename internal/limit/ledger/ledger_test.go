package ledger_test

import (
	"context"
	"errors"
	"log/slog"
	"net/netip"
	"slices"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"hangmand/internal/limit/ledger"
	"hangmand/internal/store"
	"hangmand/internal/store/boltstore"
	"hangmand/internal/store/storetest"
)

const (
	storeSize = 4_000_000
	share     = storeSize / 4
	listSize  = 100_000
	mostLists = 7 // in three quarters of the share
	day       = 24 * time.Hour
)

// site is two nodes on one store.
type site struct {
	*boltstore.Store
	t     *testing.T
	nodes [2]*ledger.Keeper
	down  atomic.Bool
}

func openSite(t *testing.T, dir string) *site {
	rooms, err := boltstore.Open(dir)
	if err != nil {
		t.Fatal(err)
	}
	s := &site{Store: rooms, t: t}
	for i := range s.nodes {
		s.nodes[i] = ledger.Start(ledger.Config{
			Store: s, StoreSize: func() int64 { return storeSize }, PerDay: 1 << 30, Log: slog.New(slog.NewTextHandler(t.Output(), nil)),
		})
	}
	t.Cleanup(s.close)
	return s
}

func (s *site) close() {
	for _, node := range s.nodes {
		node.Close()
	}
	_ = s.Close()
}

func (s *site) Amend(ctx context.Context, network string, amendments []store.Amendment) (int64, error) {
	if s.down.Load() {
		return 0, errors.New("the ledger is away")
	}
	return s.Store.Amend(ctx, network, amendments)
}

// hoard stores lists through each node in turn, until both refuse.
func (s *site) hoard(network string, lifetime time.Duration) (rooms []store.Write) {
	for i, refusals := 0, 0; refusals < len(s.nodes) && i < 100; i++ {
		w := storetest.Bulky(listSize)
		if w.Lifetime = lifetime; s.nodes[i%2].Take(s.t.Context(), network, w.Code, listSize) {
			rooms = append(rooms, storetest.Put(s.t, s, w))
		} else {
			refusals++
		}
	}
	return rooms
}

func (s *site) wantHeld(network string, want int64) {
	s.t.Helper()
	synctest.Wait()
	if got, err := s.Store.Amend(s.t.Context(), network, nil); got != want || err != nil {
		s.t.Fatalf("%s holds %d bytes (%v), want %d", network, got, err, want)
	}
}

func TestRestartsAndRenewalsNeverWinMoreThanAShare(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		dir := t.TempDir()
		var kept []store.Probe
		for range 20 { // over a year
			s := openSite(t, dir)
			time.Sleep(2 * time.Minute) // for the audit that follows a start
			for _, w := range s.hoard("mal", 30*day) {
				kept = append(kept, store.Probe{Code: w.Code, Lifetime: w.Lifetime})
			}
			if ids, err := s.Check(t.Context(), kept); err != nil || slices.Contains(ids, 0) || len(kept) != mostLists {
				t.Fatalf("the network has %d lists, want %d: %v, %v", len(kept), mostLists, ids, err)
			}
			if got := len(s.hoard("school", 7*day)); got != mostLists {
				t.Fatalf("a network whose rooms have expired could store %d lists, want %d", got, mostLists)
			}
			s.close()
			time.Sleep(20 * day)
		}
	})
}

func TestDeletedAndShrunkenRoomsGiveTheirBytesBack(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := openSite(t, t.TempDir())
		time.Sleep(2 * time.Minute)
		rooms := s.hoard("school", day)
		if err := s.Delete(t.Context(), rooms[0].Code); err != nil {
			t.Fatal(err)
		}
		shrunken := storetest.Next(rooms[1], 0)
		shrunken.Words = []byte("a short list")
		storetest.Put(t, s, shrunken)
		time.Sleep(ledger.AuditEvery)
		if got := len(s.hoard("school", day)); got != 2 {
			t.Errorf("%d more lists fit, want 2", got)
		}
		time.Sleep(day + 13*time.Hour)
		if networks, err := s.Networks(t.Context()); len(networks) != 0 || err != nil {
			t.Errorf("with every room gone, the ledger has %v, %v", networks, err)
		}
	})
}

func TestAnAuditSparesARoomThatIsStillBeingStored(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, w := openSite(t, t.TempDir()), storetest.Bulky(listSize)
		time.Sleep(time.Minute - time.Second) // the first audit is about to begin
		s.nodes[0].Take(t.Context(), "mal", w.Code, listSize)
		time.Sleep(store.Timeout)
		storetest.Put(t, s, w)
		time.Sleep(time.Minute)
		s.wantHeld("mal", listSize)
	})
}

func TestGrowthCountsOnEveryNode(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := openSite(t, t.TempDir())
		room := storetest.Put(t, s, storetest.Bulky(2*share))
		s.nodes[0].Charge("mal", room.Code, share-2)
		s.wantHeld("mal", share-2)
		s.nodes[1].Charge("mal", room.Code, 1)
		time.Sleep(time.Minute)
		s.wantHeld("mal", share-1)
		if !s.nodes[1].MayGrow("mal") {
			t.Error("a game was stopped short of the share")
		}
		s.nodes[1].Charge("mal", room.Code, 1)
		time.Sleep(2 * time.Minute)
		if synctest.Wait(); s.nodes[0].MayGrow("mal") || s.nodes[1].MayGrow("mal") || !s.nodes[0].MayGrow("school") {
			t.Error("want the one network stopped on both nodes, and no other")
		}
		s.nodes[0].Charge("school", room.Code, 5)
		s.nodes[0].Close()
		s.wantHeld("school", 5)
	})
}

func TestRoomsAreMadeAndCountedWhileTheLedgerIsAway(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := openSite(t, t.TempDir())
		s.down.Store(true)
		if got := len(s.hoard("mal", day)); got != 2*mostLists {
			t.Errorf("%d lists were stored, want %d through each node", got, mostLists)
		}
		time.Sleep(time.Second)
		s.down.Store(false)
		time.Sleep(time.Minute)
		s.wantHeld("mal", 2*mostLists*listSize)
	})
}

func TestTheOperatorSeesANetworksOwnRooms(t *testing.T) {
	s := openSite(t, t.TempDir())
	own, class := s.hoard("mal", day), storetest.Put(t, s, storetest.Bulky(listSize))
	s.nodes[0].Take(t.Context(), "school", class.Code, listSize)
	s.nodes[0].Take(t.Context(), "mal", class.Code, 1000)
	holdings, err := s.nodes[1].Largest(t.Context(), 1)
	if want := []ledger.Holding{{Network: "mal", Bytes: mostLists*listSize + 1000}}; err != nil || !slices.Equal(holdings, want) {
		t.Errorf("Largest gave %v, %v; want %v", holdings, err, want)
	}
	rooms, err := s.nodes[1].RoomsOf(t.Context(), "mal", 100)
	if err != nil || len(rooms) != len(own) || slices.ContainsFunc(rooms, func(r store.RoomSize) bool { return r.Code == class.Code }) {
		t.Errorf("RoomsOf gave %v, %v; want %d rooms, and not %s", rooms, err, len(own), class.Code)
	}
}

func TestTheShareFollowsTheStoreAndTheDaysBytes(t *testing.T) {
	for size, want := range map[int64]int64{0: 800, 1000: 250, 1 << 40: 800} {
		keeper := ledger.Start(ledger.Config{StoreSize: func() int64 { return size }, PerDay: 100})
		if keeper.Close(); keeper.Share() != want {
			t.Errorf("in a store of %d bytes the share is %d, want %d", size, keeper.Share(), want)
		}
	}
}

func TestOneCustomerIsOneNetwork(t *testing.T) {
	for pair, want := range map[[2]string]bool{
		{"192.0.2.1", "::ffff:192.0.2.1"}:         true,
		{"192.0.2.1", "192.0.2.2"}:                false,
		{"2001:db8:1:1::1", "2001:db8:1:ffff::2"}: true,
		{"2001:db8:1::1", "2001:db8:2::1"}:        false,
	} {
		if got := ledger.NetworkOf(netip.MustParseAddr(pair[0])) == ledger.NetworkOf(netip.MustParseAddr(pair[1])); got != want {
			t.Errorf("%v are one network: %v, want %v", pair, got, want)
		}
	}
}
