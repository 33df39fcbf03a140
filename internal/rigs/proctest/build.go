package proctest

import (
	"archive/zip"
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// Binary is the path of a built hangmand.
type Binary string

// Build compiles hangmand into dir.
func Build(dir string) (Binary, error) { return build(".", dir) }

// build compiles the module that the folder source is in.
func build(source, dir string) (Binary, error) {
	path := filepath.Join(dir, "hangmand")
	cmd := exec.Command("go", "build", "-buildvcs=false", "-o", path, "hangmand/cmd/hangmand")
	cmd.Dir = source
	if output, err := cmd.CombinedOutput(); err != nil {
		return "", fmt.Errorf("building hangmand: %w\n%s", err, output)
	}
	return Binary(path), nil
}

// BuildCommit compiles hangmand as it was at a commit. Outside a clone that has
// the commit it skips the test, or fails it if CI is set.
func BuildCommit(t testing.TB, commit string) Binary {
	t.Helper()
	archive, err := gitArchive(commit)
	if err != nil && os.Getenv("CI") == "" {
		t.Skip(err)
	}
	if err != nil {
		t.Fatal(err)
	}
	source := t.TempDir()
	if err := os.CopyFS(source, archive); err != nil {
		t.Fatal(err)
	}
	binary, err := build(source, t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	return binary
}

func gitArchive(commit string) (*zip.Reader, error) {
	root, err := exec.Command("git", "rev-parse", "--show-toplevel").Output()
	if err != nil {
		return nil, fmt.Errorf("finding the clone: %w", err)
	}
	archive, err := exec.Command("git", "-C", strings.TrimSpace(string(root)), "archive", "--format=zip", "-0", commit).Output()
	if err != nil {
		return nil, fmt.Errorf("reading commit %s: %w", commit, err)
	}
	return zip.NewReader(bytes.NewReader(archive), int64(len(archive)))
}
