// Package rig builds the servers under test, runs them on loopback, each with a
// Redis of its own, and reads what they cost. It needs Linux.
package rig

import (
	"context"
	"fmt"
	"os/exec"
	"path/filepath"
	"strings"

	"hangmand/bench/internal/crowd"
)

// Kind is a server and the way that it is deployed.
type Kind struct {
	Name      string
	Dialect   crowd.Dialect
	Proxied   bool   // its nodes are behind Caddy, with the shipped recipe
	program   string // in the rig's folder, or an absolute path
	pinned    bool   // to the core that ReserveCore keeps free
	flags     []string
	nodeCount int
	store     storeKind
}

type storeKind int

const (
	inRedis storeKind = iota
	inCluster
	embedded
)

var unlimited = []string{"--no-rate-limits"}

// The kinds of target.
var (
	Hangmand   = Kind{Name: "hangmand", program: "hangmand", flags: unlimited, nodeCount: 1, store: inRedis}
	TwoNodes   = Kind{Name: "two nodes", program: "hangmand", flags: unlimited, nodeCount: 2, store: inRedis}
	Embedded   = Kind{Name: "embedded store", program: "hangmand", flags: unlimited, nodeCount: 1, store: embedded}
	Centrifuge = Kind{Name: "Centrifuge", program: "centrifuge", nodeCount: 1, store: inRedis, Dialect: crowd.Centrifuge{}}
)

// Binary returns the kind that runs the hangmand at an absolute path, such as another commit's.
func Binary(path string) Kind {
	kind := Hangmand
	kind.Name, kind.program = "other binary", path
	return kind
}

// Pinned returns the kind with its nodes confined to one core.
func (k Kind) Pinned() Kind {
	k.pinned = true
	return k
}

// BehindCaddy returns the kind with that many nodes, and one URL for them all.
func (k Kind) BehindCaddy(nodes int) Kind {
	k.Name, k.nodeCount, k.Proxied = fmt.Sprintf("%s × %d behind Caddy", k.Name, nodes), nodes, true
	return k
}

// OnCluster returns the kind with a Cluster in place of its one Redis.
func (k Kind) OnCluster() Kind {
	k.Name, k.store = k.Name+", Cluster", inCluster
	return k
}

// Rig is a folder with the servers' binaries, where their data goes too.
type Rig struct {
	dir      string
	recipe   string // the path of the shipped Caddyfile
	lastCore int
}

// Build compiles the servers into dir. The working directory must be in the
// bench module. hangmand is built in its own module, just as it is released.
func Build(ctx context.Context, dir string) (*Rig, error) {
	modFile, err := goTool(ctx, ".", "env", "GOMOD")
	if err != nil {
		return nil, err
	}
	bench, output := filepath.Dir(modFile), dir+string(filepath.Separator)
	if _, err := goTool(ctx, bench, "build", "-o", output, "./cmd/centrifuge"); err != nil {
		return nil, err
	}
	if _, err := goTool(ctx, filepath.Dir(bench), "build", "-o", output, "./cmd/hangmand"); err != nil {
		return nil, err
	}
	core, err := lastCore()
	return &Rig{dir: dir, recipe: filepath.Join(bench, "..", "deploy", "proxy", "Caddyfile"), lastCore: core}, err
}

func goTool(ctx context.Context, dir string, args ...string) (string, error) {
	cmd := exec.CommandContext(ctx, "go", args...)
	var complaints strings.Builder
	cmd.Dir, cmd.Stderr = dir, &complaints
	output, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w\n%s", args[0], err, &complaints)
	}
	return strings.TrimSpace(string(output)), nil
}
