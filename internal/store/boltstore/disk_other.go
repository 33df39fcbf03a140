//go:build !linux && !darwin

package boltstore

// freeOnDisk has no answer on this system, where only --store-size gives a limit.
func freeOnDisk(string) (free int64, known bool) { return 0, false }

// giveToOwnerOf leaves the file's owner to this system.
func giveToOwnerOf(string, string) error { return nil }
