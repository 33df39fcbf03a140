package rig

import (
	"context"
	"errors"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/redis/rueidis"
)

// Target is a running deployment.
type Target struct {
	Kind
	URLs []string // of its nodes' sockets

	binary, dir string
	nodes       []*process
	redis       *process // nil if it uses none
	redisAddr   string
	relays      []net.Listener
}

// Start returns a fresh deployment that is ready to play. The caller must Stop it.
func (r *Rig) Start(ctx context.Context, kind Kind) (*Target, error) {
	dir, err := os.MkdirTemp(r.dir, "data")
	if err != nil {
		return nil, err
	}
	t := &Target{Kind: kind, binary: filepath.Join(r.dir, kind.program), dir: dir}
	if kind.store == inRedis {
		err = t.startRedis(ctx)
	}
	if err == nil {
		err = t.startNodes(ctx)
	}
	if err != nil {
		t.Stop()
		return nil, err
	}
	return t, nil
}

// startRedis turns off rewrites of the append-only file, which would run in
// another process and in another target's turn.
func (t *Target) startRedis(ctx context.Context) error {
	addr, err := freeAddress()
	if err != nil {
		return err
	}
	t.redisAddr = addr.String()
	ready := func() bool {
		client, err := t.dialRedis()
		if err == nil {
			client.Close()
		}
		return err == nil
	}
	t.redis, err = start(ctx, ready, "redis-server", "--bind", addr.IP.String(), "--port", strconv.Itoa(addr.Port),
		"--dir", t.dir, "--save", "", "--appendonly", "yes", "--auto-aof-rewrite-percentage", "0")
	return err
}

func (t *Target) dialRedis() (rueidis.Client, error) {
	return rueidis.NewClient(rueidis.ClientOption{InitAddress: []string{t.redisAddr}, DisableCache: true})
}

func (t *Target) startNodes(ctx context.Context) error {
	for i := range t.nodeCount {
		addr, err := freeAddress()
		if err != nil {
			return err
		}
		args := append([]string{"--listen", addr.String()}, t.flags...)
		switch t.store {
		case inRedis:
			redis, err := t.wayToRedis(i)
			if err != nil {
				return err
			}
			args = append(args, "--redis", "redis://"+redis)
		case embedded:
			args = append(args, "--data", t.dir)
		}
		node, err := start(ctx, func() bool { return answers("http://" + addr.String() + "/readyz") }, t.binary, args...)
		if err != nil {
			return err
		}
		t.nodes, t.URLs = append(t.nodes, node), append(t.URLs, "ws://"+addr.String()+"/ws")
	}
	return nil
}

func (t *Target) wayToRedis(node int) (string, error) {
	if t.lags == nil {
		return t.redisAddr, nil
	}
	relay, err := lagTo(t.redisAddr, t.lags[node])
	if err != nil {
		return "", err
	}
	t.relays = append(t.relays, relay)
	return relay.Addr().String(), nil
}

func answers(url string) bool {
	response, err := (&http.Client{Timeout: time.Second}).Get(url)
	if err != nil {
		return false
	}
	defer response.Body.Close()
	return response.StatusCode == http.StatusOK
}

// Restart replaces the nodes with new ones on the same store, at new URLs. The
// old ones are killed, so that they hand over nothing.
func (t *Target) Restart(ctx context.Context) error {
	t.stopNodes()
	return t.startNodes(ctx)
}

func (t *Target) stopNodes() {
	for _, node := range t.nodes {
		node.kill()
	}
	for _, relay := range t.relays {
		_ = relay.Close()
	}
	t.nodes, t.URLs, t.relays = nil, nil, nil
}

// Stop ends the deployment and deletes its data.
func (t *Target) Stop() {
	t.stopNodes()
	if t.redis != nil {
		t.redis.kill()
	}
	_ = os.RemoveAll(t.dir) // or it goes with the rig's folder
}

// CPU is processor time, the kernel's share included.
type CPU struct{ Server, Redis time.Duration }

// Total is that of the nodes and Redis together.
func (c CPU) Total() time.Duration { return c.Server + c.Redis }

// Meter runs work, and adds to spent what the deployment used meanwhile.
func (t *Target) Meter(spent *CPU, work func() error) error {
	before, err := t.cpu()
	if err != nil {
		return err
	}
	if err := work(); err != nil {
		return err
	}
	after, err := t.cpu()
	spent.Server += after.Server - before.Server
	spent.Redis += after.Redis - before.Redis
	return err
}

func (t *Target) cpu() (used CPU, err error) {
	for _, node := range t.nodes {
		spent, err := node.cpu()
		if err != nil {
			return used, err
		}
		used.Server += spent
	}
	if t.redis != nil {
		used.Redis, err = t.redis.cpu()
	}
	return used, err
}

// Resident returns the memory of the first node, in bytes.
func (t *Target) Resident() (int, error) { return t.nodes[0].resident() }

// Notices returns how many notices Redis has published: one for each commit to a
// room that has members on several nodes.
func (t *Target) Notices(ctx context.Context) (int, error) {
	client, err := t.dialRedis()
	if err != nil {
		return 0, err
	}
	defer client.Close()
	stats, err := client.Do(ctx, client.B().Info().Section("commandstats").Build()).ToString()
	if err != nil {
		return 0, err
	}
	_, rest, _ := strings.Cut(stats, "cmdstat_publish:calls=")
	calls, _, _ := strings.Cut(rest, ",")
	return strconv.Atoi(calls)
}

// StoredPerRoom returns the mean of the bytes that hangmand's rooms take in Redis.
func (t *Target) StoredPerRoom(ctx context.Context) (int, error) {
	client, err := t.dialRedis()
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
