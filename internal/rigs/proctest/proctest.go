// Package proctest builds the real hangmand and runs it on loopback for tests,
// which may then kill it, stop it and start it again.
package proctest

import (
	"bufio"
	"errors"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"hangmand/internal/store/redisstore/redistest"
)

const (
	// patience is how long to wait for what must happen, on the busiest machine.
	patience  = time.Minute
	pollEvery = 10 * time.Millisecond
)

// A connection kept alive would outlive the process behind it.
var httpClient = &http.Client{Timeout: patience, Transport: &http.Transport{DisableKeepAlives: true}}

// Node is a hangmand server process, which ends with the test.
type Node struct {
	Addr  string // 127.0.0.1:PORT, the same after a restart
	Admin string

	t       testing.TB
	binary  Binary
	args    []string
	logFile string
	process *os.Process // nil while it is down
	exited  chan error
}

// Start runs a server with extra flags, and returns once it is ready. Its
// embedded store, unless the flags name another, is in a folder of its own.
func (b Binary) Start(t testing.TB, flags ...string) *Node {
	t.Helper()
	dir := t.TempDir()
	n := &Node{
		Addr:    "127.0.0.1:" + redistest.FreePort(t),
		Admin:   "127.0.0.1:" + redistest.FreePort(t),
		t:       t,
		binary:  b,
		logFile: filepath.Join(dir, "log"),
	}
	n.args = append([]string{"serve", "--listen", n.Addr, "--admin", n.Admin, "--data", dir}, flags...)
	t.Cleanup(n.Kill)
	n.Restart()
	return n
}

// URL returns the address of the node's home page.
func (n *Node) URL() string { return "http://" + n.Addr + "/" }

// SocketURL returns the address of the node's WebSocket.
func (n *Node) SocketURL() string { return "ws://" + n.Addr + "/ws" }

// Restart kills the node if it runs, starts it on the same ports and folder,
// and returns once it is ready.
func (n *Node) Restart() {
	n.t.Helper()
	n.Kill()
	log, err := os.OpenFile(n.logFile, os.O_CREATE|os.O_WRONLY|os.O_APPEND, 0o600)
	if err != nil {
		n.t.Fatal(err)
	}
	defer log.Close()
	cmd := exec.Command(string(n.binary), n.args...)
	cmd.Stdout, cmd.Stderr = log, log
	cmd.Env = slices.DeleteFunc(os.Environ(), func(v string) bool { return strings.HasPrefix(v, "HANGMAND_") })
	redistest.DieWithParent(cmd)
	if err := cmd.Start(); err != nil {
		n.t.Fatal(err)
	}
	exited := make(chan error, 1)
	go func() { exited <- cmd.Wait() }()
	n.process, n.exited = cmd.Process, exited

	for start := time.Now(); !n.Ready(); time.Sleep(pollEvery) {
		if len(exited) > 0 || time.Since(start) > patience {
			n.t.Fatalf("hangmand did not become ready:\n%s", n.Log())
		}
	}
}

// Kill ends the node as kill -9 does, and waits until it is gone.
func (n *Node) Kill() {
	if n.process != nil {
		_ = n.process.Kill() // fails only if it is gone already
		<-n.exited
		n.process = nil
	}
}

// Terminate sends SIGTERM and waits. It returns nil if the node exits with 0.
func (n *Node) Terminate() error {
	if err := n.process.Signal(syscall.SIGTERM); err != nil {
		return err
	}
	select {
	case err := <-n.exited:
		n.process = nil
		return err
	case <-time.After(patience):
		return errors.New("hangmand did not exit")
	}
}

// Ready reports whether /readyz answers 200.
func (n *Node) Ready() bool { return n.Status("readyz") == http.StatusOK }

// Status returns the status of a GET below URL, or 0 if there was no answer.
func (n *Node) Status(path string) int {
	response, err := httpClient.Get(n.URL() + path)
	if err != nil {
		return 0
	}
	defer response.Body.Close()
	return response.StatusCode
}

// Metric returns a sample from /metrics, named with its labels if it has any.
func (n *Node) Metric(name string) float64 {
	n.t.Helper()
	response, err := httpClient.Get("http://" + n.Admin + "/metrics")
	if err != nil {
		n.t.Fatal(err)
	}
	defer response.Body.Close()
	for lines := bufio.NewScanner(response.Body); lines.Scan(); {
		if text, found := strings.CutPrefix(lines.Text(), name+" "); found {
			value, err := strconv.ParseFloat(text, 64)
			if err != nil {
				n.t.Fatal(err)
			}
			return value
		}
	}
	n.t.Fatalf("there is no metric %s", name)
	return 0
}

// Log returns all that the node has printed, over all its restarts.
func (n *Node) Log() string {
	n.t.Helper()
	log, err := os.ReadFile(n.logFile)
	if err != nil {
		n.t.Fatal(err)
	}
	return string(log)
}
