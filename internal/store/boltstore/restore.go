package boltstore

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	bolt "go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"
)

// restoreBatch is how many rooms share a transaction, which bounds a restore's memory.
const restoreBatch = 100

// ErrOccupied is Restore's answer for a folder that it was not told to replace.
var ErrOccupied = errors.New("the folder already has a store")

// Restored says what Restore did.
type Restored struct {
	Rooms    int
	Previous string // where the data file that it replaced now is, if there was one
}

// Restore makes the store in dir from a backup. It changes nothing unless the whole
// backup is sound, and never deletes the file that it replaces.
func Restore(ctx context.Context, dir string, backup io.Reader, replace bool) (done Restored, err error) {
	path := filepath.Join(dir, fileName)
	if _, err := checkVacancy(path, replace); err != nil {
		return Restored{}, err
	}
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return Restored{}, err
	}
	staging, err := os.MkdirTemp(dir, "restoring-")
	if err != nil {
		return Restored{}, err
	}
	defer os.RemoveAll(staging)
	if done.Rooms, err = unpack(ctx, staging, backup); err != nil {
		return Restored{}, err
	}
	staged := filepath.Join(staging, fileName)
	if err := giveToOwnerOf(dir, staged); err != nil {
		return Restored{}, err
	}
	occupied, err := checkVacancy(path, replace) // a server may have started meanwhile
	if err != nil {
		return Restored{}, err
	}
	if occupied {
		done.Previous = path + ".before-restore-" + time.Now().Format("20060102-150405.000000")
		if err := os.Rename(path, done.Previous); err != nil {
			return Restored{}, err
		}
	}
	return done, os.Rename(staged, path)
}

// checkVacancy reports whether there is a data file, and fails if it must stay.
func checkVacancy(path string, replace bool) (occupied bool, _ error) {
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		return false, nil
	} else if err != nil {
		return false, err
	}
	// Any failure but the lock's means a damaged file, which is what a restore is for.
	switch db, err := bolt.Open(path, 0, &bolt.Options{ReadOnly: true, Timeout: lockPatience}); {
	case errors.Is(err, bolterrors.ErrTimeout):
		return true, ErrLocked
	case errors.Is(err, fs.ErrPermission):
		return true, err
	case err == nil:
		_ = db.Close()
	}
	if !replace {
		return true, fmt.Errorf("%w: %s", ErrOccupied, path)
	}
	return true, nil
}

// unpack makes a data file in an empty folder.
func unpack(ctx context.Context, dir string, backup io.Reader) (rooms int, err error) {
	db, err := openFile(dir)
	if err != nil {
		return 0, err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	var batch []savedRoom
	flush := func() error {
		return db.Update(func(tx *bolt.Tx) error {
			for _, room := range batch {
				if err := room.put(tx); err != nil {
					return err
				}
			}
			batch = nil
			return ctx.Err()
		})
	}
	rooms, err = readBackup(backup, func(room savedRoom) error {
		if batch = append(batch, room); len(batch) < restoreBatch {
			return nil
		}
		return flush()
	})
	if err != nil {
		return 0, err
	}
	return rooms, flush()
}
