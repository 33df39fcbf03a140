package rig

import (
	"context"
	"fmt"
	"net"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

const startTimeout = 30 * time.Second

// process is a child that does not outlive this program.
type process struct {
	cmd    *exec.Cmd
	output strings.Builder // to be read only after exited
	exited chan struct{}
}

// start runs a program, and returns once ready says that it serves.
func start(ctx context.Context, ready func() bool, program string, args ...string) (*process, error) {
	p := &process{cmd: exec.Command(program, args...), exited: make(chan struct{})}
	p.cmd.Stdout, p.cmd.Stderr = &p.output, &p.output
	p.cmd.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	// A HANGMAND_REDIS of the operator's must not send the load to a real store.
	for _, variable := range os.Environ() {
		if !strings.HasPrefix(variable, "HANGMAND_") {
			p.cmd.Env = append(p.cmd.Env, variable)
		}
	}
	if err := p.cmd.Start(); err != nil {
		return nil, err
	}
	go func() {
		_ = p.cmd.Wait() // its output says more than its status
		close(p.exited)
	}()
	if !p.await(ctx, ready) {
		return nil, fmt.Errorf("%s did not start:\n%s", program, &p.output)
	}
	return p, nil
}

// await reports whether ready came true in time. If not, the process has ended.
func (p *process) await(ctx context.Context, ready func() bool) bool {
	ctx, cancel := context.WithTimeout(ctx, startTimeout)
	defer cancel()
	for !ready() {
		select {
		case <-time.After(5 * time.Millisecond):
			continue
		case <-p.exited:
		case <-ctx.Done():
			p.kill()
		}
		return false
	}
	return true
}

func (p *process) kill() {
	_ = p.cmd.Process.Kill() // fails only if it has exited
	<-p.exited
}

// cpu is the time that all its threads have run, in the kernel or outside it.
func (p *process) cpu() (time.Duration, error) {
	// This is what clock_getcpuclockid(3) computes; /proc counts only in 10 ms.
	clock := int32(^p.cmd.Process.Pid<<3 | 2)
	var spent unix.Timespec
	if err := unix.ClockGettime(clock, &spent); err != nil {
		return 0, fmt.Errorf("reading the CPU time of %s: %w", p.cmd.Path, err)
	}
	return time.Duration(spent.Nano()), nil
}

// resident is its memory in bytes, as top shows it.
func (p *process) resident() (int, error) {
	statm, err := os.ReadFile(fmt.Sprintf("/proc/%d/statm", p.cmd.Process.Pid))
	if err != nil {
		return 0, err
	}
	var size, pages int
	_, err = fmt.Sscan(string(statm), &size, &pages)
	return pages * os.Getpagesize(), err
}

// freeAddress returns a loopback address that nobody listened on a moment ago.
func freeAddress() (*net.TCPAddr, error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return nil, err
	}
	return listener.Addr().(*net.TCPAddr), listener.Close()
}
