package redisstore

import (
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"strconv"

	"github.com/redis/go-redis/v9"

	"hangmand/internal/store"
	"hangmand/internal/store/codec"
)

// A room is one hash. Besides these fields it has its pages and its ring. An
// event's field is its seq modulo store.RingSize, so that a new event overwrites the oldest.
const (
	headField   = "head"   // the id, then the latest seq in decimal: all that scripts read
	commitField = "commit" // the latest commit, state included, just as it was published
	wordsField  = "words"
)

const (
	commitIDSize = 8
	// unknownCommitID matches no commit, so the hub loads the room and learns what is wrong.
	unknownCommitID = store.CommitID(math.MaxUint64)
)

// Load implements store.Rooms.
func (s *Store) Load(ctx context.Context, code string, since int64) (store.Record, error) {
	reply, err := s.do(ctx, bulky, loadScript.command(roomPrefix+code, since))
	return decodeRoom(reply, err, since)
}

// decodeRoom interprets the outcome of read.lua.
func decodeRoom(reply any, err error, since int64) (store.Record, error) {
	fields, _ := reply.([]any)
	switch {
	case isWrongType(err):
		return store.Record{}, store.ErrDamaged
	case err != nil:
		return store.Record{}, err
	case reply == int64(0):
		return store.Record{}, store.ErrNotFound
	case len(fields) < 2:
		return store.Record{}, fmt.Errorf("unexpected reply of type %T from Redis", reply)
	}
	head, ring := fields[0], fields[2:]
	commit, err := codec.DecodeCommit(bytesOf(fields[1]))
	if err != nil || head != string(encodeHead(commit)) {
		return store.Record{}, store.ErrDamaged
	}
	commit.Events = codec.DecodeRing(since, commit.Seq, func(seq int64) []byte {
		if back := commit.Seq - seq; back < int64(len(ring)) {
			return bytesOf(ring[back])
		}
		return nil
	})
	return commit.Record, nil
}

// Words implements store.Rooms.
func (s *Store) Words(ctx context.Context, code string) ([]byte, error) {
	reply, err := s.do(ctx, bulky, newCommand("hmget", roomPrefix+code, headField, wordsField))
	fields, _ := reply.([]any)
	switch {
	case isWrongType(err):
		return nil, store.ErrDamaged
	case err != nil:
		return nil, err
	case len(fields) != 2 || fields[0] == nil:
		return nil, store.ErrNotFound
	}
	return bytesOf(fields[1]), nil
}

// Check implements store.Rooms. The rooms of a lost master do not hold up the others.
func (s *Store) Check(ctx context.Context, probes []store.Probe) ([]store.CommitID, error) {
	ids := make([]store.CommitID, len(probes))
	asked, commands := make([]int, 0, len(probes)), make([]*command, 0, 3*len(probes))
	for i, p := range probes {
		key := roomPrefix + p.Code
		if s.masters.avoid(ctx, key) {
			ids[i] = unknownCommitID
			continue
		}
		asked = append(asked, i)
		commands = append(commands,
			newCommand("hget", key, headField), newCommand("exists", key), newCommand("pexpire", key, milliseconds(p.Lifetime), "gt"))
	}
	if err := s.doAll(ctx, bulky, commands...); err != nil {
		return nil, err
	}
	for n, i := range asked {
		head, existence, renewal := commands[3*n], commands[3*n+1], commands[3*n+2]
		if err := head.Err(); err != nil && !errors.Is(err, redis.Nil) && !isWrongType(err) {
			return nil, err
		}
		exists, err := existence.Bool()
		if err = errors.Join(err, renewal.Err()); err != nil {
			return nil, err
		}
		if exists {
			ids[i] = commitIDOf(bytesOf(head.Val()))
		}
	}
	return ids, nil
}

// Delete implements store.Rooms.
func (s *Store) Delete(ctx context.Context, code string) error {
	reply, err := s.do(ctx, urgent, s.notifying.delete.command(roomPrefix+code, s.channel(code)))
	if reply == int64(0) {
		return store.ErrNotFound
	}
	return err
}

func slot(seq int64) int { return int(seq % store.RingSize) }

func encodeCommitID(t store.CommitID) []byte {
	const longestSeq = 19
	return binary.BigEndian.AppendUint64(make([]byte, 0, commitIDSize+longestSeq), uint64(t))
}

func encodeHead(c codec.Commit) []byte {
	return strconv.AppendInt(encodeCommitID(c.ID), c.Seq, 10)
}

// commitIDOf reads the head of a room that exists, and so never returns 0.
func commitIDOf(head []byte) store.CommitID {
	if len(head) > commitIDSize {
		if id := binary.BigEndian.Uint64(head); id != 0 {
			return store.CommitID(id)
		}
	}
	return unknownCommitID
}

// bytesOf returns a string reply's bytes, and none for any other.
func bytesOf(reply any) []byte {
	text, _ := reply.(string)
	return []byte(text)
}
