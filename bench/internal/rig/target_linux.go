package rig

import (
	"context"
	"net/http"
	"os"
	"path/filepath"
	"strconv"
	"time"
)

// Target is a running deployment.
type Target struct {
	Kind
	URLs []string // of its nodes' sockets, or the proxy's one

	rig   *Rig
	dir   string
	nodes []*process
	redis []redisServer
	proxy *process // nil if it has none
}

// Start returns a fresh deployment that is ready to play. The caller must Stop it.
func (r *Rig) Start(ctx context.Context, kind Kind) (*Target, error) {
	dir, err := os.MkdirTemp(r.dir, "data")
	if err != nil {
		return nil, err
	}
	t := &Target{Kind: kind, rig: r, dir: dir}
	switch kind.store {
	case inRedis:
		err = t.startRedis(ctx)
	case inCluster:
		err = t.startCluster(ctx)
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

func (t *Target) startNodes(ctx context.Context) error {
	var addresses []string
	for range t.nodeCount {
		addr, err := freeAddress()
		if err != nil {
			return err
		}
		command := t.nodeCommand(addr.String())
		node, err := start(ctx, func() bool { return answers("http://" + addr.String() + "/readyz") }, command[0], command[1:]...)
		if err != nil {
			return err
		}
		addresses = append(addresses, addr.String())
		t.nodes, t.URLs = append(t.nodes, node), append(t.URLs, "ws://"+addr.String()+"/ws")
	}
	if t.Proxied {
		return t.startCaddy(ctx, addresses)
	}
	return nil
}

func (t *Target) nodeCommand(address string) (command []string) {
	if t.pinned {
		command = []string{"taskset", "--cpu-list", strconv.Itoa(t.rig.lastCore)}
	}
	binary := t.program
	if !filepath.IsAbs(binary) {
		binary = filepath.Join(t.rig.dir, binary)
	}
	command = append(append(command, binary, "--listen", address), t.flags...)
	switch t.store {
	case inRedis:
		return append(command, "--redis", "redis://"+t.redis[0].addr.String())
	case inCluster:
		return append(command, "--redis", "redis+cluster://"+t.redis[0].addr.String())
	default:
		return append(command, "--data", t.dir)
	}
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
	if t.proxy != nil {
		t.proxy.kill()
	}
	for _, node := range t.nodes {
		node.kill()
	}
	t.nodes, t.URLs, t.proxy = nil, nil, nil
}

// Stop ends the deployment and deletes its data.
func (t *Target) Stop() {
	t.stopNodes()
	for _, server := range t.redis {
		server.kill()
	}
	_ = os.RemoveAll(t.dir) // or it goes with the rig's folder
}

// CPU is processor time, the kernel's share included. A proxy's is left out.
type CPU struct {
	Server, Redis time.Duration
	Masters       [clusterMasters]time.Duration // the parts of Redis
}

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
	for i := range spent.Masters {
		spent.Masters[i] += after.Masters[i] - before.Masters[i]
	}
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
	for i, server := range t.redis {
		if used.Masters[i], err = server.cpu(); err != nil {
			return used, err
		}
		used.Redis += used.Masters[i]
	}
	return used, nil
}

// Resident returns the memory of the first node, in bytes.
func (t *Target) Resident() (int, error) { return t.nodes[0].resident() }
