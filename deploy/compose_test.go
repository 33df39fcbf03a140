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
	"strconv"
	"strings"
	"testing"

	"hangmand/internal/store/redisstore/redistest"
	"hangmand/internal/store/storetest"
)

const maxImageBytes = 40_000_000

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
		"HANGMAND_PORT=127.0.0.1:"+port, "HANGMAND_DOMAIN=", "HANGMAND_PUBLIC_URL=",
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

// hasPlayers asks a replica's metrics whether it has a socket open.
func (s *stack) hasPlayers(replica string) bool {
	admin := newBrowser(s.t, "http://"+s.docker("port", replica, "9090"), "")
	return !strings.Contains(admin.want(s.t, "GET", "/metrics", "", http.StatusOK, "\nhangmand_connections "), "\nhangmand_connections 0\n")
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

	s.do("down")
	s.do("up", "--detach", "--wait")
	g.guess()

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
	if ports := s.docker("port", s.do("ps", "--quiet", "redis")); ports != "" {
		t.Errorf("Redis publishes %s", ports)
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
