package storetest

import (
	"bytes"
	"slices"
	"testing"

	"hangmand/internal/store"
)

// Measured is a store that knows its size.
type Measured interface {
	store.Store
	store.Capacity
}

// Bulky returns the first write of a room with so many bytes of words.
func Bulky(size int) store.Write {
	w := First()
	w.Words = bytes.Repeat([]byte("w"), size)
	return w
}

// CheckCapacity checks the contract of store.Capacity on an empty store.
func CheckCapacity(t *testing.T, s Measured) {
	const size = 1 << 20
	used := func() int64 {
		space, err := s.Space(t.Context())
		must(t, err)
		return space.Used
	}
	for range 250 {
		Put(t, s, First())
	}
	before := used()
	byWords, byPages, byEvents := Bulky(4*size), First(), firstAgain(First(), 1)
	byPages.Pages = []store.Page{{Name: "results", Data: make([]byte, 2*size)}}
	byEvents.Events[0].Frame = make([]byte, size)
	for _, w := range []store.Write{byEvents, byWords, byPages} {
		Put(t, s, w)
	}
	full := used()
	if full-before < 4*size {
		t.Errorf("%d more bytes in the store made it grow by %d", 7*size, full-before)
	}

	largest, err := s.Largest(t.Context(), 3)
	must(t, err)
	var codes []string
	for _, room := range largest {
		codes = append(codes, room.Code)
	}
	if want := []string{byWords.Code, byPages.Code, byEvents.Code}; !slices.Equal(codes, want) || largest[0].Bytes/(4*size) != 1 {
		t.Fatalf("the largest rooms are %v, want %q, from %d bytes down", largest, want, 4*size)
	}

	must(t, s.Delete(t.Context(), byWords.Code))
	if after := used(); after >= full {
		t.Errorf("deleting the largest room took the store from %d to %d bytes", full, after)
	}
}
