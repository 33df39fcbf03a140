package socket

import (
	"net"
	"sync"
	"unsafe"

	"golang.org/x/sys/unix"
)

// conn is a connection with a short cut for writes. Nearly all fit into the
// kernel's buffer at once, so they need none of the work by which net.Conn and
// Go's scheduler prepare to wait.
type conn struct {
	net.Conn

	mu sync.Mutex // keeps Close from freeing fd, for another socket to get, during a write
	fd uintptr    // 0 once closed, or if this is no plain TCP connection
}

func (c *conn) open(accepted net.Conn) {
	c.Conn = accepted
	if tcp, ok := accepted.(*net.TCPConn); ok {
		if raw, err := tcp.SyscallConn(); err == nil {
			_ = raw.Control(func(fd uintptr) { c.fd = fd }) // if it fails, writes take the long way
		}
	}
}

func (c *conn) Write(p []byte) (int, error) {
	sent := c.writeWhatFits(p)
	if sent == len(p) {
		return sent, nil
	}
	rest, err := c.Conn.Write(p[sent:]) // waits for room, or says what is wrong
	return sent + rest, err
}

func (c *conn) writeWhatFits(p []byte) int {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.fd == 0 {
		return 0
	}
	const flags = unix.MSG_DONTWAIT | unix.MSG_NOSIGNAL
	sent, _, errno := unix.RawSyscall6(unix.SYS_SENDTO, c.fd, uintptr(unsafe.Pointer(unsafe.SliceData(p))), uintptr(len(p)), flags, 0, 0)
	if errno != 0 {
		return 0
	}
	return int(sent)
}

func (c *conn) Close() error {
	c.mu.Lock()
	c.fd = 0
	c.mu.Unlock()
	return c.Conn.Close()
}
