package boltstore

import (
	"context"
	"encoding/binary"
	"errors"
	"path/filepath"

	bolt "go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"

	"hangmand/internal/store"
)

// diskMargin is left out of the disk's free space, so that even a small store is
// called nearly full before the disk is full.
const diskMargin = 2 * store.Headroom

// probeTable exists only while the store tries whether the disk has room again.
var probeTable = []byte("probe")

var _ store.Capacity = (*Store)(nil)

// Space implements store.Capacity. The limit is the file, and what is free on its disk.
func (s *Store) Space(ctx context.Context) (space store.Space, err error) {
	var written int64
	if err := s.view(ctx, func(t tables) error { written = t.heads.Tx().Size(); return nil }); err != nil {
		return store.Space{}, err
	}
	space.Used = max(written-int64(s.db.Stats().FreeAlloc), 0)
	if free, known := freeOnDisk(filepath.Dir(s.db.Path())); known {
		space.Limit = max(written+free-diskMargin, 1)
	}
	return space, nil
}

// Largest implements store.Capacity.
func (s *Store) Largest(ctx context.Context, limit int) ([]store.RoomSize, error) {
	codes, err := s.codes(ctx)
	if err != nil {
		return nil, err
	}
	sizes, err := s.Sizes(ctx, codes)
	if err != nil {
		return nil, err
	}
	rooms := make([]store.RoomSize, len(codes))
	for i, code := range codes {
		rooms[i] = store.RoomSize{Code: code, Bytes: sizes[i]}
	}
	return store.KeepLargest(rooms, limit), nil
}

func (t tables) sizeOf(code string) int64 {
	size := len(t.commits.Get([]byte(code))) + len(t.words.Get([]byte(code)))
	for _, table := range []*bolt.Bucket{t.events, t.pages} {
		for key, value := range withPrefix(table, keyPrefix(code)) {
			size += len(key) + len(value)
		}
	}
	return int64(size)
}

// checkHeadroom fails from the time that a write fails until the disk has taken
// store.Headroom. An empty write would prove nothing: on a full disk it fits in
// the file's few free pages, where a commit does not.
func (s *Store) checkHeadroom(ctx context.Context) error {
	if !s.failing.Load() {
		return s.usable(ctx)
	}
	for _, step := range []func(*bolt.Tx) error{fillProbe, dropProbe} {
		if _, err := s.write(ctx, "", func(t tables) (outcome, error) { return outcome{}, step(t.heads.Tx()) }); err != nil {
			return err
		}
	}
	s.failing.Store(false)
	return nil
}

// fillProbe writes many small values, as commits do. One large value would need its
// pages in a row, and could fail in a file that has plenty of scattered free ones.
func fillProbe(tx *bolt.Tx) error {
	table, err := tx.CreateBucketIfNotExists(probeTable)
	value := make([]byte, 512)
	for i := 0; i < store.Headroom/len(value)/2 && err == nil; i++ { // bbolt leaves its pages half empty
		err = table.Put(binary.BigEndian.AppendUint32(nil, uint32(i)), value)
	}
	return err
}

func dropProbe(tx *bolt.Tx) error {
	if err := tx.DeleteBucket(probeTable); !errors.Is(err, bolterrors.ErrBucketNotFound) {
		return err
	}
	return nil
}
