package main

import (
	"fmt"
	"log/slog"
	"testing"
	"testing/synctest"
	"time"

	"hangmand/internal/limit/ledger"
	"hangmand/internal/server"
	"hangmand/internal/server/servertest"
	"hangmand/internal/store"
	"hangmand/internal/wire"
)

// The fake clock stands still, so all 600 have to fit in the limits' bursts.
func TestASchoolOf600PlaysTodaysWordDayAfterDay(t *testing.T) {
	if testing.Short() {
		t.Skip("plays 600 clients")
	}
	const (
		composeStore = 512 << 20
		daysHeld     = 4 // today, the two days for which a room is kept, and one until the next audit
	)
	limits := parseServe(t).Limits.gate()
	synctest.Test(t, func(t *testing.T) {
		rooms := servertest.NewRedis(t).Open()
		limits.Ledger = ledger.Start(ledger.Config{
			Store: rooms.(store.Ledger), StoreSize: func() int64 { return composeStore }, PerDay: limits.StoredPerDay, Log: slog.Default(),
		})
		defer limits.Ledger.Close()
		n := servertest.Start(t, rooms, servertest.Options{InMemory: true, Server: func(cfg *server.Config) { cfg.Limits = limits }})
		today := wire.SettingsChange{"mode": wire.Challenge, "daily": time.Now().UTC().Format(time.DateOnly), "clueAfter": 3}
		for i := range 600 {
			pupil := n.Enter(wire.Command{Type: wire.Create, Name: fmt.Sprint("Pupil ", i), Settings: today})
			pupil.Must(wire.Command{Type: wire.Start})
			for _, letter := range "qzxjvk" {
				pupil.Must(wire.Command{Type: wire.Guess, Letter: string(letter)})
			}
		}
		n.Enter(wire.Command{Type: wire.Create, Name: "Ms Smith", Settings: wire.SettingsChange{"teacher": true}})

		limits.Ledger.Close() // which saves the last charges
		school, err := limits.Ledger.Largest(t.Context(), 1)
		if err != nil || len(school) != 1 || daysHeld*school[0].Bytes > limits.Ledger.Share()/10 {
			t.Errorf("one day takes %v (%v); want %d days in a tenth of the school's %d bytes", school, err, daysHeld, limits.Ledger.Share())
		}
	})
}
