//go:build deployment

package deploy

import (
	"crypto/sha256"
	"debug/elf"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"testing"

	"hangmand/internal/rigs/proctest"
	"hangmand/internal/wire"
)

func TestInstallFromArchive(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("it runs the Linux archive")
	}
	dist := t.TempDir()
	run(t, exec.Command("make", "-C", "..", "dist", "VERSION=v9.8.7", "DIST="+dist, "TARGETS=linux/"+runtime.GOARCH))
	name := "hangmand-v9.8.7-linux-" + runtime.GOARCH
	archive := filepath.Join(dist, name+".tar.gz")
	want := fmt.Sprintf("%x  %s.tar.gz\n", sha256.Sum256([]byte(read(t, archive))), name)
	if sums := read(t, filepath.Join(dist, "SHA256SUMS")); sums != want {
		t.Errorf("SHA256SUMS is %q, want %q", sums, want)
	}
	run(t, exec.Command("tar", "-C", dist, "-xzf", archive))
	binary := filepath.Join(dist, name, "hangmand")
	if version := run(t, exec.Command(binary, "--version")); version != "hangmand v9.8.7" {
		t.Errorf("the version is %q", version)
	}
	program, err := elf.Open(binary)
	must(t, err)
	defer program.Close()
	if slices.ContainsFunc(program.Progs, func(p *elf.Prog) bool { return p.Type == elf.PT_INTERP }) {
		t.Error("the binary is not static")
	}
	wantGameFromEmptyFolder(t, binary)
}

// A clone has only what is committed, so this finds a file that was left out.
func TestInstallFromClone(t *testing.T) {
	clone, bin := t.TempDir(), t.TempDir()
	run(t, exec.Command("git", "clone", "--quiet", "..", clone))
	install := exec.Command("go", "install", "./cmd/hangmand")
	install.Dir, install.Env = clone, append(os.Environ(), "GOBIN="+bin)
	run(t, install)
	must(t, os.RemoveAll(clone))
	wantGameFromEmptyFolder(t, filepath.Join(bin, "hangmand"))
}

func wantGameFromEmptyFolder(t *testing.T, binary string) {
	t.Chdir(t.TempDir())
	node := proctest.Binary(binary).Start(t)
	newBrowser(t, "http://"+node.Addr, "").wantPageToLoad(t, "/")
	g := startGame(t, nil, node.SocketURL(), node.SocketURL())
	g.finish()

	// The next round draws on the words that are built in.
	for _, cmd := range []wire.Command{{Type: wire.Configure, Settings: &wire.SettingsChange{Pack: new("en")}}, {Type: wire.Start}} {
		_, err := g.players[0].Do(patiently(t), cmd)
		must(t, err)
	}
	if room := g.players[0].Room(); room.Phase != wire.Playing || room.Settings.Pack != "en" {
		t.Errorf("the room is %+v, want a round of the English pack", room)
	}
}
