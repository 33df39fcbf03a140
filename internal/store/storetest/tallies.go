package storetest

import (
	"bytes"
	"crypto/rand"
	"fmt"
	"maps"
	"testing"
	"time"

	"hangmand/internal/store"
)

var tallyCases = []testCase{
	{"a node gets the other nodes' latest tallies", talliesAreSwapped},
	{"tallies expire", talliesExpire},
}

func swapTallies(t *testing.T, s store.Store, code, node, tally string, ttl time.Duration, want map[string][]byte) error {
	got, err := s.SwapTallies(t.Context(), code, node, []byte(tally), ttl)
	if err == nil && !maps.EqualFunc(got, want, bytes.Equal) {
		return fmt.Errorf("node %s got the tallies %q, want %q", node, got, want)
	}
	return err
}

func talliesAreSwapped(t *testing.T, b Backend) {
	w := Put(t, b.Store, First())
	must(t, swapTallies(t, b.Store, w.Code, "a", "old", time.Hour, nil))
	must(t, swapTallies(t, b.Store, w.Code, "a", "new\x00\xff", time.Hour, nil))
	must(t, swapTallies(t, b.Peer, w.Code, "b", "b's", time.Hour, map[string][]byte{"a": []byte("new\x00\xff")}))
	must(t, swapTallies(t, b.Peer, w.Code, "only reads", "", time.Hour, map[string][]byte{"a": []byte("new\x00\xff"), "b": []byte("b's")}))
	must(t, swapTallies(t, b.Store, w.Code, "a", "", time.Hour, map[string][]byte{"b": []byte("b's")}))
	must(t, swapTallies(t, b.Store, rand.Text(), "c", "another room's", time.Hour, nil))
	WantRoom(t, b.Peer, w)
}

func talliesExpire(t *testing.T, b Backend) {
	code := rand.Text()
	must(t, swapTallies(t, b.Store, code, "a", "brief", time.Millisecond, nil))
	b.Age(time.Second)
	Eventually(t, func() error { return swapTallies(t, b.Peer, code, "b", "", time.Hour, nil) })
}
