//go:build linux || darwin

package boltstore

import (
	"bytes"
	"os"
	"path/filepath"
	"syscall"
	"testing"
)

func TestRootRestoresForTheFoldersOwner(t *testing.T) {
	if os.Geteuid() != 0 {
		t.Skip("only root can give a file away")
	}
	const service = 61234
	dir := t.TempDir()
	must(t, mustOpen(t, dir).Close())
	must(t, os.Chown(dir, service, service))
	_, err := Restore(t.Context(), dir, bytes.NewReader(backUp(t, dir)), true)
	must(t, err)
	var file syscall.Stat_t
	must(t, syscall.Stat(filepath.Join(dir, fileName), &file))
	if file.Uid != service || file.Gid != service {
		t.Errorf("the restored file belongs to %d:%d", file.Uid, file.Gid)
	}
}
