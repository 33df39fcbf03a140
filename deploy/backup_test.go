package deploy

import (
	"os"
	"path/filepath"
	"testing"
)

// TestCompose does the same for Redis.
func TestEmbeddedStoreBackup(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	file := filepath.Join(data, "rooms.db")
	node := startNode(t, "--data", data)
	g := startGame(t, nil, node.SocketURL(), node.SocketURL())
	g.guess()

	must(t, node.Terminate())
	backup, guessed := read(t, file), g.guessed
	node.Restart()
	g.guess()
	g.guess()

	must(t, node.Terminate())
	must(t, os.WriteFile(file, []byte(backup), 0o600))
	node.Restart()
	g.guessed = guessed
	g.wantBoard()
	g.finish()
}
