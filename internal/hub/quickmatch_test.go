package hub_test

import (
	"context"
	"fmt"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"hangmand/internal/hub"
	"hangmand/internal/limit"
	"hangmand/internal/server/servertest"
	"hangmand/internal/store"
	"hangmand/internal/wire"
)

// distantStore takes 20 ms over each call that a quick match makes, and counts
// what it reads of the directory.
type distantStore struct {
	store.Store
	lookups, listings atomic.Int64
	stuckGroup        string
}

const roundTrip = 20 * time.Millisecond

func (s *distantStore) Busiest(ctx context.Context, group string, limit int) ([][]byte, error) {
	if time.Sleep(roundTrip); group == s.stuckGroup {
		time.Sleep(2 * time.Second)
	}
	listings, err := s.Store.Busiest(ctx, group, limit)
	s.lookups.Add(1)
	s.listings.Add(int64(len(listings)))
	return listings, err
}

func (s *distantStore) Create(ctx context.Context, w store.Write) error {
	time.Sleep(roundTrip)
	return s.Store.Create(ctx, w)
}

func (s *distantStore) Commit(ctx context.Context, w store.Write, since int64) (*store.Record, error) {
	time.Sleep(roundTrip)
	return s.Store.Commit(ctx, w, since)
}

func (c *cluster) distant(stuckGroup string) (*node, *distantStore) {
	distant := &distantStore{stuckGroup: stuckGroup}
	return c.start(servertest.Options{Hub: func(cfg *hub.Config) { distant.Store, cfg.Store = cfg.Store, distant }}), distant
}

// rush sends quick for all at once, and returns how many each room has seated.
func rush(t *testing.T, strangers []*servertest.Player) map[string]int {
	t.Helper()
	for _, p := range strangers {
		p.Send(quick)
	}
	seated := map[string]int{}
	for _, p := range strangers {
		if reply := p.Reply(); reply.Type != wire.TypeWelcome {
			t.Fatalf("turned away: %+v", reply.Error)
		}
		seated[p.Code]++
	}
	return seated
}

func TestFiveHundredQuickMatchesShareTheirTripsToTheStore(t *testing.T) {
	withCluster(t, func(t *testing.T, c *cluster) {
		n, distant := c.distant("none")
		strangers := make([]*servertest.Player, 500)
		for i := range strangers {
			strangers[i] = n.Dial()
		}
		began := time.Now()
		rooms := len(rush(t, strangers))
		if trips := time.Since(began) / roundTrip; rooms != 63 || trips > 6 || distant.lookups.Load() > 2 {
			t.Errorf("%d rooms, after %d round trips and %d lookups", rooms, trips, distant.lookups.Load())
		}
	})
}

func TestAQuickMatchReadsNoMoreWhenThereAreMoreRooms(t *testing.T) {
	withCluster(t, func(t *testing.T, c *cluster) {
		n, distant := c.distant("none")
		busiest := n.Enter(quick).Code
		n.Enter(quick)
		for i := range 200 {
			offer := store.Offer{Code: fmt.Sprint("X", i), Group: "en", Players: 1, Listing: []byte(`{"players":1,"maxPlayers":8}`)}
			if err := distant.Offer(t.Context(), offer, time.Minute); err != nil {
				t.Fatal(err)
			}
		}
		distant.listings.Store(0)
		if got := n.Enter(quick).Code; got != busiest || distant.listings.Load() != 20 {
			t.Errorf("got %s, want %s; %d listings were read", got, busiest, distant.listings.Load())
		}
	})
}

func TestABadQuickMatchCostsNoLookupAndASlowOneDelaysNoOtherLanguage(t *testing.T) {
	withCluster(t, func(t *testing.T, c *cluster) {
		n, distant := c.distant("fr")
		n.Dial().Refused(wire.BadSettings, wire.Command{Type: wire.Quick, Name: "Sam", Language: "xx"})
		if distant.lookups.Load() != 0 {
			t.Error("the directory was read for an unknown language")
		}
		luc := n.Dial()
		luc.Send(wire.Command{Type: wire.Quick, Name: "Luc", Language: "fr"})
		synctest.Wait()
		began := time.Now()
		if n.Enter(quick); time.Since(began) > 3*roundTrip {
			t.Errorf("the English match took %v", time.Since(began))
		}
		luc.Reply()
	})
}

func TestAPlayerWhoMayNotOpenARoomDoesNotKeepOthersFromIt(t *testing.T) {
	withCluster(t, func(_ *testing.T, c *cluster) {
		n := c.limited(limit.Config{Rooms: limit.Rate{Count: 1, Period: time.Hour}}, func(cfg *hub.Config) {
			cfg.Store = &distantStore{Store: cfg.Store, stuckGroup: "none"}
		})
		n.enterFrom(school, create(nil))
		for range 4 {
			n.DialFrom(school).Send(quick)
			synctest.Wait()
		}
		n.enterFrom(home, quick)
		pass(time.Second)
	})
}

func TestASchoolsQuickMatchesLeaveSeatsForOthers(t *testing.T) {
	for name, arrive := range map[string]func(*testing.T, []*servertest.Player){
		"at once": func(t *testing.T, strangers []*servertest.Player) { rush(t, strangers) },
		"one by one": func(_ *testing.T, strangers []*servertest.Player) {
			for _, p := range strangers {
				p.Must(quick)
				synctest.Wait()
			}
		},
	} {
		t.Run(name, func(t *testing.T) {
			withCluster(t, func(t *testing.T, c *cluster) {
				n := c.limited(limit.Config{}, nil)
				strangers := make([]*servertest.Player, 200)
				for i := range strangers {
					strangers[i] = n.DialFrom(school)
				}
				arrive(t, strangers)
				seated := map[string]int{}
				for _, p := range strangers {
					if seated[p.Code]++; seated[p.Code] > 6 {
						t.Fatalf("one address has %d of 8 seats", seated[p.Code])
					}
				}
				if len(seated) > 36 { // 34 would do
					t.Errorf("200 pupils are in %d rooms: %v", len(seated), seated)
				}
				pass(0)
				if stranger := n.enterFrom(home, quick); seated[stranger.Code] != 6 {
					t.Errorf("a stranger joined %d pupils", seated[stranger.Code])
				}
			})
		})
	}
}

func TestAPlayerWhoWasVotedOutIsMatchedElsewhereWithTheSameToken(t *testing.T) {
	withCluster(t, func(t *testing.T, c *cluster) {
		n := c.start(servertest.Options{})
		again := quick
		again.Token = "a token that this client always uses"
		ana, ben, out := n.Enter(quick), n.Enter(quick), n.Enter(again)
		ana.Do(wire.Command{Type: wire.VoteOut, Player: "p3"})
		ben.Do(wire.Command{Type: wire.VoteOut, Player: "p3"})
		if got := n.Enter(again).Code; got == out.Code {
			t.Errorf("back in %s", got)
		}
	})
}

func TestPartiesAreMatchedApart(t *testing.T) {
	withCluster(t, func(t *testing.T, c *cluster) {
		party := quick
		party.Party = true
		var players []*servertest.Player
		for _, entry := range []wire.Command{quick, party, quick, party} {
			players = append(players, c.a.Enter(entry))
			pass(0)
		}
		if p := players; p[0].Code != p[2].Code || p[1].Code != p[3].Code || p[0].Code == p[1].Code || !p[1].Room().Settings.Buzz {
			t.Errorf("the rooms are %s, %s, %s and %s", p[0].Code, p[1].Code, p[2].Code, p[3].Code)
		}
	})
}

// silentDirectory never answers an offer.
type silentDirectory struct{ store.Store }

func (silentDirectory) Offer(ctx context.Context, _ store.Offer, _ time.Duration) error {
	ctx, cancel := context.WithTimeout(ctx, store.Timeout)
	defer cancel()
	<-ctx.Done()
	return ctx.Err()
}

func TestASilentDirectoryHardlyDelaysAPublicRoom(t *testing.T) {
	withCluster(t, func(t *testing.T, c *cluster) {
		n := c.start(servertest.Options{Hub: func(cfg *hub.Config) { cfg.Store = silentDirectory{cfg.Store} }})
		began := time.Now()
		if n.Enter(quick).Must(chat("hi")); time.Since(began) > 500*time.Millisecond {
			t.Errorf("it took %v", time.Since(began))
		}
	})
}
