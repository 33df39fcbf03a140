//go:build unix

package main

import (
	"math"
	"syscall"
)

// openFileLimit returns how many files this process may have open, or 0 if that
// is unknown. Go has raised the soft limit as far as it can before main runs.
func openFileLimit() int {
	var limit syscall.Rlimit
	if syscall.Getrlimit(syscall.RLIMIT_NOFILE, &limit) != nil {
		return 0
	}
	return int(min(limit.Cur, math.MaxInt32/8))
}
