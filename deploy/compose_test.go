//go:build deployment

package deploy

import (
	"cmp"
	"errors"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/coder/websocket"

	"hangmand/internal/server/servertest"
	"hangmand/internal/store/redisstore/redistest"
	"hangmand/internal/store/storetest"
	"hangmand/internal/wire"
)

const maxImageBytes = 50_000_000

// stack is docker-compose.yml under a project name of its own, so that a real
// deployment on the same engine is left alone.
type stack struct {
	t       *testing.T
	compose []string
	env     []string
}

func newStack(t *testing.T) (*stack, *browser) {
	need(t, "docker")
	compose, port := cmp.Or(os.Getenv("COMPOSE"), "docker compose"), redistest.FreePort(t)
	s := &stack{t: t, compose: strings.Fields(compose), env: append(os.Environ(),
		"COMPOSE="+compose, "COMPOSE_PROJECT_NAME=hangmand-smoke-"+port,
		"HANGMAND_PORT=127.0.0.1:"+port, "HANGMAND_DOMAIN=", "HANGMAND_PUBLIC_URL=", "HANGMAND_IPV6_SUBNET=fd3c:91a7:5e42:"+port[1:]+"::/64",
		"COMPOSE_FILE=docker-compose.yml"+string(os.PathListSeparator)+privateCaddyfile(t))}
	t.Cleanup(func() {
		if t.Failed() {
			t.Log(s.do("logs", "--tail", "40"))
		}
		s.do("down", "--volumes", "--rmi", "local")
	})
	return s, newBrowser(t, "http://127.0.0.1:"+port, "")
}

// privateCaddyfile returns an override that gives Caddy its file as a clone made
// under umask 077 has it: readable only by an owner who is not root.
func privateCaddyfile(t *testing.T) string {
	dir := t.TempDir()
	caddyfile, override := filepath.Join(dir, "Caddyfile"), filepath.Join(dir, "override.yml")
	must(t, os.WriteFile(caddyfile, []byte(read(t, "compose/Caddyfile")), 0o600))
	if os.Getuid() == 0 {
		must(t, os.Chown(caddyfile, 1000, 1000))
	}
	must(t, os.WriteFile(override, fmt.Appendf(nil, "services: {caddy: {volumes: [%q]}}", caddyfile+":/etc/caddy/Caddyfile:ro"), 0o600))
	return override
}

func (s *stack) command(args ...string) *exec.Cmd {
	cmd := exec.Command(args[0], args[1:]...)
	cmd.Dir, cmd.Env = "..", s.env
	return cmd
}

// do runs a compose command.
func (s *stack) do(args ...string) string {
	s.t.Helper()
	s.t.Log("compose", args)
	return run(s.t, s.command(append(s.compose, args...)...))
}

func (s *stack) docker(args ...string) string {
	s.t.Helper()
	return run(s.t, s.command(append([]string{"docker"}, args...)...))
}

func (s *stack) replicas() []string { return strings.Fields(s.do("ps", "--quiet", "hangmand")) }

// admin asks a replica's admin address as the manual says to, from Caddy's container.
func (s *stack) admin(host, path string, options ...string) string {
	s.t.Helper()
	return s.do(slices.Concat([]string{"exec", "-T", "caddy", "wget", "-qO-"}, options, []string{"http://" + host + ":9090" + path})...)
}

// hasPlayers asks a replica's metrics whether it has a socket open.
func (s *stack) hasPlayers(replica string) bool {
	name := strings.TrimPrefix(s.docker("inspect", "--format", "{{.Name}}", replica), "/")
	return !strings.Contains(s.admin(name, "/metrics"), "\nhangmand_connections 0\n")
}

// onDisk lists the files in Redis's volume that have a text in their bytes.
func (s *stack) onDisk(text string) string {
	return s.do("exec", "-T", "redis", "sh", "-c", `grep -rl "$0" . || true`, text)
}

// closeAClass makes a room that has a pupil's name, and has the operator close it.
func (s *stack) closeAClass(b *browser, pupil string) {
	t := s.t
	conn, _, err := websocket.Dial(patiently(t), b.socket("/"), nil) //nolint:bodyclose // The socket owns it.
	must(t, err)
	p := servertest.Follow(t, conn)
	var code string
	storetest.Eventually(t, func() error { // this replica may not have found Redis again yet
		reply := p.Do(wire.Command{Type: wire.Create, Name: pupil})
		if reply.Type == wire.TypeError {
			return &reply.Error
		}
		code = reply.Room.Code
		return nil
	})
	if report := s.admin("hangmand", "/rooms/close?force=true", "--post-data", code); report != code+" closed" {
		t.Fatalf("closing %s gave %q", code, report)
	}
	if p.AwaitClose(); s.onDisk(pupil) == "" {
		t.Fatal("the name was gone before any rewrite, so its search shows nothing")
	}
}

// TestCompose plays one round through all that an operator does to the stack.
func TestCompose(t *testing.T) {
	t.Parallel()
	s, b := newStack(t)
	s.do("up", "--detach", "--build", "--wait")
	s.wantConfinement()
	b.wantPageToLoad(t, "/")
	g := startGame(t, b.Client, b.socket("/"), b.socket("/"), b.socket("/"))
	g.guess()
	s.wantOneBusyReplica()

	s.killBusyReplica()
	g.guess()

	s.do("restart", "redis")
	g.guess()

	s.closeAClass(b, "Desdemona")
	s.do("down")
	s.do("up", "--detach", "--wait")
	g.guess()
	storetest.Eventually(t, func() error {
		if files := s.onDisk("Desdemona"); files != "" {
			return fmt.Errorf("a closed room's name is in %s", files)
		}
		return nil
	})

	before := s.replicas()
	s.do("up", "--detach", "--wait", "--no-deps", "--no-recreate", "--scale", "hangmand=3", "hangmand")
	s.docker(append([]string{"stop"}, before...)...)
	g.guess() // on the new replica alone

	s.do("up", "--detach", "--wait", "--no-deps", "--force-recreate", "hangmand")
	g.guess()

	s.backUpAndRestore(g)
	g.finish()

	s.wantHTTPS()
}

func (s *stack) wantConfinement() {
	t, replicas := s.t, s.replicas()
	if len(replicas) != 2 {
		t.Fatalf("got %d replicas, want 2", len(replicas))
	}
	if got := s.docker("inspect", "--format", "{{.Config.User}} {{.HostConfig.ReadonlyRootfs}} {{.State.Health.Status}}", replicas[0]); got != "65532:65532 true healthy" {
		t.Errorf("a replica's user, read-only flag and health are %q", got)
	}
	size, err := strconv.Atoi(s.docker("image", "inspect", "--format", "{{.Size}}", s.docker("inspect", "--format", "{{.Image}}", replicas[0])))
	t.Logf("the image takes %d bytes", size)
	if err != nil || size > maxImageBytes {
		t.Errorf("the image takes %d bytes (%v), want at most %d", size, err, maxImageBytes)
	}
	for _, container := range append(replicas, s.do("ps", "--quiet", "redis")) {
		if ports := s.docker("port", container); ports != "" {
			t.Errorf("a replica or Redis publishes %s", ports)
		}
		for network := range strings.FieldsSeq(s.docker("inspect", "--format", "{{range .NetworkSettings.Networks}}{{.NetworkID}} {{end}}", container)) {
			if s.docker("network", "inspect", "--format", "{{.Internal}}", network) != "true" {
				t.Error("a replica or Redis is on a network that is not internal")
			}
		}
	}
	if s.docker("inspect", "--format", "{{range .NetworkSettings.Networks}}{{.GlobalIPv6Address}}{{end}}", s.do("ps", "--quiet", "caddy")) == "" {
		t.Error("Caddy has no IPv6 address")
	}
	if setting := s.do("exec", "-T", "redis", "redis-cli", "config", "get", "appendfsync"); !strings.HasSuffix(setting, "always") {
		t.Errorf("Redis has %q", setting)
	}
	if log := s.do("logs", "hangmand"); strings.Contains(log, "WARN") {
		t.Errorf("the replicas find fault with the stack:\n%s", log)
	}
}

func (s *stack) wantOneBusyReplica() {
	replicas := s.replicas()
	storetest.Eventually(s.t, func() error {
		if s.hasPlayers(replicas[0]) == s.hasPlayers(replicas[1]) {
			return errors.New("the room is not on one replica")
		}
		return nil
	})
}

func (s *stack) killBusyReplica() {
	for _, replica := range s.replicas() {
		if s.hasPlayers(replica) {
			s.docker("kill", replica)
			return
		}
	}
	s.t.Fatal("no replica has a player")
}

func (s *stack) backUpAndRestore(g *game) {
	t := s.t
	backup, guessed := filepath.Join(t.TempDir(), "backup.rdb"), g.guessed
	run(t, s.command("deploy/compose/backup.sh", backup))
	g.guess()

	whole, cut := read(t, backup), backup+".cut"
	must(t, os.WriteFile(cut, []byte(whole[:len(whole)/2]), 0o600))
	if output, err := s.command("deploy/compose/restore.sh", cut).CombinedOutput(); err == nil || !strings.Contains(string(output), "nothing was changed") {
		t.Fatalf("restoring half a backup gave %v:\n%s", err, output)
	}
	g.guess()

	run(t, s.command("deploy/compose/restore.sh", backup))
	g.guessed = guessed
	g.wantBoard()
	replaced, _ := filepath.Glob(backup + ".replaced-*.tar")
	if len(replaced) != 1 || !strings.Contains(run(t, exec.Command("tar", "-tf", replaced[0])), "appendonly.aof.manifest") {
		t.Errorf("the replaced rooms are not in one archive beside the backup: %q", replaced)
	}
	if left := s.do("exec", "-T", "redis", "ls"); left != "appendonlydir" {
		t.Errorf("the volume has copies that no rewrite reaches: %q", left)
	}
}

// wantHTTPS names the domain localhost, for which Caddy is its own authority.
func (s *stack) wantHTTPS() {
	t := s.t
	s.env = append(s.env, "HANGMAND_DOMAIN=localhost")
	s.do("up", "--detach", "--wait")
	b := newBrowser(t, "https://localhost", s.do("exec", "-T", "caddy", "cat", "/data/caddy/pki/authorities/local/root.crt"))
	storetest.Eventually(t, func() error {
		response, err := b.Get("http://localhost/readyz")
		if err != nil {
			return err
		}
		if response.StatusCode != http.StatusOK || response.TLS == nil {
			err = fmt.Errorf("%s gave %s", response.Request.URL, response.Status)
		}
		return errors.Join(err, response.Body.Close())
	})
	b.want(t, "GET", "/api/info", "", http.StatusOK, `"inviteBase":"https://localhost/"`)
	startGame(t, b.Client, b.socket("/"), b.socket("/")).finish()
}
