package redisstore

import (
	"context"
	"slices"
	"strings"

	"github.com/redis/go-redis/v9"
)

const (
	warnNoAOF    = "Redis keeps no append-only file, so a restart loses all moves since its last snapshot: set appendonly yes"
	warnEviction = "Redis may evict rooms that are in play: set maxmemory-policy noeviction"
)

// inspect notes whether Redis can be measured, and returns the ways in which it is set up to lose rooms.
func (s *Store) inspect(ctx context.Context) ([]string, error) {
	infos, err := s.readInfos(ctx)
	s.unmeasured = slices.ContainsFunc(infos, lacksMemory)
	var found []string
	for _, info := range infos {
		if s.masters.cluster == nil && info["cluster_enabled"] == "1" {
			return nil, errIsCluster
		}
		found = append(found, risks(info)...)
	}
	slices.Sort(found)
	return slices.Compact(found), err
}

// readInfos returns the fields of each master's INFO.
func (s *Store) readInfos(ctx context.Context) ([]map[string]string, error) {
	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	return onEachMaster(ctx, s, readInfo)
}

// readInfo returns no fields if the server refuses INFO, as an ACL or a hosted
// service may. A refusal that matters comes up again in the rehearsal.
func readInfo(ctx context.Context, server redis.Cmdable) (map[string]string, error) {
	text, err := server.Info(ctx).Result()
	if err != nil && !isLastingRefusal(err) {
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
