//go:build linux || darwin

package boltstore

import "syscall"

// freeOnDisk returns the bytes that this user may still write under dir.
func freeOnDisk(dir string) (free int64, known bool) {
	var disk syscall.Statfs_t
	if syscall.Statfs(dir, &disk) != nil || disk.Blocks == 0 { // some network file systems report no size
		return 0, false
	}
	return int64(disk.Bavail * uint64(disk.Bsize)), true
}
