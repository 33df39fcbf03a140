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

var noteCases = []testCase{
	{"a node gets the other nodes' latest notes", notesAreSwapped},
	{"notes expire", notesExpire},
}

func swapNotes(t *testing.T, s store.Store, code, node, note string, ttl time.Duration, want map[string][]byte) error {
	got, err := s.SwapNotes(t.Context(), code, node, []byte(note), ttl)
	if err == nil && !maps.EqualFunc(got, want, bytes.Equal) {
		return fmt.Errorf("node %s got the notes %q, want %q", node, got, want)
	}
	return err
}

func notesAreSwapped(t *testing.T, b Backend) {
	w := Put(t, b.Store, First())
	must(t, swapNotes(t, b.Store, w.Code, "a", "old", time.Hour, nil))
	must(t, swapNotes(t, b.Store, w.Code, "a", "new\x00\xff", time.Hour, nil))
	must(t, swapNotes(t, b.Peer, w.Code, "b", "b's", time.Hour, map[string][]byte{"a": []byte("new\x00\xff")}))
	must(t, swapNotes(t, b.Peer, w.Code, "only reads", "", time.Hour, map[string][]byte{"a": []byte("new\x00\xff"), "b": []byte("b's")}))
	must(t, swapNotes(t, b.Store, w.Code, "a", "", time.Hour, map[string][]byte{"b": []byte("b's")}))
	must(t, swapNotes(t, b.Store, rand.Text(), "c", "another room's", time.Hour, nil))
	WantRoom(t, b.Peer, w)
}

func notesExpire(t *testing.T, b Backend) {
	code := rand.Text()
	must(t, swapNotes(t, b.Store, code, "a", "brief", time.Millisecond, nil))
	b.Age(time.Second)
	Eventually(t, func() error { return swapNotes(t, b.Peer, code, "b", "", time.Hour, nil) })
}
