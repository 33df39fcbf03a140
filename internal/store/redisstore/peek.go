package redisstore

import (
	"net"
	"syscall"

	"hangmand/internal/rawconn"
)

// peekable lets go-redis look at the socket under a connection, such as one with TLS.
// It does that before each use, to see whether Redis has closed it meanwhile, but only
// if the connection has a SyscallConn method.
type peekable struct {
	net.Conn
	socket *rawconn.Conn
}

// SyscallConn looks first, since go-redis's own look would undo what rawconn saves.
func (c peekable) SyscallConn() (syscall.RawConn, error) {
	raw, err := c.socket.Conn.(syscall.Conn).SyscallConn()
	if err == nil && c.socket.Quiet() {
		return nothingToRead{raw}, nil
	}
	return raw, err
}

type nothingToRead struct{ syscall.RawConn }

func (nothingToRead) Read(func(fd uintptr) bool) error { return nil }
