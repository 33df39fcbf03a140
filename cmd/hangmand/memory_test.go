package main

import (
	"runtime"
	"testing"
)

func TestOnlyAQuietNodeWithMuchGarbageReturnsMemory(t *testing.T) {
	const mib = 1 << 20
	for name, test := range map[string]struct {
		now  heap
		want bool
	}{
		"quiet, after a rush": {heap{allocated: 1 * mib, live: 60 * mib, held: 150 * mib}, true},
		"busy":                {heap{allocated: 40 * mib, live: 60 * mib, held: 150 * mib}, false},
		"quiet and lean":      {heap{allocated: 1 * mib, live: 60 * mib, held: 70 * mib}, false},
		"small":               {heap{allocated: 0, live: 3 * mib, held: 9 * mib}, false},
	} {
		if got := test.now.idlesOnGarbage(heap{}); got != test.want {
			t.Errorf("%s: got %t", name, got)
		}
	}
}

func TestTheHeapIsRead(t *testing.T) {
	kept := make([]byte, 4<<20)
	runtime.GC()
	if h := readHeap(); h.live < 4<<20 || h.held < 4<<20 || h.allocated < h.live {
		t.Errorf("with 4 MiB in use the heap reads %+v", h)
	}
	runtime.KeepAlive(kept)
}
