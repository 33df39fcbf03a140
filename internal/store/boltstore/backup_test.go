package boltstore

import (
	"bytes"
	"crypto/rand"
	"errors"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	bolt "go.etcd.io/bbolt"

	"hangmand/internal/store"
	"hangmand/internal/store/storetest"
)

// contents is every entry of every table.
func contents(t *testing.T, s *Store) map[[2]string]string {
	t.Helper()
	entries := map[[2]string]string{}
	must(t, s.db.View(func(tx *bolt.Tx) error {
		return tx.ForEach(func(name []byte, table *bolt.Bucket) error {
			return table.ForEach(func(key, value []byte) error {
				entries[[2]string{string(name), string(key)}] = string(value)
				return nil
			})
		})
	}))
	return entries
}

func putFullRoom(t *testing.T, s *Store) store.Write {
	t.Helper()
	w := storetest.Next(storetest.Put(t, s, storetest.First()), 3)
	w.Words, w.Pages = []byte("words"), []store.Page{{Name: "results", Data: []byte("won")}}
	return storetest.Put(t, s, w)
}

func backUp(t *testing.T, dir string) []byte {
	t.Helper()
	var backup bytes.Buffer
	_, err := Backup(t.Context(), dir, &backup)
	must(t, err)
	return backup.Bytes()
}

func TestBackupRestoresEveryEntry(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	s := mustOpen(t, dir)
	for range restoreBatch/2 + 1 {
		putFullRoom(t, s)
		storetest.Put(t, s, storetest.First())
	}
	want := contents(t, s)
	if _, err := Backup(t.Context(), dir, io.Discard); !errors.Is(err, ErrLocked) {
		t.Errorf("with no socket, got error %v", err)
	}
	must(t, s.ServeBackups())
	if info, err := os.Stat(filepath.Join(dir, socketName)); err != nil || info.Mode().Perm()&0o077 != 0 {
		t.Errorf("the socket is open to others: %v, %v", info, err)
	}
	running := backUp(t, dir)
	must(t, s.Close())

	for _, backup := range [][]byte{running, backUp(t, dir)} {
		fresh := filepath.Join(t.TempDir(), "new")
		done, err := Restore(t.Context(), fresh, bytes.NewReader(backup), false)
		must(t, err)
		if got := contents(t, mustOpen(t, fresh)); done != (Restored{Rooms: restoreBatch + 2}) || !reflect.DeepEqual(got, want) {
			t.Errorf("restored %+v with %d entries, want the same %d", done, len(got), len(want))
		}
	}
}

// Growing the file waits for every open transaction.
func TestStalledBackupStallsNoGame(t *testing.T) {
	t.Parallel()
	s := mustOpen(t, t.TempDir())
	large := storetest.Bulky(200 << 10)
	_, _ = rand.Read(large.Words) // so that it is too large for the compressor to hold back
	storetest.Put(t, s, large)
	r, w := io.Pipe()
	go func() { _ = w.CloseWithError(s.writeBackup(t.Context(), w)) }()
	start := make([]byte, 1000)
	_, err := io.ReadFull(r, start)
	must(t, err)

	storetest.Put(t, s, storetest.Bulky(4<<20))
	if rooms, err := readBackup(io.MultiReader(bytes.NewReader(start), r), func(savedRoom) error { return nil }); rooms != 1 {
		t.Errorf("the backup has %d rooms: %v", rooms, err)
	}
}

func TestRestoreLosesNothing(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	s := mustOpen(t, dir)
	room := putFullRoom(t, s)
	must(t, s.ServeBackups())
	backup := backUp(t, dir)
	restore := func(content []byte, replace bool) (Restored, error) {
		return Restore(t.Context(), dir, bytes.NewReader(content), replace)
	}
	if _, err := restore(backup, true); !errors.Is(err, ErrLocked) {
		t.Errorf("under a running server, got error %v", err)
	}
	storetest.Put(t, s, storetest.Next(room, 1))
	must(t, s.Close())
	before, err := os.ReadFile(filepath.Join(dir, fileName))
	must(t, err)

	if _, err := restore(backup, false); !errors.Is(err, ErrOccupied) {
		t.Errorf("unasked, got error %v", err)
	}
	flipped := bytes.Clone(backup)
	flipped[len(flipped)-6]++
	for want, contents := range map[string][][]byte{
		"cut short":            {nil, backup[:5], backup[:len(backupLine)], backup[:len(backup)/2], backup[:len(backup)-1]},
		"not made by hangmand": {[]byte("REDIS0010"), before},
		"a newer hangmand":     {[]byte(backupTitle + "2\n")},
		"damaged":              {flipped, append(bytes.Clone(backup), "and something else"...)},
	} {
		for _, content := range contents {
			if _, err := restore(content, true); !errors.Is(err, ErrBadBackup) || !strings.Contains(err.Error(), want) {
				t.Errorf("%d bytes gave error %v, want %q", len(content), err, want)
			}
		}
	}
	if files, _ := os.ReadDir(dir); len(files) != 1 {
		t.Errorf("the refusals left %v", files)
	}

	done, err := restore(backup, true)
	must(t, err)
	if kept, _ := os.ReadFile(done.Previous); !bytes.Equal(kept, before) {
		t.Errorf("the replaced file is not at %q", done.Previous)
	}
	must(t, os.WriteFile(filepath.Join(dir, fileName), before[:len(before)/8], 0o600))
	_, err = restore(backup, true)
	must(t, err)
	storetest.WantRoom(t, mustOpen(t, dir), room)
}
