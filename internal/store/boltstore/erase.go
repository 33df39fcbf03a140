package boltstore

import (
	"bytes"
	"context"
	"errors"
	"io"
)

// eraseBatch is how many pages are visited at a time, while commits wait.
const eraseBatch = 256

// eraseFreePages overwrites with zeros every page that holds nothing. bbolt leaves
// a freed page as it is until it needs it again, so the names in a deleted room
// could otherwise stay in the file for good.
func (s *Store) eraseFreePages(ctx context.Context) error {
	for first := 0; ctx.Err() == nil; first += eraseBatch {
		err := guard(func() error { return s.eraseFrom(first) })
		if errors.Is(err, io.EOF) {
			return s.db.raw.Sync()
		} else if err != nil {
			return err
		}
	}
	return ctx.Err()
}

// eraseFrom erases the free pages in one batch. At the file's end it returns io.EOF.
func (s *Store) eraseFrom(first int) error {
	// While this transaction is open, no commit can take a free page.
	tx, err := s.db.Begin(true)
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }()
	// A reader that began before the latest commit may be using pages that are free by now.
	s.reading.Lock()
	s.reading.Unlock() //nolint:staticcheck // Taking the lock has waited for those readers.

	size := s.db.Info().PageSize
	content, zeros := make([]byte, size), make([]byte, size)
	for id := first; id < first+eraseBatch; id++ {
		// A page past the last one in use is nil. A commit that failed may have written there.
		if page, err := tx.Page(id); err != nil {
			return err
		} else if page != nil && page.Type != "free" {
			continue
		}
		offset := int64(id) * int64(size)
		if _, err := s.db.raw.ReadAt(content, offset); err != nil {
			return err
		}
		if !bytes.Equal(content, zeros) {
			if _, err := s.db.raw.WriteAt(zeros, offset); err != nil {
				return err
			}
		}
	}
	return nil
}
