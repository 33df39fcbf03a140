//go:build !linux

package socket

import "net"

// conn has a short cut for writes only on Linux.
type conn struct{ net.Conn }

func (c *conn) open(accepted net.Conn) { c.Conn = accepted }
