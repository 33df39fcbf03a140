package boltstore

import (
	"bytes"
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

// dataFile is the open database.
type dataFile struct {
	*bolt.DB
	raw *os.File // bbolt's own handle, which stays right even if someone moves the file
}

func openFile(dir string) (*dataFile, error) {
	// The file holds words in play, so it is for its owner alone.
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, err
	}
	path, file := filepath.Join(dir, fileName), &dataFile{}
	err := guard(func() (err error) {
		if err := checkFile(path); err != nil {
			return err
		}
		file.DB, err = bolt.Open(path, 0o600, &bolt.Options{
			Timeout:      lockPatience,
			FreelistType: bolt.FreelistMapType,
			// Otherwise every commit writes the list of free pages, which takes megabytes
			// once many rooms have expired. After a crash, bbolt works the list out again.
			NoFreelistSync: true,
			OpenFile: func(name string, flag int, mode os.FileMode) (_ *os.File, err error) {
				file.raw, err = os.OpenFile(name, flag, mode)
				return file.raw, err
			},
		})
		if err != nil {
			return err
		}
		return file.update(createTables)
	})
	if err == nil {
		return file, nil
	}
	if file.DB != nil {
		_ = file.Close()
	}
	return nil, explain(path, err)
}

// update is bbolt's Update, but survives a damaged page. After a panic, Update reads
// the whole file again, on a goroutine where a second panic would end the process.
func (f *dataFile) update(change func(*bolt.Tx) error) error {
	tx, err := f.Begin(true)
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }() // does nothing after a commit
	return guard(func() error {
		if err := change(tx); err != nil {
			return err
		}
		return tx.Commit()
	})
}

// saveFreePages writes the list of free pages, which makes the next start quicker.
func (f *dataFile) saveFreePages() error {
	return f.update(func(*bolt.Tx) error {
		f.NoFreelistSync = false
		return nil
	})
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

// checkFile visits every page, so that damage is found at the start, and not in some
// later game. It opens the file only to read: opening it to write may make bbolt
// search it for free pages, on a goroutine that guard does not cover.
func checkFile(path string) error {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() || info.Size() == 0 {
		return nil // opening it to write will make it, or say what is wrong
	}
	db, err := bolt.Open(path, 0, &bolt.Options{ReadOnly: true, Timeout: lockPatience})
	if err != nil {
		return err
	}
	defer db.Close()
	return db.View(walk)
}

func walk(tx *bolt.Tx) error {
	info, err := os.Stat(tx.DB().Path())
	if err != nil {
		return err
	}
	if info.Size() < tx.Size() {
		return fmt.Errorf("%w (it was cut short)", ErrDamagedFile)
	}
	return tx.ForEach(func(_ []byte, table *bolt.Bucket) error {
		var previous []byte
		return table.ForEach(func(key, _ []byte) error {
			if bytes.Compare(previous, key) >= 0 {
				return fmt.Errorf("%w (its keys are out of order)", ErrDamagedFile)
			}
			previous = key
			return nil
		})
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
