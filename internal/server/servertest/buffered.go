package servertest

import (
	"bytes"
	"net"
	"sync"
)

// bufferedConn takes writes as a socket would. A bare pipe deadlocks when both
// ends write before they read: on a long pipeline, or on two pings that cross.
type bufferedConn struct {
	net.Conn
	writes chan []byte
	closed chan struct{}
	stop   func()
}

// buffered wraps the result of a dial.
func buffered(pipe net.Conn, err error) (net.Conn, error) {
	if err != nil {
		return nil, err
	}
	c := &bufferedConn{Conn: pipe, writes: make(chan []byte, 256), closed: make(chan struct{})}
	c.stop = sync.OnceFunc(func() { close(c.closed) })
	go func() {
		defer c.stop()
		for {
			select {
			case data := <-c.writes:
				if _, err := pipe.Write(data); err != nil {
					return
				}
			case <-c.closed:
				return
			}
		}
	}()
	return c, nil
}

func (c *bufferedConn) Write(data []byte) (int, error) {
	select {
	case c.writes <- bytes.Clone(data):
		return len(data), nil
	case <-c.closed:
		return 0, net.ErrClosed
	}
}

func (c *bufferedConn) Close() error {
	c.stop()
	return c.Conn.Close()
}
