package redisstore

import (
	"fmt"
	"reflect"
	"testing"
	"time"

	"github.com/alicebob/miniredis/v2"

	"hangmand/internal/store"
	"hangmand/internal/store/redisstore/redistest"
	"hangmand/internal/store/storetest"
)

func TestDamagedDirectoryStartsAgain(t *testing.T) {
	r := newRig(t)
	for _, damage := range [][]any{
		{"set", directoryKey, "text"},
		{"hset", directoryKey, ">age ", "B", "=B", "garbage"},
		{"hset", directoryKey, ">/9 ", "missing"},
	} {
		r.server.Do(damage...)
		must(t, errorOf(r.Busiest(t.Context(), store.AnyGroup, 20)))
		storetest.Offer(t, r, "A", "en", 1, time.Hour)
		must(t, storetest.CompareBusiest(t, r, store.AnyGroup, 20, "A"))
	}
}

func TestOffersOfADeadNodeAreClearedWithoutALookup(t *testing.T) {
	t.Parallel()
	server := miniredis.RunT(t)
	s := open(t, Config{URL: "redis://" + server.Addr()})
	storetest.Offer(t, s, "live", "en", 1, time.Hour)
	want, _ := server.HKeys(directoryKey)
	for i := range 10 {
		storetest.Offer(t, s, fmt.Sprint(i), "de", i%3, time.Minute)
	}
	server.SetTime(time.Now().Add(2 * time.Minute))
	for range 5 {
		storetest.Offer(t, s, "live", "en", 1, time.Hour)
	}
	if got, _ := server.HKeys(directoryKey); !reflect.DeepEqual(got, want) {
		t.Errorf("the directory has the fields %q, want %q", got, want)
	}
}

func BenchmarkDirectory(b *testing.B) {
	storetest.BenchmarkDirectory(b, func(b *testing.B) store.Store { return open(b, Config{URL: redistest.Start(b).URL()}) })
}
