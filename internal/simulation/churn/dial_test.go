package churn

import (
	"bytes"
	"net"
	"sync"

	"github.com/alicebob/miniredis/v2"
)

// bufferedConn takes writes as a socket would. On a bare pipe a long pipeline
// deadlocks: each end writes, and neither reads.
type bufferedConn struct {
	net.Conn
	writes chan []byte
	closed chan struct{}
	stop   func()
}

func dialBuffered(redis *miniredis.Miniredis) (net.Conn, error) {
	pipe, err := redis.Dial()
	if err != nil {
		return nil, err
	}
	c := &bufferedConn{Conn: pipe, writes: make(chan []byte, 256), closed: make(chan struct{})}
	c.stop = sync.OnceFunc(func() { close(c.closed) })
	go func() {
		for {
			select {
			case data := <-c.writes:
				_, _ = pipe.Write(data) // the reader will meet the same error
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
