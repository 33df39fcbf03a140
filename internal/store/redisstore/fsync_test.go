package redisstore

import (
	"fmt"
	"sync"
	"testing"
	"time"

	"hangmand/internal/store"
	"hangmand/internal/store/redisstore/redistest"
	"hangmand/internal/store/storetest"
)

// BenchmarkAppendFsync commits moves to one Redis under each setting in turn, so that
// both meet the same disk and the same load.
func BenchmarkAppendFsync(b *testing.B) {
	for _, rooms := range []int{1, 100} {
		b.Run(fmt.Sprint("rooms=", rooms), func(b *testing.B) {
			server := redistest.Start(b, "--appendonly", "yes", "--auto-aof-rewrite-percentage", "0")
			s := open(b, Config{URL: server.URL()})
			games := make([]store.Write, rooms)
			for i := range games {
				games[i] = storetest.Put(b, s, storetest.First())
			}
			took := map[string]time.Duration{}
			for b.Loop() {
				for _, setting := range []string{"everysec", "always"} {
					server.Do("config", "set", "appendfsync", setting)
					moveInEach(b, s, games, 1) // flushes what the other setting left
					start := time.Now()
					moveInEach(b, s, games, 20)
					took[setting] += time.Since(start)
				}
			}
			b.ReportMetric(took["always"].Seconds()/took["everysec"].Seconds(), "always/everysec")
			b.ReportMetric((took["always"]-took["everysec"]).Seconds()*1000/float64(20*b.N), "added-ms/move")
		})
	}
}

func moveInEach(b *testing.B, s *Store, games []store.Write, moves int) {
	var playing sync.WaitGroup
	for i := range games {
		playing.Go(func() {
			for range moves {
				games[i] = storetest.NextPlain(games[i])
				games[i].State = make([]byte, 1500)
				if err := storetest.TryPut(b.Context(), s, games[i]); err != nil {
					b.Error(err)
				}
			}
		})
	}
	playing.Wait()
}
