package boltstore

import (
	"context"
	"fmt"
	"time"

	bolt "go.etcd.io/bbolt"

	"hangmand/internal/store"
)

const (
	maxBatch = 1024
	// writeTimeout is a little short of store.Timeout, so that a call returns within that.
	writeTimeout = store.Timeout - 100*time.Millisecond
)

var errStalled = fmt.Errorf("the disk did not take the write in time: %w", context.DeadlineExceeded)

// job is one caller's write. The writer puts many jobs in one transaction.
type job struct {
	code string // whose subscribers hear the notice
	// apply returns an error only if the whole transaction must fail.
	apply   func(tables) (outcome, error)
	outcome outcome
	err     error
	done    chan struct{}
}

type outcome struct {
	refusal  error         // why nothing was written
	conflict *store.Record // the room as another commit has left it; nothing was written
	notice   *store.Notice // to send once the transaction is on the disk
}

// write runs apply in a transaction, and returns once that is on the disk.
func (s *Store) write(ctx context.Context, code string, apply func(tables) (outcome, error)) (*store.Record, error) {
	if err := s.usable(ctx); err != nil {
		return nil, err
	}
	timeout := time.NewTimer(writeTimeout)
	defer timeout.Stop()
	j := &job{code: code, apply: apply, done: make(chan struct{})}
	for queue := s.jobs; ; {
		select {
		case queue <- j:
			queue = nil
		case <-j.done:
			if j.err != nil {
				return nil, j.err
			}
			return j.outcome.conflict, j.outcome.refusal
		case <-timeout.C:
			s.failing.Store(true)
			return nil, errStalled
		case <-ctx.Done():
			return nil, ctx.Err()
		case <-s.running.Done():
			return nil, errClosed
		}
	}
}

// runWriter commits whatever is queued, so that a busy node pays one disk flush
// for many rooms and a quiet one waits for nothing.
func (s *Store) runWriter() {
	for {
		select {
		case <-s.running.Done():
			return
		case first := <-s.jobs:
			batch := []*job{first}
			for range len(s.jobs) {
				batch = append(batch, <-s.jobs)
			}
			s.commit(batch)
		}
	}
}

func (s *Store) commit(batch []*job) {
	err := s.db.update(func(tx *bolt.Tx) (err error) {
		tables := openTables(tx, s.now())
		for _, j := range batch {
			if j.outcome, err = j.apply(tables); err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		s.failing.Store(true)
	}
	for _, j := range batch {
		if j.err = err; err == nil && j.outcome.notice != nil {
			s.subscribers.notify(j.code, *j.outcome.notice)
		}
		close(j.done)
	}
}
