package rig

import (
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"strconv"
	"strings"

	"github.com/redis/rueidis"
)

const (
	clusterMasters = 3
	clusterSlots   = 16384
)

// redisServer is the one Redis of a target, or a master of its Cluster.
type redisServer struct {
	*process
	addr *net.TCPAddr
}

// startRedis turns off rewrites of the append-only file, which would run in
// another process and in another target's turn.
func (t *Target) startRedis(ctx context.Context, options ...string) error {
	addr, err := freeAddress()
	if err != nil {
		return err
	}
	dir, err := os.MkdirTemp(t.dir, "redis")
	if err != nil {
		return err
	}
	server := redisServer{addr: addr}
	ready := func() bool {
		_, err := server.ask(ctx, "PING")
		return err == nil
	}
	server.process, err = start(ctx, ready, "redis-server", append([]string{
		"--bind", addr.IP.String(), "--port", strconv.Itoa(addr.Port),
		"--dir", dir, "--save", "", "--appendonly", "yes", "--auto-aof-rewrite-percentage", "0",
	}, options...)...)
	if err == nil {
		t.redis = append(t.redis, server)
	}
	return err
}

// startCluster gives each master an equal share of the slots.
func (t *Target) startCluster(ctx context.Context) error {
	for i := range clusterMasters {
		bus, err := freeAddress()
		if err != nil {
			return err
		}
		busPort := strconv.Itoa(bus.Port)
		if err := t.startRedis(ctx, "--cluster-enabled", "yes", "--cluster-port", busPort); err != nil {
			return err
		}
		master := t.redis[i]
		first, last := i*clusterSlots/clusterMasters, (i+1)*clusterSlots/clusterMasters-1
		if _, err := master.ask(ctx, "CLUSTER", "ADDSLOTSRANGE", strconv.Itoa(first), strconv.Itoa(last)); err != nil {
			return err
		}
		for _, earlier := range t.redis[:i] {
			if _, err := earlier.ask(ctx, "CLUSTER", "MEET", master.addr.IP.String(), strconv.Itoa(master.addr.Port), busPort); err != nil {
				return err
			}
		}
	}
	for _, master := range t.redis {
		formed := func() bool {
			info, _ := master.ask(ctx, "CLUSTER", "INFO")
			return strings.Contains(info, "cluster_state:ok")
		}
		if !master.await(ctx, formed) {
			return fmt.Errorf("the Cluster did not form:\n%s", &master.output)
		}
	}
	return nil
}

func (s redisServer) dial() (rueidis.Client, error) {
	return rueidis.NewClient(rueidis.ClientOption{InitAddress: []string{s.addr.String()}, DisableCache: true, ForceSingleClient: true})
}

// ask runs one command whose reply is text.
func (s redisServer) ask(ctx context.Context, command ...string) (string, error) {
	client, err := s.dial()
	if err != nil {
		return "", err
	}
	defer client.Close()
	return client.Do(ctx, client.B().Arbitrary(command...).Build()).ToString()
}

// Notices returns how many notices Redis has published: one for each commit to a
// room that has members on several nodes.
func (t *Target) Notices(ctx context.Context) (int, error) {
	total := 0
	for _, server := range t.redis {
		stats, err := server.ask(ctx, "INFO", "commandstats")
		if err != nil {
			return 0, err
		}
		// A Cluster's command is spublish.
		if _, rest, found := strings.Cut(stats, "publish:calls="); found {
			var calls int
			if _, err := fmt.Sscanf(rest, "%d,", &calls); err != nil {
				return 0, err
			}
			total += calls
		}
	}
	return total, nil
}

// StoredPerRoom returns the mean of the bytes that hangmand's rooms take in Redis.
func (t *Target) StoredPerRoom(ctx context.Context) (int, error) {
	client, err := t.redis[0].dial()
	if err != nil {
		return 0, err
	}
	defer client.Close()
	keys, err := client.Do(ctx, client.B().Keys().Pattern("hangmand:room:*").Build()).AsStrSlice()
	if err != nil {
		return 0, err
	}
	if len(keys) == 0 {
		return 0, errors.New("found no room in Redis")
	}
	total := 0
	for _, key := range keys {
		size, err := client.Do(ctx, client.B().MemoryUsage().Key(key).Samples(0).Build()).AsInt64()
		if err != nil {
			return 0, err
		}
		total += int(size)
	}
	return total / len(keys), nil
}
