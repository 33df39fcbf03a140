//go:build deployment

package deploy

import (
	"crypto/sha256"
	"debug/elf"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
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
	// Git for Windows asks for CRLF. A clone that is older than .gitattributes has it everywhere.
	usual, crlf := installFromClone(t, "", "\n"), installFromClone(t, "* text=auto eol=crlf", "\r\n")
	want, got := builtInContent(t, usual), builtInContent(t, crlf)
	for name := range want {
		if got[name] != want[name] {
			t.Errorf("%s differs when it is built from CRLF files", name)
		}
	}
	if !strings.Contains(want["notices"], "SCOWL") {
		t.Error("the notices lack SCOWL's")
	}
	wantGameFromEmptyFolder(t, usual)
	wantGameFromEmptyFolder(t, crlf)
}

// installFromClone overrides the repository's attributes, and returns the binary.
func installFromClone(t *testing.T, attributes, lineEnd string) string {
	t.Helper()
	clone, bin := t.TempDir(), t.TempDir()
	run(t, exec.Command("git", "clone", "--quiet", "--no-checkout", "--config", "core.autocrlf=true", "..", clone))
	must(t, os.MkdirAll(filepath.Join(clone, ".git", "info"), 0o700))
	must(t, os.WriteFile(filepath.Join(clone, ".git", "info", "attributes"), []byte(attributes), 0o600))
	run(t, exec.Command("git", "-C", clone, "checkout", "--quiet"))
	if !strings.HasPrefix(read(t, filepath.Join(clone, "scripts", "dist.sh")), "#!/usr/bin/env bash"+lineEnd) {
		t.Fatalf("with the attributes %q, a script's lines do not end in %q", attributes, lineEnd)
	}
	install := exec.Command("go", "install", "-trimpath", "./cmd/hangmand")
	install.Dir, install.Env = clone, append(os.Environ(), "GOBIN="+bin)
	run(t, install)
	must(t, os.RemoveAll(clone))
	return filepath.Join(bin, "hangmand")
}

// builtInContent returns what a binary makes of the files that are embedded in it.
func builtInContent(t *testing.T, binary string) map[string]string {
	t.Helper()
	response, err := http.Get(proctest.Binary(binary).Start(t).URL() + "api/packs")
	must(t, err)
	defer response.Body.Close()
	packs, err := io.ReadAll(response.Body)
	must(t, err)
	return map[string]string{"notices": run(t, exec.Command(binary, "notices")), "the list of packs": string(packs)}
}

func wantGameFromEmptyFolder(t *testing.T, binary string) {
	t.Chdir(t.TempDir())
	node := proctest.Binary(binary).Start(t)
	newBrowser(t, "http://"+node.Addr, "").wantPageToLoad(t, "/")
	g := startGame(t, nil, node.SocketURL(), node.SocketURL())
	g.finish()

	// The next round draws on the words that are built in.
	for _, cmd := range []wire.Command{{Type: wire.Configure, Settings: wire.SettingsChange{"pack": "en"}}, {Type: wire.Start}} {
		_, err := g.players[0].Do(patiently(t), cmd)
		must(t, err)
	}
	if room := g.players[0].Room(); room.Phase != wire.Playing || room.Settings.Pack != "en" {
		t.Errorf("the room is %+v, want a round of the English pack", room)
	}
}
