package boltstore

import (
	"bytes"
	"encoding/binary"
	"errors"
	"iter"
	"math"
	"time"

	bolt "go.etcd.io/bbolt"

	"hangmand/internal/store"
	"hangmand/internal/store/codec"
)

var (
	headsTable   = []byte("heads")   // code: id and expiry; small, so cheap to check and sweep
	commitsTable = []byte("commits") // code: the latest commit, with the state
	eventsTable  = []byte("events")  // code and seq: one event
	wordsTable   = []byte("words")   // code: the room's own list
	pagesTable   = []byte("pages")   // code and name: one page
	ledgerTable  = []byte("ledger")  // network and code: bytes stored; the network alone: their sum
)

// tables is the file as one transaction sees it. now decides which rooms have expired.
type tables struct {
	heads, commits, events, words, pages, ledger *bolt.Bucket
	now                                          time.Time
}

func createTables(tx *bolt.Tx) error {
	for _, name := range [][]byte{headsTable, commitsTable, eventsTable, wordsTable, pagesTable, ledgerTable} {
		if _, err := tx.CreateBucketIfNotExists(name); err != nil {
			return err
		}
	}
	return nil
}

func openTables(tx *bolt.Tx, now time.Time) tables {
	return tables{
		tx.Bucket(headsTable), tx.Bucket(commitsTable), tx.Bucket(eventsTable),
		tx.Bucket(wordsTable), tx.Bucket(pagesTable), tx.Bucket(ledgerTable), now,
	}
}

type head struct {
	id     store.CommitID
	expiry time.Time
}

// head returns the zero head for a room that is missing or has expired.
func (t tables) head(code string) head {
	return t.decodeHead(t.heads.Get([]byte(code)))
}

func (t tables) decodeHead(b []byte) head {
	if len(b) != 16 {
		return head{}
	}
	h := head{store.CommitID(binary.BigEndian.Uint64(b)), time.UnixMilli(int64(binary.BigEndian.Uint64(b[8:])))}
	if !h.expiry.After(t.now) {
		return head{}
	}
	return h
}

func (t tables) putHead(code string, h head) error {
	b := binary.BigEndian.AppendUint64(make([]byte, 0, 16), uint64(h.id))
	return t.heads.Put([]byte(code), binary.BigEndian.AppendUint64(b, uint64(h.expiry.UnixMilli())))
}

// read copies a room out, since bbolt's bytes are valid only during the transaction.
func (t tables) read(code string, since int64) (store.Record, error) {
	h := t.head(code)
	if h.id == 0 {
		return store.Record{}, store.ErrNotFound
	}
	commit, err := codec.DecodeCommit(bytes.Clone(t.commits.Get([]byte(code))))
	if err != nil || commit.ID != h.id {
		return store.Record{}, store.ErrDamaged
	}
	commit.Events = codec.DecodeRing(since, commit.Seq, func(seq int64) []byte {
		return bytes.Clone(t.events.Get(eventKey(code, seq)))
	})
	return commit.Record, nil
}

func (t tables) put(w store.Write) error {
	key := []byte(w.Code)
	commit := codec.Commit{Seq: w.Seq}
	commit.ID, commit.State = w.ID, w.State
	oldest := codec.OldestKept(w)
	err := errors.Join(
		t.putHead(w.Code, head{w.ID, t.now.Add(w.Lifetime)}),
		t.commits.Put(key, codec.EncodeCommit(commit)),
		t.dropEvents(w.Code, oldest),
		t.putPages(w))
	for _, e := range w.Events {
		if e.Seq >= oldest {
			err = errors.Join(err, t.events.Put(eventKey(w.Code, e.Seq), codec.EncodeEvent(e)))
		}
	}
	if w.Words != nil {
		err = errors.Join(err, t.words.Put(key, w.Words))
	}
	return err
}

func (t tables) remove(code string) error {
	key := []byte(code)
	return errors.Join(t.heads.Delete(key), t.commits.Delete(key), t.words.Delete(key),
		t.dropEvents(code, math.MaxInt64), t.dropPages(code))
}

func (t tables) dropEvents(code string, before int64) error {
	end := eventKey(code, max(before, 0))
	return deleteWhile(t.events, keyPrefix(code), func(key []byte) bool { return bytes.Compare(key, end) < 0 })
}

// deleteWhile deletes the keys with a prefix, in order, up to the first that is not doomed.
func deleteWhile(table *bolt.Bucket, prefix []byte, doomed func(key []byte) bool) error {
	// A cursor that deletes as it goes skips keys, so they are gathered first.
	var keys [][]byte
	for key := range withPrefix(table, prefix) {
		if !doomed(key) {
			break
		}
		keys = append(keys, key)
	}
	for _, key := range keys {
		if err := table.Delete(key); err != nil {
			return err
		}
	}
	return nil
}

func withPrefix(table *bolt.Bucket, prefix []byte) iter.Seq2[[]byte, []byte] {
	return func(yield func(key, value []byte) bool) {
		cursor := table.Cursor()
		for key, value := cursor.Seek(prefix); bytes.HasPrefix(key, prefix) && yield(key, value); {
			key, value = cursor.Next()
		}
	}
}

// keyPrefix starts with the code's length, so that no room's keys fall among another's.
func keyPrefix(code string) []byte {
	return append(binary.AppendUvarint(make([]byte, 0, len(code)+10), uint64(len(code))), code...)
}

func eventKey(code string, seq int64) []byte {
	return binary.BigEndian.AppendUint64(keyPrefix(code), uint64(seq))
}
