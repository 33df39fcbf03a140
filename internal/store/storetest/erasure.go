package storetest

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"testing"
	"time"

	"hangmand/internal/store"
)

// PutClass stores a room that has a pupil's name in each of its parts.
func PutClass(t testing.TB, s store.Store, pupil string, lifetime time.Duration) store.Write {
	t.Helper()
	name, w := []byte(pupil), Put(t, s, First())
	for range 5 {
		w = Next(w, 1)
		w.State, w.Events[0].Frame, w.Lifetime = name, name, lifetime
		w.Words, w.Pages = bytes.Repeat(name, 1000), []store.Page{{Name: "results", Data: name}}
		Put(t, s, w)
	}
	return w
}

// OnDisk reports whether any file below dir has the text in its bytes.
func OnDisk(t testing.TB, dir, text string) (found bool) {
	t.Helper()
	_, err := os.Stat(dir)
	must(t, err)
	err = filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.Type().IsRegular() {
			return err
		}
		content, err := os.ReadFile(path)
		found = found || bytes.Contains(content, []byte(text))
		return err
	})
	if errors.Is(err, fs.ErrNotExist) {
		return OnDisk(t, dir, text) // a file was renamed during the search
	}
	must(t, err)
	return found
}
