package boltstore

import (
	"os"
	"path/filepath"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"hangmand/internal/store"
	"hangmand/internal/store/storetest"
)

func TestNamesLeaveTheFile(t *testing.T) {
	// Each of these lets time pass in its own way, and returns the store and its folder.
	for name, wait := range map[string]func(*testing.T, *Store, string) (*Store, string){
		"while it runs": func(_ *testing.T, s *Store, dir string) (*Store, string) {
			time.Sleep(eraseInterval)
			return s, dir
		},
		"when it stops": func(t *testing.T, s *Store, dir string) (*Store, string) {
			must(t, s.Close())
			return mustOpen(t, dir), dir
		},
		"after a crash": func(t *testing.T, _ *Store, dir string) (*Store, string) {
			content, err := os.ReadFile(filepath.Join(dir, fileName))
			must(t, err)
			dir = t.TempDir()
			must(t, os.WriteFile(filepath.Join(dir, fileName), content, 0o600))
			s := mustOpen(t, dir)
			time.Sleep(sweepInterval)
			return s, dir
		},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				dir := t.TempDir()
				s := mustOpen(t, dir)
				time.Sleep(2 * sweepInterval)
				kept := storetest.PutClass(t, s, "Katharina", 24*time.Hour)
				deleted := storetest.PutClass(t, s, "Desdemona", 24*time.Hour)
				storetest.PutClass(t, s, "Esmeralda", time.Second)
				must(t, s.Delete(t.Context(), deleted.Code))
				time.Sleep(sweepInterval)
				synctest.Wait()
				if !storetest.OnDisk(t, dir, "Desdemona") || !storetest.OnDisk(t, dir, "Esmeralda") {
					t.Fatal("the names were gone before any erasing, so this test shows nothing")
				}

				s, dir = wait(t, s, dir)
				synctest.Wait()
				for pupil, want := range map[string]bool{"Katharina": true, "Desdemona": false, "Esmeralda": false} {
					if got := storetest.OnDisk(t, dir, pupil); got != want {
						t.Errorf("%s is in the file: %v, want %v", pupil, got, want)
					}
				}
				storetest.WantRoom(t, s, kept)
			})
		})
	}
}

func TestErasingHarmsNoGame(t *testing.T) {
	dir := t.TempDir()
	s := mustOpen(t, dir)
	games := make([]store.Write, 4)
	var playing sync.WaitGroup
	for i := range games {
		games[i] = storetest.Put(t, s, storetest.Bulky(50_000))
		playing.Go(func() {
			for range 100 {
				games[i] = storetest.Next(games[i], 3)
				err := storetest.TryPut(t.Context(), s, games[i])
				if record, loadErr := s.Load(t.Context(), games[i].Code, 0); err != nil || loadErr != nil || record.ID != games[i].ID {
					t.Errorf("a commit gave %v, and a load %v", err, loadErr)
					return
				}
			}
		})
	}
	over := make(chan struct{})
	go func() { playing.Wait(); close(over) }()
	for erasing := true; erasing; {
		must(t, s.eraseFreePages(t.Context()))
		select {
		case <-over:
			erasing = false
		default:
		}
	}
	must(t, s.Close())
	s = mustOpen(t, dir)
	for _, game := range games {
		storetest.WantRoom(t, s, game)
	}
}
