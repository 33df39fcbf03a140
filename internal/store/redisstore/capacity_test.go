package redisstore

import (
	"bytes"
	"context"
	"errors"
	"net"
	"slices"
	"strings"
	"testing"
	"time"

	"hangmand/internal/store"
	"hangmand/internal/store/redisstore/redistest"
	"hangmand/internal/store/storetest"
)

const listSize = 200 << 10

func TestCapacity(t *testing.T) {
	t.Parallel()
	server := redistest.Start(t, "--maxmemory", "64mb")
	s := open(t, addUser(t, server.URL(), documentedRule(t), server))
	storetest.CheckCapacity(t, s)
	if space := spaceOf(t, s); space.Limit != 64<<20 || space.Scarce || !s.Measured() {
		t.Errorf("the space is %+v", space)
	}
	wantNoRefusals(t, server)
}

func spaceOf(t *testing.T, s *Store) store.Space {
	t.Helper()
	space, err := s.Space(t.Context())
	must(t, err)
	return space
}

func TestLeaseFailsUntilThereIsHeadroom(t *testing.T) {
	r := newRig(t)
	renew := func() error { return errorOf(r.Renew(t.Context(), "node", time.Hour)) }
	leave := func(free int64) { r.server.Do("config", "set", "maxmemory", spaceOf(t, r.Store).Used+free) }
	leave(store.Headroom / 2)
	must(t, renew())

	large := storetest.Next(r.room, 1)
	large.State = make([]byte, store.Headroom)
	if err := storetest.TryPut(t.Context(), r, large); !errors.Is(err, store.ErrFull) {
		t.Fatalf("the commit gave error %v, want ErrFull", err)
	}
	for range 3 {
		leave(store.Headroom / 2)
		r.server.Do("set", "small", "still fits")
		if err := renew(); !errors.Is(err, store.ErrFull) {
			t.Fatalf("Renew gave error %v, want ErrFull", err)
		}
	}
	leave(3 * store.Headroom)
	must(t, renew())
	r.playOn(t)
}

// withoutMemory is a link on which INFO's figure of memory has another name.
type withoutMemory struct{ net.Conn }

func (c withoutMemory) Read(into []byte) (int, error) {
	n, err := c.Conn.Read(into)
	copy(into, bytes.ReplaceAll(into[:n], []byte("used_memory:"), []byte("some_number:")))
	return n, err
}

func TestReserveStandsInForARefusedInfo(t *testing.T) {
	t.Parallel()
	server := redistest.Start(t, "--maxmemory", "16mb")
	checkReserve(t, addUser(t, server.URL(), append(documentedRule(t), "-info"), server))
}

func TestReserveStandsInForAnInfoWithNoMemory(t *testing.T) {
	t.Parallel()
	dial := func(ctx context.Context, network, address string) (net.Conn, error) {
		conn, err := new(net.Dialer).DialContext(ctx, network, address)
		return withoutMemory{conn}, err
	}
	checkReserve(t, Config{URL: redistest.Start(t, "--maxmemory", "16mb").URL(), Dial: dial})
}

func TestAReserveThatIsRefusedForAnotherCauseStopsNoRoom(t *testing.T) {
	t.Parallel()
	server := redistest.Start(t)
	s := open(t, addUser(t, server.URL(), append(documentedRule(t), "-info"), server))
	server.Do("acl", "setuser", "hangmand", "-set")
	if _, err := s.Space(t.Context()); err == nil {
		t.Error("the refusal was not reported")
	}
	if spaceOf(t, s).Scarce {
		t.Error("space is scarce in an empty Redis")
	}
}

func checkReserve(t *testing.T, config Config) {
	s, peer := open(t, config), open(t, config)
	if s.Measured() {
		t.Fatal("the store claims to be measured")
	}
	game := storetest.Put(t, s, storetest.First())
	var lists []store.Write
	for !spaceOf(t, s).Scarce {
		lists = append(lists, storetest.Put(t, s, storetest.Bulky(listSize)))
	}
	if len(lists)*listSize < 6<<20 || !spaceOf(t, peer).Scarce {
		t.Fatalf("space was scarce after %d lists, and the other node finds %+v", len(lists), spaceOf(t, peer))
	}
	for range 200 {
		game = storetest.Put(t, peer, storetest.Next(game, 1))
	}
	must(t, errorOf(s.Renew(t.Context(), "node", time.Hour)))

	for _, w := range lists {
		must(t, s.Delete(t.Context(), w.Code))
	}
	if !spaceOf(t, s).Scarce {
		t.Fatal("the node tried again at once to take the reserve back")
	}
	s.reserve.nextTry.Store(0)
	if spaceOf(t, s).Scarce || spaceOf(t, peer).Scarce {
		t.Fatal("space is still scarce")
	}
}

func TestLargestNamesThePermissionsThatItLacks(t *testing.T) {
	t.Parallel()
	server := redistest.Start(t)
	for _, missing := range []string{"+scan", "+memory|usage"} {
		rule := slices.DeleteFunc(documentedRule(t), func(permission string) bool { return permission == missing })
		s := open(t, addUser(t, server.URL(), rule, server))
		storetest.Put(t, s, storetest.First())
		if _, err := s.Largest(t.Context(), 1); err == nil || !strings.Contains(err.Error(), "needs SCAN and MEMORY USAGE: NOPERM") {
			t.Errorf("without %s, Largest gave error %v", missing, err)
		}
	}
}
