package server

import (
	"context"
	"sync"
	"time"

	"hangmand/internal/wire"
)

// readingGap is the least time between two reads of the open rooms from the store.
const readingGap = 100 * time.Millisecond

// directory lets many requests share one read of the open rooms. However many
// home pages ask, the store is read at most once in each readingGap. A request
// waits for a read that starts after it came, so no answer is stale.
type directory struct {
	read func(context.Context) ([]wire.Listing, error)

	mu     sync.Mutex
	next   *reading // has not started yet
	latest time.Time
}

type reading struct {
	done  chan struct{}
	rooms []wire.Listing
	err   error
}

// openRooms returns a list that the caller must not change.
func (d *directory) openRooms() ([]wire.Listing, error) {
	d.mu.Lock()
	if d.next == nil {
		d.next = &reading{done: make(chan struct{})}
		time.AfterFunc(time.Until(d.latest.Add(readingGap)), d.startReading)
	}
	r := d.next
	d.mu.Unlock()
	<-r.done
	return r.rooms, r.err
}

func (d *directory) startReading() {
	d.mu.Lock()
	r := d.next
	d.next, d.latest = nil, time.Now()
	d.mu.Unlock()
	r.rooms, r.err = d.read(context.Background()) // the store bounds each call
	close(r.done)
}
