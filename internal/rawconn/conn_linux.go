package rawconn

import (
	"io"
	"net"
	"os"
	"sync"
	"syscall"
	"unsafe"

	"golang.org/x/sys/unix"
)

// noShortCut is the error of a try without a descriptor.
const noShortCut = unix.EBADF

// Conn acts as the connection that it wraps, but for two things: writes must not
// overlap, and one that need not wait is made even after its deadline.
type Conn struct {
	net.Conn
	raw syscall.RawConn // nil if this is no TCP connection, which takes no short cut

	mu sync.Mutex // keeps Close from freeing fd, for another socket to get, while it is in use
	fd uintptr    // 0 once closed, or without raw
}

// Wrap takes over conn, which must be closed through the result.
func Wrap(conn net.Conn) Conn {
	tcp, ok := conn.(*net.TCPConn)
	if !ok {
		return Conn{Conn: conn}
	}
	var fd uintptr
	raw, err := tcp.SyscallConn()
	if err != nil || raw.Control(func(open uintptr) { fd = open }) != nil {
		return Conn{Conn: conn} // it is closed, as its first use will tell
	}
	return Conn{Conn: conn, raw: raw, fd: fd}
}

func (c *Conn) Read(p []byte) (int, error) {
	if c.raw == nil || len(p) == 0 {
		return c.Conn.Read(p)
	}
	var n int
	var errno syscall.Errno
	err := c.raw.Read(func(fd uintptr) (done bool) {
		n, errno = transfer(unix.SYS_RECVFROM, fd, p, 0)
		return errno != unix.EAGAIN
	})
	switch {
	case err != nil:
		return 0, err
	case errno != 0:
		return 0, c.failure("read", errno)
	case n == 0:
		return 0, io.EOF
	}
	keepMonitorNear()
	return n, nil
}

func (c *Conn) Write(p []byte) (int, error) {
	sent, errno := c.try(unix.SYS_SENDTO, p, unix.MSG_NOSIGNAL)
	switch {
	case sent == len(p):
		return sent, nil
	case errno != 0 && errno != unix.EAGAIN && errno != noShortCut:
		return 0, c.failure("write", errno)
	}
	rest, err := c.Conn.Write(p[sent:]) // waits for room, or says that it is closed
	return sent + rest, err
}

// Quiet reports whether the connection is known to be open, with nothing to read.
func (c *Conn) Quiet() bool {
	_, errno := c.try(unix.SYS_RECVFROM, make([]byte, 1), unix.MSG_PEEK)
	return errno == unix.EAGAIN
}

// Close implements net.Conn.
func (c *Conn) Close() error {
	c.mu.Lock()
	c.fd = 0
	c.mu.Unlock()
	return c.Conn.Close()
}

func (c *Conn) try(call uintptr, p []byte, flags uintptr) (int, syscall.Errno) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.fd == 0 {
		return 0, noShortCut
	}
	return transfer(call, c.fd, p, flags)
}

func (c *Conn) failure(op string, errno syscall.Errno) error {
	return &net.OpError{Op: op, Net: "tcp", Source: c.LocalAddr(), Addr: c.RemoteAddr(), Err: os.NewSyscallError(op, errno)}
}

// transfer sends or receives what it can without waiting.
func transfer(call, fd uintptr, p []byte, flags uintptr) (int, syscall.Errno) {
	n, _, errno := unix.RawSyscall6(call, fd, uintptr(unsafe.Pointer(unsafe.SliceData(p))), uintptr(len(p)), flags|unix.MSG_DONTWAIT, 0, 0)
	if errno != 0 {
		return 0, errno
	}
	return int(n), 0
}
