package redisstore

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/redis/go-redis/v9"

	"hangmand/internal/store"
)

// scanBatch is how many keys are measured at once. It is small, since commits wait meanwhile.
const scanBatch = 200

var _ store.Capacity = (*Store)(nil)

// Measured reports whether Redis said at the start how much it holds. If not, Space has no figures.
func (s *Store) Measured() bool { return !s.unmeasured }

func lacksMemory(info map[string]string) bool { return info["used_memory"] == "" }

// Space implements store.Capacity. A Cluster is as full as its fullest master.
func (s *Store) Space(ctx context.Context) (store.Space, error) {
	if s.unmeasured {
		return s.spaceByReserve(ctx)
	}
	infos, err := s.readInfos(ctx)
	if err != nil {
		return store.Space{}, err
	}
	if slices.ContainsFunc(infos, lacksMemory) {
		return s.spaceByReserve(ctx)
	}
	var spaces []store.Space
	for _, info := range infos {
		number := func(name string) int64 {
			n, _ := strconv.ParseInt(info[name], 10, 64) // a hosted Redis may leave a field out
			return n
		}
		spaces = append(spaces, store.Space{Used: number("used_memory") - number("mem_not_counted_for_evict"), Limit: number("maxmemory")})
	}
	return slices.MaxFunc(spaces, func(a, b store.Space) int {
		return cmp.Or(cmp.Compare(shareUsed(a), shareUsed(b)), cmp.Compare(a.Used, b.Used))
	}), nil
}

func shareUsed(space store.Space) float64 {
	if space.Limit == 0 {
		return 0
	}
	return float64(space.Used) / float64(space.Limit)
}

// Largest implements store.Capacity.
func (s *Store) Largest(ctx context.Context, limit int) ([]store.RoomSize, error) {
	shares, err := onEachMaster(ctx, s, func(ctx context.Context, master redis.Cmdable) ([]store.RoomSize, error) {
		return largestOn(ctx, master, limit)
	})
	if err != nil {
		return nil, fmt.Errorf("measuring the rooms needs SCAN and MEMORY USAGE: %w", err)
	}
	return store.KeepLargest(slices.Concat(shares...), limit), nil
}

func largestOn(ctx context.Context, master redis.Cmdable, limit int) ([]store.RoomSize, error) {
	var rooms []store.RoomSize
	for cursor := uint64(0); ; {
		keys, next, err := master.Scan(ctx, cursor, roomPrefix+"*", scanBatch).Result()
		if err != nil {
			return nil, err
		}
		pipe, sizes := master.Pipeline(), make([]*redis.IntCmd, len(keys))
		for i, key := range keys {
			sizes[i] = pipe.MemoryUsage(ctx, key, 0) // a sample of the fields would miss a word list
		}
		_, _ = pipe.Exec(ctx) // each command keeps its own error
		for i, size := range sizes {
			switch bytes, err := size.Result(); {
			case err == nil:
				rooms = append(rooms, store.RoomSize{Code: strings.TrimPrefix(keys[i], roomPrefix), Bytes: bytes})
			case !errors.Is(err, redis.Nil): // else it has just expired
				return nil, err
			}
		}
		if rooms, cursor = store.KeepLargest(rooms, limit), next; cursor == 0 {
			return rooms, nil
		}
	}
}
