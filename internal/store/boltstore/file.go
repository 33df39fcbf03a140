package boltstore

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime/debug"
	"strings"
	"time"

	bolt "go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"
)

const (
	fileName = "rooms.db"
	// lockPatience is how long to wait for the file, in case the previous process is still exiting.
	lockPatience = 500 * time.Millisecond
)

// The reasons for which Open refuses a folder.
var (
	ErrLocked      = errors.New("another hangmand is using this data folder")
	ErrDamagedFile = errors.New("the data file is damaged")
)

func openFile(dir string) (*bolt.DB, error) {
	// The file holds words in play, so it is for its owner alone.
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, err
	}
	path := filepath.Join(dir, fileName)
	var db *bolt.DB
	err := guard(func() (err error) {
		db, err = bolt.Open(path, 0o600, &bolt.Options{Timeout: lockPatience, FreelistType: bolt.FreelistMapType})
		if err != nil {
			return err
		}
		if err := db.View(walk); err != nil {
			return err
		}
		return db.Update(createTables)
	})
	if err == nil {
		return db, nil
	}
	if db != nil {
		_ = db.Close()
	}
	return nil, explain(path, err)
}

// explain calls the file damaged only when that is certain. The advice is to move
// it away, and nobody should lose their rooms over a full disk.
func explain(path string, err error) error {
	const advice = "use hangmand restore with a backup, or move it away to start with no rooms"
	switch {
	case errors.Is(err, bolterrors.ErrTimeout):
		return fmt.Errorf("%w: %s", ErrLocked, filepath.Dir(path))
	case errors.Is(err, ErrDamagedFile):
		return fmt.Errorf("%s: %w; %s", path, err, advice)
	case errors.Is(err, bolterrors.ErrInvalid), errors.Is(err, bolterrors.ErrChecksum),
		errors.Is(err, bolterrors.ErrVersionMismatch), strings.Contains(err.Error(), "file size too small"):
		return fmt.Errorf("%s: %w (%w); %s", path, ErrDamagedFile, err, advice)
	}
	return fmt.Errorf("cannot use the data file: %w", err)
}

// walk visits every page, so that damage is found at the start, and not in some later game.
func walk(tx *bolt.Tx) error {
	info, err := os.Stat(tx.DB().Path())
	if err != nil {
		return err
	}
	if info.Size() < tx.Size() {
		return fmt.Errorf("%w (it was cut short)", ErrDamagedFile)
	}
	return tx.ForEach(func(_ []byte, table *bolt.Bucket) error {
		return table.ForEach(func(_, _ []byte) error { return nil })
	})
}

// guard returns an error where bbolt would crash: on a damaged page it panics, or
// reads outside its mapped memory.
func guard(use func() error) (err error) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%w (%v)", ErrDamagedFile, cause)
		}
	}()
	return use()
}
