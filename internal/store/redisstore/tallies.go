package redisstore

import (
	"context"
	"fmt"
	"time"
)

// talliesPrefix begins the key of a hash that has each node's tally of one room.
const talliesPrefix = "hangmand:notes:"

// SwapTallies implements store.Tallies. The tallies are on the room's own master, so
// that the room needs no other.
func (s *Store) SwapTallies(ctx context.Context, code, node string, tally []byte, ttl time.Duration) (map[string][]byte, error) {
	reply, err := s.do(ctx, urgent, talliesScript.command(beside(roomPrefix+code, talliesPrefix), node, tally, milliseconds(ttl)))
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
