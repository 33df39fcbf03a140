package boltstore

import (
	"bytes"
	"compress/gzip"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strings"

	bolt "go.etcd.io/bbolt"
)

// A backup is a first line, and then a gzip stream with a line of JSON for each
// room. The stream's checksum shows whether it is whole.
const (
	backupTitle = "hangmand backup "
	backupLine  = backupTitle + "1\n"
)

// ErrBadBackup is the cause of each refusal to read a backup.
var ErrBadBackup = errors.New("this is not a whole backup")

// savedRoom is all that the tables hold of one room, by table.
type savedRoom map[string][]savedEntry

type savedEntry struct {
	Key   []byte `json:"k"`
	Value []byte `json:"v"`
}

// writeBackup copies each room in a short transaction of its own. One long
// transaction would stop the file from growing, and so stall the games.
func (s *Store) writeBackup(ctx context.Context, w io.Writer) error {
	codes, err := s.codes(ctx)
	if err != nil {
		return err
	}
	if _, err := io.WriteString(w, backupLine); err != nil {
		return err
	}
	zipped, _ := gzip.NewWriterLevel(w, gzip.BestSpeed) // fails only on an unknown level
	lines := json.NewEncoder(zipped)
	for _, code := range codes {
		var room savedRoom
		if err := s.view(ctx, func(t tables) error { room = t.save(code); return nil }); err != nil {
			return err
		}
		if room == nil {
			continue
		}
		if err := lines.Encode(room); err != nil {
			return err
		}
	}
	return zipped.Close()
}

// save returns nil for a room that has gone.
func (t tables) save(code string) savedRoom {
	if t.head(code).id == 0 {
		return nil
	}
	room := savedRoom{}
	add := func(table, key, value []byte) {
		room[string(table)] = append(room[string(table)], savedEntry{bytes.Clone(key), bytes.Clone(value)})
	}
	tx := t.heads.Tx()
	for _, table := range [][]byte{headsTable, commitsTable, wordsTable} {
		if value := tx.Bucket(table).Get([]byte(code)); value != nil {
			add(table, []byte(code), value)
		}
	}
	for _, table := range [][]byte{eventsTable, pagesTable} {
		for key, value := range withPrefix(tx.Bucket(table), keyPrefix(code)) {
			add(table, key, value)
		}
	}
	return room
}

func (room savedRoom) put(tx *bolt.Tx) error {
	for name, entries := range room {
		table := tx.Bucket([]byte(name))
		if table == nil {
			return fmt.Errorf("%w: it has the unknown table %.40q", ErrBadBackup, name)
		}
		for _, entry := range entries {
			if err := table.Put(entry.Key, entry.Value); err != nil {
				return err
			}
		}
	}
	return nil
}

// readBackup passes each room to use, and returns how many there were. The rooms
// can be trusted only once it has returned no error.
func readBackup(r io.Reader, use func(savedRoom) error) (rooms int, err error) {
	first := make([]byte, len(backupLine))
	n, err := io.ReadFull(r, first)
	switch line := string(first[:n]); {
	case strings.HasPrefix(backupLine, line) && err != nil:
		return 0, explainBackup(err)
	case !strings.HasPrefix(line, backupTitle):
		return 0, fmt.Errorf("%w: it was not made by hangmand backup", ErrBadBackup)
	case line != backupLine:
		return 0, fmt.Errorf("%w: a newer hangmand made it, or its line ends were changed", ErrBadBackup)
	}
	unzipped, err := gzip.NewReader(r)
	if err != nil {
		return 0, explainBackup(err)
	}
	for lines := json.NewDecoder(unzipped); ; rooms++ {
		var room savedRoom
		if err := lines.Decode(&room); errors.Is(err, io.EOF) {
			return rooms, nil
		} else if err != nil {
			return 0, explainBackup(err)
		}
		if err := use(room); err != nil {
			return 0, err
		}
	}
}

func explainBackup(err error) error {
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return fmt.Errorf("%w: it is empty or was cut short", ErrBadBackup)
	}
	if _, ofSystem := errors.AsType[*fs.PathError](err); ofSystem {
		return err
	}
	return fmt.Errorf("%w: it is damaged (%w)", ErrBadBackup, err)
}
