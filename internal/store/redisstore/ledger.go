package redisstore

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/redis/go-redis/v9"

	"hangmand/internal/store"
)

const (
	ledgerPrefix = "hangmand:ledger:"
	// ledgerLifetime clears away the entries that nobody amends, as when Redis refuses SCAN.
	ledgerLifetime = 400 * 24 * time.Hour
)

var errLostMaster = errors.New("the key's master does not answer")

var _ store.Ledger = (*Store)(nil)

// Amend implements store.Ledger.
func (s *Store) Amend(ctx context.Context, network string, amendments []store.Amendment) (int64, error) {
	if s.masters.avoid(ctx, ledgerPrefix+network) {
		return 0, errLostMaster // at once, so that no new room waits for it
	}
	args := []any{milliseconds(ledgerLifetime)}
	for _, a := range amendments {
		args = append(args, a.Code, a.Add, a.If)
	}
	reply, err := s.do(ctx, bulky, amendScript.command(ledgerPrefix+network, args...))
	total, _ := reply.(int64)
	return total, err
}

// Entries implements store.Ledger.
func (s *Store) Entries(ctx context.Context, network string) (map[string]int64, error) {
	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	fields, err := s.client.HGetAll(ctx, ledgerPrefix+network).Result()
	entries := map[string]int64{}
	for code, bytes := range fields {
		entries[code], _ = strconv.ParseInt(bytes, 10, 64) // only amend.lua writes them
	}
	delete(entries, "")
	return entries, err
}

// Networks implements store.Ledger.
func (s *Store) Networks(ctx context.Context) ([]string, error) {
	shares, err := onEachMaster(ctx, s, func(ctx context.Context, master redis.Cmdable) (networks []string, _ error) {
		keys := master.Scan(ctx, 0, ledgerPrefix+"*", scanBatch).Iterator()
		for key := range keys.Vals(ctx) {
			networks = append(networks, strings.TrimPrefix(key, ledgerPrefix))
		}
		return networks, keys.Err()
	})
	if err != nil {
		return nil, fmt.Errorf("listing the networks needs SCAN: %w", err)
	}
	networks := slices.Concat(shares...)
	slices.Sort(networks)
	return slices.Compact(networks), nil // SCAN may give a key twice
}

// Sizes implements store.Ledger. Without MEMORY USAGE it still tells which rooms are gone.
func (s *Store) Sizes(ctx context.Context, codes []string) ([]int64, error) {
	sizes := make([]int64, 0, len(codes))
	for batch := range slices.Chunk(codes, scanBatch) {
		var commands []*command
		for _, code := range batch {
			commands = append(commands, newCommand("exists", roomPrefix+code), memoryUsage(roomPrefix+code))
		}
		if err := s.doAll(ctx, bulky, commands...); err != nil {
			return nil, err
		}
		for answers := range slices.Chunk(commands, 2) {
			exists, err := answers[0].Bool()
			if err != nil {
				return nil, err
			}
			size, err := answers[1].Int64()
			if err != nil && exists {
				size = store.UnknownSize
			}
			sizes = append(sizes, size)
		}
	}
	return sizes, nil
}

// memoryUsage measures every field, since a sample of them would miss a word list.
func memoryUsage(key string) *command {
	cmd := redis.NewCmd(background, "memory", "usage", key, "samples", 0)
	cmd.SetFirstKeyPos(2)
	return &command{Cmd: cmd, key: key}
}
