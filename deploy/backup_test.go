package deploy

import (
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// TestCompose does the same for Redis.
func TestEmbeddedStoreBackup(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	file := filepath.Join(t.TempDir(), "rooms.backup")
	node := startNode(t, "--data", data)
	g := startGame(t, nil, node.SocketURL(), node.SocketURL())
	g.guess()
	binary, err := build()
	must(t, err)
	hangmand := func(args ...string) *exec.Cmd { return exec.Command(string(binary), append(args, "--data", data)...) }
	wantRefusal := func(want string, args ...string) {
		t.Helper()
		if output, err := hangmand(args...).CombinedOutput(); err == nil || !strings.Contains(string(output), want) {
			t.Fatalf("%v gave %v and %q, want a refusal with %q", args, err, output, want)
		}
	}

	node.Restart() // which finds the socket that the killed node left
	run(t, hangmand("backup", file))
	guessed := g.guessed
	g.guess()
	g.guess()
	wantRefusal("--replace", "backup", file)
	wantRefusal("in the data folder", "backup", "--replace", filepath.Join(data, "rooms.db"))
	wantRefusal("stop it", "restore", "--replace", file)

	must(t, node.Terminate())
	wantRefusal("--replace", "restore", file)
	restore := hangmand("restore", "--replace", "-")
	restore.Stdin = strings.NewReader(read(t, file))
	run(t, restore)
	node.Restart()
	g.guessed = guessed
	g.wantBoard()
	g.finish()
}
