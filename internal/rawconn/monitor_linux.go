package rawconn

import (
	"sync/atomic"
	"syscall"
	"time"
)

// longestNap is how often the monitor looks around in a process that is always busy.
const longestNap = 10 * time.Millisecond

var (
	hasRead atomic.Bool // since the last tick
	ticking atomic.Bool
)

// keepMonitorNear follows each read, since what was read may start a long
// computation. Only the monitor would then interrupt that to serve the other sockets.
// It sleeps no further than the next timer, so one is kept running while reads come.
func keepMonitorNear() {
	hasRead.Store(true)
	if ticking.Swap(true) {
		return
	}
	go func() {
		for hasRead.Swap(false) {
			time.Sleep(longestNap)
		}
		ticking.Store(false)
	}()
	_, _, _ = syscall.Syscall(syscall.SYS_GETPID, 0, 0, 0) // an ordinary call ends the sleep that it is in now
}
