//go:build !linux

package rawconn

import "net"

// Conn takes its short cuts only on Linux.
type Conn struct{ net.Conn }

// Wrap takes over conn, which must be closed through the result.
func Wrap(conn net.Conn) Conn { return Conn{conn} }

// Quiet reports whether the connection is known to be open, with nothing to read.
func (*Conn) Quiet() bool { return false }
