package limit_test

import (
	"net/netip"
	"testing"
	"testing/synctest"
	"time"

	"hangmand/internal/limit"
	"hangmand/internal/wire"
)

func TestStoredBytesCountForADay(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		gate := limit.NewGate(limit.Config{StoredPerDay: 1000})
		storageOf := func(address string) *limit.Storage {
			pass, _ := gate.Connect(netip.MustParseAddr(address))
			defer pass.Release()
			return pass.Storage()
		}
		const school = "192.0.2.1"
		want := func(what string, got *wire.Error, wait time.Duration) {
			t.Helper()
			if (got == nil) != (wait == 0) || got != nil && (got.Reason != wire.TooMuchStored || got.RetryAfter != wait.Milliseconds()) {
				t.Fatalf("%s gave %+v, want a wait of %v", what, got, wait)
			}
		}
		want("the first list", storageOf(school).Take(t.Context(), "ROOM", 500), 0)
		time.Sleep(10 * time.Hour)
		want("a list past three quarters", storageOf(school).Take(t.Context(), "ROOM", 251), 15*time.Hour)
		want("a smaller list", storageOf(school).Take(t.Context(), "ROOM", 250), 0)
		want("another address's list", storageOf("192.0.2.2").Take(t.Context(), "ROOM", 750), 0)

		storageOf(school).Charge("ROOM", 249)
		want("a game", storageOf(school).MayGrow(), 0)
		storageOf(school).Charge("ROOM", 1)
		want("a game with nothing left", storageOf(school).MayGrow(), 15*time.Hour)

		time.Sleep(15 * time.Hour)
		want("a game on the next day", storageOf(school).MayGrow(), 0)
		want("a list that the later bytes still forbid", storageOf(school).Take(t.Context(), "ROOM", 251), 10*time.Hour)
	})
}
