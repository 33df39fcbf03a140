package redisstore

import (
	"context"
	"errors"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/redis/go-redis/v9"
)

const (
	warnNoAOF    = "Redis keeps no append-only file, so a restart loses all moves since its last snapshot: set appendonly yes"
	warnEviction = "Redis may evict rooms that are in play: set maxmemory-policy noeviction"
)

// inspect returns the ways in which Redis is set up to lose rooms.
func (s *Store) inspect(ctx context.Context) ([]string, error) {
	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	clusterClient, sharded := s.client.(*redis.ClusterClient)
	if !sharded {
		info, err := readInfo(ctx, s.client)
		if info["cluster_enabled"] == "1" {
			return nil, errIsCluster
		}
		return risks(info), err
	}
	var mu sync.Mutex
	found := map[string]bool{}
	err := clusterClient.ForEachMaster(ctx, func(ctx context.Context, master *redis.Client) error {
		info, err := readInfo(ctx, master)
		mu.Lock()
		defer mu.Unlock()
		for _, risk := range risks(info) {
			found[risk] = true
		}
		return err
	})
	return slices.Sorted(maps.Keys(found)), err
}

// readInfo returns no fields if the server refuses INFO, as an ACL or a hosted
// service may. A refusal that matters comes up again in the rehearsal.
func readInfo(ctx context.Context, server redis.Cmdable) (map[string]string, error) {
	text, err := server.Info(ctx).Result()
	if _, refused := errors.AsType[redis.Error](err); err != nil && !refused {
		return nil, err
	}
	info := map[string]string{}
	for line := range strings.Lines(text) {
		name, value, _ := strings.Cut(strings.TrimSpace(line), ":")
		info[name] = value
	}
	return info, nil
}

func risks(info map[string]string) []string {
	var found []string
	if info["aof_enabled"] == "0" {
		found = append(found, warnNoAOF)
	}
	if policy := info["maxmemory_policy"]; policy != "" && policy != "noeviction" && info["maxmemory"] != "0" {
		found = append(found, warnEviction)
	}
	return found
}
