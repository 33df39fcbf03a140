package storetest

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"hangmand/internal/store"
)

var directoryCases = []testCase{
	{"the directory ranks a group, or all rooms", directoryRanks},
	{"the directory agrees with a sorted list", directoryAgreesWithASort},
	{"an offer expires by itself", offerExpires},
}

// Offer enters a room whose listing is its code.
func Offer(t testing.TB, s store.Store, code, group string, players int, ttl time.Duration) {
	t.Helper()
	must(t, s.Offer(t.Context(), store.Offer{Code: code, Group: group, Players: players, Listing: []byte(code)}, ttl))
}

// CompareBusiest returns an error unless a lookup gives these listings.
func CompareBusiest(t testing.TB, s store.Store, group string, limit int, want ...string) error {
	t.Helper()
	listings, err := s.Busiest(t.Context(), group, limit)
	must(t, err)
	var got []string
	for _, listing := range listings {
		got = append(got, string(listing))
	}
	if !slices.Equal(got, want) {
		return fmt.Errorf("the %d busiest of group %q are %q, want %q", limit, group, got, want)
	}
	return nil
}

func directoryRanks(t *testing.T, b Backend) {
	const oddGroup, oddListing = "en/2 \x00\n", "1 2 \x00\xff b"
	must(t, CompareBusiest(t, b.Peer, store.AnyGroup, 20))
	Offer(t, b.Store, "A", "en", 2, time.Hour)
	Offer(t, b.Store, "B", "en", 2, time.Hour)
	Offer(t, b.Store, "C", "en", 5, time.Hour)
	Offer(t, b.Store, "D", store.AnyGroup, store.MaxPlayers+1, time.Hour)
	must(t, b.Peer.Offer(t.Context(), store.Offer{Code: "E", Group: oddGroup, Listing: []byte(oddListing)}, time.Hour))
	Offer(t, b.Peer, "A", "en", 2, time.Hour) // a renewal keeps its place
	must(t, b.Store.Withdraw(t.Context(), "never offered"))

	must(t, CompareBusiest(t, b.Peer, store.AnyGroup, 20, "D", "C", "A", "B", oddListing))
	must(t, CompareBusiest(t, b.Peer, "en", 20, "C", "A", "B"))
	must(t, CompareBusiest(t, b.Peer, "en", 2, "C", "A"))
	must(t, CompareBusiest(t, b.Peer, oddGroup, 20, oddListing))
	must(t, CompareBusiest(t, b.Peer, "de", 20))
}

func directoryAgreesWithASort(t *testing.T, b Backend) {
	groups := []string{store.AnyGroup, "en", "de"}
	random := rand.New(rand.NewPCG(1, 2))
	var offers []store.Offer // by when each last changed
	for range 150 {
		offer := store.Offer{Code: fmt.Sprint(random.IntN(9)), Group: groups[random.IntN(3)], Players: random.IntN(3)}
		sameRoom := func(o store.Offer) bool { return o.Code == offer.Code }
		if random.IntN(4) == 0 {
			must(t, b.Store.Withdraw(t.Context(), offer.Code))
			offers = slices.DeleteFunc(offers, sameRoom)
		} else {
			Offer(t, b.Store, offer.Code, offer.Group, offer.Players, time.Hour)
			if i := slices.IndexFunc(offers, sameRoom); i < 0 || offers[i].Group != offer.Group || offers[i].Players != offer.Players {
				offers = append(slices.DeleteFunc(offers, sameRoom), offer)
			}
		}
		group, limit := groups[random.IntN(3)], 1+random.IntN(9)
		var want []string
		for _, o := range slices.SortedStableFunc(slices.Values(offers), func(a, b store.Offer) int { return b.Players - a.Players }) {
			if len(want) < limit && (group == store.AnyGroup || group == o.Group) {
				want = append(want, o.Code)
			}
		}
		must(t, CompareBusiest(t, b.Peer, group, limit, want...))
	}
}

// Redis times offers by its own clock, which no test can move.
func offerExpires(t *testing.T, b Backend) {
	Offer(t, b.Store, "lasting", "en", 1, time.Hour)
	Offer(t, b.Store, "brief", "en", 2, time.Millisecond)
	b.Age(time.Minute)
	Eventually(t, func() error { return CompareBusiest(t, b.Peer, "en", 1, "lasting") })
	must(t, CompareBusiest(t, b.Peer, store.AnyGroup, 20, "lasting"))
}

// BenchmarkDirectory times a quick match's lookup, the home page's, and a join's
// new offer, among few rooms and among many. open returns an empty store.
func BenchmarkDirectory(b *testing.B, open func(*testing.B) store.Store) {
	for _, rooms := range []int{20, 20_000} {
		s := open(b)
		for i := range rooms {
			Offer(b, s, fmt.Sprint(i), []string{"en", "de"}[i%2], 1+i%5, time.Hour)
		}
		lookUp := func(group string, limit int) func(*testing.B) {
			return func(b *testing.B) {
				for b.Loop() {
					if listings, err := s.Busiest(b.Context(), group, limit); len(listings) != limit {
						b.Fatalf("got %d listings and error %v", len(listings), err)
					}
				}
			}
		}
		b.Run(fmt.Sprintf("quick/rooms=%d", rooms), lookUp("en", 4))
		b.Run(fmt.Sprintf("home/rooms=%d", rooms), lookUp(store.AnyGroup, 20))
		b.Run(fmt.Sprintf("offer/rooms=%d", rooms), func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				Offer(b, s, "0", "en", 1+i%5, time.Hour)
			}
		})
	}
}
