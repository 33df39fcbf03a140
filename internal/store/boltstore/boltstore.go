// Package boltstore keeps rooms in one file, for a single node with nothing
// else installed. A commit is on the disk before it is acknowledged. Leases,
// tallies, the directory and subscriptions concern only a running node, so they
// live in memory.
package boltstore

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"time"

	bolt "go.etcd.io/bbolt"

	"hangmand/internal/store"
)

const (
	sweepInterval = time.Minute
	eraseInterval = time.Hour
	// eraseAtClose is how long a store that is closing may spend on erasing.
	eraseAtClose = 2 * time.Second
)

var errClosed = errors.New("the store is closed")

// Store implements store.Store.
type Store struct {
	db      *dataFile
	now     func() time.Time
	jobs    chan *job
	failing atomic.Bool  // a write did not reach the disk, and no probe has since
	reading sync.RWMutex // shared by the read transactions, so that eraseFreePages can wait for them

	leases      leases
	tallies     tallies
	directory   *directory
	subscribers subscribers

	running context.Context
	stop    context.CancelCauseFunc
	workers sync.WaitGroup
}

var _ store.Store = (*Store)(nil)

// Open opens the store in dir, and makes both if need be. It returns ErrLocked
// if another process has it open.
func Open(dir string) (*Store, error) {
	return open(dir, time.Now)
}

func open(dir string, now func() time.Time) (*Store, error) {
	db, err := openFile(dir)
	if err != nil {
		return nil, err
	}
	s := &Store{db: db, now: now, jobs: make(chan *job, maxBatch), directory: newDirectory()}
	s.leases.expiries = map[string]time.Time{}
	s.running, s.stop = context.WithCancelCause(context.Background())
	s.workers.Go(s.runWriter)
	s.workers.Go(s.runSweeper)
	return s, nil
}

// Describe says where the rooms are kept.
func (s *Store) Describe() string { return "the embedded store at " + s.db.Path() }

// Close finishes the write in progress and releases the file.
func (s *Store) Close() error {
	s.stop(errClosed)
	s.workers.Wait()
	// A server on a laptop may not run again for months. If either step fails, the next start makes up for it.
	ctx, cancel := context.WithTimeout(context.Background(), eraseAtClose)
	defer cancel()
	_ = s.eraseFreePages(ctx)
	_ = s.db.saveFreePages()
	return s.db.Close()
}

// usable returns why a call cannot start, if it cannot.
func (s *Store) usable(ctx context.Context) error {
	return errors.Join(ctx.Err(), context.Cause(s.running))
}

// view runs read on a snapshot of the file.
func (s *Store) view(ctx context.Context, read func(tables) error) error {
	if err := s.usable(ctx); err != nil {
		return err
	}
	s.reading.RLock()
	defer s.reading.RUnlock()
	return guard(func() error {
		return s.db.View(func(tx *bolt.Tx) error { return read(openTables(tx, s.now())) })
	})
}

// codes lists the rooms that have not expired.
func (s *Store) codes(ctx context.Context) (codes []string, err error) {
	err = s.view(ctx, func(t tables) error {
		return t.heads.ForEach(func(code, value []byte) error {
			if t.decodeHead(value).id != 0 {
				codes = append(codes, string(code))
			}
			return nil
		})
	})
	return codes, err
}

// runSweeper removes expired rooms, and erases what removed rooms have left in the
// file. Whatever fails is tried again a minute later.
func (s *Store) runSweeper() {
	var erasedAt time.Time
	for tick := time.Tick(sweepInterval); ; {
		select {
		case <-s.running.Done():
			return
		case <-tick:
		}
		_ = s.sweep(s.running)
		if time.Since(erasedAt) >= eraseInterval && s.eraseFreePages(s.running) == nil {
			erasedAt = time.Now()
		}
	}
}
