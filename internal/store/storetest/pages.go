package storetest

import (
	"bytes"
	"fmt"
	"maps"
	"testing"

	"hangmand/internal/store"
)

var pageCases = []testCase{
	{"pages stay until they are replaced or cleared", pagesStay},
	{"a conflict leaves the pages alone", conflictLeavesPages},
	{"a room holds thousands of pages", thousandsOfPages},
}

// WantPages checks that these are all the pages of w's room.
func WantPages(t testing.TB, s store.Store, w store.Write, want ...store.Page) {
	t.Helper()
	got, err := s.Pages(t.Context(), w.Code)
	must(t, err)
	byName := map[string][]byte{}
	for _, page := range want {
		byName[page.Name] = page.Data
	}
	if got.Damaged != 0 || !maps.EqualFunc(got.ByName, byName, bytes.Equal) {
		t.Fatalf("got %d damaged pages and %.300s, want %.300s", got.Damaged, fmt.Sprintf("%q", got.ByName), fmt.Sprintf("%q", byName))
	}
}

func page(name, data string) store.Page { return store.Page{Name: name, Data: []byte(data)} }

func pagesStay(t *testing.T, b Backend) {
	// A page may have any name, even that of another part of the room.
	one, two, newer, blank := page("head", "one\x00\xff"), page("1", "two"), page("head", "newer"), page("", "")
	w := First()
	w.Words = []byte("words")
	for _, step := range []struct {
		clear         bool
		written, want []store.Page
	}{
		{false, []store.Page{one}, []store.Page{one}},
		{false, nil, []store.Page{one}},
		{false, []store.Page{two, blank}, []store.Page{one, two, blank}},
		{false, []store.Page{one, newer}, []store.Page{newer, two, blank}},
		{true, []store.Page{one}, []store.Page{one}},
		{true, nil, nil},
	} {
		w.ClearPages, w.Pages = step.clear, step.written
		WantPages(t, b.Peer, Put(t, b.Store, w), step.want...)
		WantRoom(t, b.Peer, w)
		wantWords(t, b.Peer, w.Code, []byte("words"))
		w = Next(w, 1)
	}
}

func conflictLeavesPages(t *testing.T, b Backend) {
	first := Put(t, b.Store, First())
	winner, loser := Next(first, 1), Next(first, 1)
	winner.Pages = []store.Page{page("a", "winner")}
	loser.Pages, loser.ClearPages = []store.Page{page("a", "loser"), page("b", "loser")}, true
	Put(t, b.Peer, winner)
	if current, err := b.Store.Commit(t.Context(), loser, 0); current == nil {
		t.Fatalf("Commit gave no conflict (error %v)", err)
	}
	WantPages(t, b.Store, winner, winner.Pages...)
}

func thousandsOfPages(t *testing.T, b Backend) {
	neighbor := First()
	neighbor.Pages = []store.Page{page("0", "the neighbor's")}
	w := Next(Put(t, b.Store, firstAgain(store.Write{Code: Put(t, b.Store, neighbor).Code[:5], Lifetime: neighbor.Lifetime}, 0)), 1)
	for i := range 5000 {
		w.Pages = append(w.Pages, page(fmt.Sprint(i), fmt.Sprint("result ", i)))
	}
	WantPages(t, b.Peer, Put(t, b.Store, w), w.Pages...)
	w = Next(w, 1)
	w.ClearPages = true
	WantPages(t, b.Peer, Put(t, b.Store, w))
	WantPages(t, b.Peer, neighbor, neighbor.Pages...)
}
