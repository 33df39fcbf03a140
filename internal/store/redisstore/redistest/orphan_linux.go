package redistest

import (
	"os/exec"
	"syscall"
)

// DieWithParent leaves no server behind a test binary that panics or times out.
func DieWithParent(cmd *exec.Cmd) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
}
