package redisstore

import (
	"context"
	"fmt"
	"time"
)

const notesPrefix = "hangmand:notes:"

// SwapNotes implements store.Notes. The notes are on the room's own master, so
// that the room needs no other.
func (s *Store) SwapNotes(ctx context.Context, code, node string, note []byte, ttl time.Duration) (map[string][]byte, error) {
	reply, err := s.do(ctx, urgent, notesScript.command(beside(roomPrefix+code, notesPrefix), node, note, milliseconds(ttl)))
	if err != nil {
		return nil, err
	}
	fields, ok := reply.([]any)
	if !ok || len(fields)%2 != 0 {
		return nil, fmt.Errorf("unexpected reply of type %T from Redis", reply)
	}
	others := map[string][]byte{}
	for i := 0; i < len(fields); i += 2 {
		if writer, _ := fields[i].(string); writer != node {
			others[writer] = bytesOf(fields[i+1])
		}
	}
	return others, nil
}
