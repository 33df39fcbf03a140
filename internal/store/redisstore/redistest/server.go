// Package redistest runs real Redis servers on loopback for tests, and breaks
// them and the links to them.
package redistest

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/redis/go-redis/v9"
)

// patience is how long to wait for what must happen, on the busiest machine.
const patience = time.Minute

// Server is a redis-server process, which ends with the test.
type Server struct {
	Addr string // 127.0.0.1:PORT
	Dir  string // holds its data

	t       testing.TB
	program string
	args    []string
	client  *redis.Client
	process *os.Process // nil while it is down
	exited  chan struct{}
}

// Start runs the redis-server on the PATH, or the program that the variable
// REDIS_SERVER names, with extra arguments such as "--appendonly", "yes".
// Without the program it skips the test, or fails it if CI is set.
func Start(t testing.TB, args ...string) *Server {
	t.Helper()
	return start(t, "", args...)
}

func start(t testing.TB, config string, args ...string) *Server {
	t.Helper()
	program, err := exec.LookPath(cmp.Or(os.Getenv("REDIS_SERVER"), "redis-server"))
	if err != nil {
		if os.Getenv("CI") != "" {
			t.Fatal(err)
		}
		t.Skip(err)
	}
	port := FreePort(t)
	s := &Server{Addr: "127.0.0.1:" + port, Dir: t.TempDir(), t: t, program: program}
	configFile := filepath.Join(s.Dir, "redis.conf")
	config = fmt.Sprintf("bind 127.0.0.1\nport %s\ndir %q\n%s", port, s.Dir, cmp.Or(config, `save ""`))
	if err := os.WriteFile(configFile, []byte(config), 0o600); err != nil {
		t.Fatal(err)
	}
	s.args = append([]string{configFile}, args...)
	s.client = redis.NewClient(&redis.Options{Addr: s.Addr, Protocol: 2, ReadTimeout: patience})
	t.Cleanup(func() {
		_ = s.client.Close()
		s.Kill()
	})
	s.Restart()
	return s
}

// FreePort returns a loopback port that is free. It lies below the range for
// outgoing connections, so it stays free while its server restarts.
func FreePort(t testing.TB) string {
	t.Helper()
	for range 100 {
		port := strconv.Itoa(10000 + rand.N(20000))
		if listener, err := net.Listen("tcp", "127.0.0.1:"+port); err == nil {
			_ = listener.Close()
			return port
		}
	}
	t.Fatal("found no free port")
	return ""
}

// URL returns the server's redis:// URL.
func (s *Server) URL() string { return "redis://" + s.Addr }

// Do runs a command as the default user, and fails the test on an error.
func (s *Server) Do(args ...any) any {
	s.t.Helper()
	reply, err := s.client.Do(context.Background(), args...).Result()
	if err != nil && !errors.Is(err, redis.Nil) {
		s.t.Fatalf("%v on %s: %v", args, s.Addr, err)
	}
	return reply
}

// Kill ends the server as kill -9 does, and waits until it is gone.
func (s *Server) Kill() {
	if s.process != nil {
		_ = s.process.Kill()
		<-s.exited
		s.process = nil
	}
}

// Signal sends the server a signal, such as the one that freezes it.
func (s *Server) Signal(signal os.Signal) {
	s.t.Helper()
	if err := s.process.Signal(signal); err != nil {
		s.t.Fatal(err)
	}
}

// Restart kills the server if it runs, starts it on the same port and folder,
// and returns once it has loaded its data.
func (s *Server) Restart() {
	s.t.Helper()
	s.Kill()
	cmd := exec.Command(s.program, s.args...)
	DieWithParent(cmd)
	output, err := cmd.StdoutPipe()
	if err != nil {
		s.t.Fatal(err)
	}
	cmd.Stderr = cmd.Stdout
	if err := cmd.Start(); err != nil {
		s.t.Fatal(err)
	}
	ready, exited := make(chan struct{}, 1), make(chan struct{})
	s.process, s.exited = cmd.Process, exited
	var log strings.Builder
	go func() {
		defer close(exited)
		for lines := bufio.NewScanner(output); lines.Scan(); {
			fmt.Fprintln(&log, lines.Text())
			if strings.Contains(lines.Text(), "Ready to accept connections") || strings.Contains(lines.Text(), "Sentinel ID is") {
				select {
				case ready <- struct{}{}:
				default:
				}
			}
		}
		_ = cmd.Wait()
	}()
	select {
	case <-ready:
		return
	case <-exited:
	case <-time.After(patience):
	}
	s.Kill()
	s.t.Fatalf("%s did not start:\n%s", s.program, log.String())
}
