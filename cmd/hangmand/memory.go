package main

import (
	"context"
	"runtime/debug"
	"runtime/metrics"
	"time"
)

const (
	quietSpell = 3 * time.Second
	// worthReturning keeps a small node from collecting for next to nothing.
	worthReturning = 8 << 20
)

// heap is a reading of Go's heap, in bytes.
type heap struct {
	allocated uint64 // since the start
	live      uint64 // at the latest collection
	held      uint64 // for objects, dead ones too, and free but not returned
}

func readHeap() heap {
	samples := []metrics.Sample{
		{Name: "/gc/heap/allocs:bytes"},
		{Name: "/gc/heap/live:bytes"},
		{Name: "/memory/classes/heap/objects:bytes"},
		{Name: "/memory/classes/heap/free:bytes"},
	}
	metrics.Read(samples)
	value := func(i int) uint64 { return samples[i].Value.Uint64() }
	return heap{allocated: value(0), live: value(1), held: value(2) + value(3)}
}

// idlesOnGarbage reports whether the node has been quiet since an earlier
// reading, and holds much more than it uses.
func (h heap) idlesOnGarbage(earlier heap) bool {
	return h.allocated-earlier.allocated < h.live/8 && h.held > h.live+max(h.live/3, worthReturning)
}

// returnIdleMemory runs until ctx ends. Go lets garbage grow as large as the heap
// and the stacks together, and keeps that space: a good trade for a busy node,
// but it would double what an idle socket costs.
func returnIdleMemory(ctx context.Context) {
	ticks := time.Tick(quietSpell)
	for earlier := readHeap(); ; {
		select {
		case <-ctx.Done():
			return
		case <-ticks:
		}
		now := readHeap()
		if now.idlesOnGarbage(earlier) {
			debug.FreeOSMemory()
		}
		earlier = now
	}
}
