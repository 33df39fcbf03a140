//go:build !linux

package redistest

import "os/exec"

// DieWithParent can do nothing here: only Linux ties a process to its parent.
func DieWithParent(*exec.Cmd) {}
