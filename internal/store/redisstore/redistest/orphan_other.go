//go:build !linux

package redistest

import "os/exec"

// dieWithParent can do nothing here: only Linux ties a process to its parent.
func dieWithParent(*exec.Cmd) {}
