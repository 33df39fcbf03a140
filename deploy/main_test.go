package deploy

import (
	"log"
	"os"
	"os/exec"
	"strings"
	"sync"
	"testing"

	"hangmand/internal/rigs/proctest"
)

// build compiles hangmand for the first test that asks.
var build func() (proctest.Binary, error)

func TestMain(m *testing.M) {
	dir, err := os.MkdirTemp("", "hangmand-deploy")
	if err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(dir)
	build = sync.OnceValues(func() (proctest.Binary, error) { return proctest.Build(dir) })
	m.Run()
}

func startNode(t *testing.T, flags ...string) *proctest.Node {
	t.Helper()
	binary, err := build()
	must(t, err)
	return binary.Start(t, flags...)
}

// need skips the test if a program is not on the PATH, or fails it if CI is set.
func need(t *testing.T, program string) {
	t.Helper()
	if _, err := exec.LookPath(program); err != nil {
		if os.Getenv("CI") != "" {
			t.Fatal(err)
		}
		t.Skip(err)
	}
}

// run returns the trimmed output of a command, which must succeed.
func run(t *testing.T, cmd *exec.Cmd) string {
	t.Helper()
	var complaints strings.Builder
	cmd.Stderr = &complaints
	output, err := cmd.Output()
	if err != nil {
		t.Fatalf("%v: %v\n%s%s", cmd, err, output, &complaints)
	}
	return strings.TrimSpace(string(output))
}

func read(t *testing.T, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	must(t, err)
	return string(content)
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
