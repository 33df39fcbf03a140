//go:build linux || darwin

package boltstore

import (
	"os"
	"syscall"
)

// freeOnDisk returns the bytes that this user may still write under dir.
func freeOnDisk(dir string) (free int64, known bool) {
	var disk syscall.Statfs_t
	if syscall.Statfs(dir, &disk) != nil || disk.Blocks == 0 { // some network file systems report no size
		return 0, false
	}
	return int64(disk.Bavail * uint64(disk.Bsize)), true
}

// giveToOwnerOf lets root restore for a service that runs as another user.
func giveToOwnerOf(dir, file string) error {
	var folder syscall.Stat_t
	if err := syscall.Stat(dir, &folder); err != nil || os.Geteuid() != 0 {
		return err
	}
	return os.Lchown(file, int(folder.Uid), int(folder.Gid))
}
