package server

import (
	"context"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"hangmand/internal/wire"
)

func TestRequestsShareReadingsOfTheOpenRoomsAndNoneIsStale(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var readings atomic.Int64
		d := directory{read: func(context.Context) ([]wire.Listing, error) {
			return make([]wire.Listing, readings.Add(1)), nil
		}}
		start := time.Now()
		if rooms, _ := d.openRooms(); len(rooms) != 1 || time.Since(start) != 0 {
			t.Errorf("the first request got reading %d after %v", len(rooms), time.Since(start))
		}
		var requests sync.WaitGroup
		for range 100 {
			requests.Go(func() {
				if rooms, _ := d.openRooms(); len(rooms) != 2 || time.Since(start) != readingGap {
					t.Errorf("a later request got reading %d after %v", len(rooms), time.Since(start))
				}
			})
		}
		requests.Wait()
	})
}
