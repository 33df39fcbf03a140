package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// minHeadroom is the least garbage that a node gathers between two collections. Go
// allows only as much as is in use, so a small, busy node would collect several
// times a second.
const minHeadroom = 48 << 20

// keepHeadroom sets the collector's pace now and after each collection, unless the
// operator has set one.
func keepHeadroom() {
	if os.Getenv("GOGC") != "" {
		return
	}
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	debug.SetGCPercent(gcPercent(live[0].Value.Uint64()))
	runtime.AddCleanup(new(*int), func(struct{}) { keepHeadroom() }, struct{}{})
}

// gcPercent is Go's default of 100 for a heap larger than minHeadroom.
func gcPercent(live uint64) int {
	const smallestHeap = 4 << 20 // as Go counts it
	return int(max(100, 100*minHeadroom/max(live, smallestHeap)))
}
