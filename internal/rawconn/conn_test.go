package rawconn

import (
	"bytes"
	"crypto/rand"
	"errors"
	"io"
	"net"
	"os"
	"testing"
	"time"
)

// connect returns both ends of a TCP connection.
func connect(t *testing.T) (*Conn, *net.TCPConn) {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	peer, err := net.Dial("tcp", listener.Addr().String())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { peer.Close() })
	accepted, err := listener.Accept()
	if err != nil {
		t.Fatal(err)
	}
	c := new(Wrap(accepted))
	t.Cleanup(func() { c.Close() })
	return c, peer.(*net.TCPConn)
}

// overflow is more than the kernel's buffers hold.
const overflow = 16 << 20

func TestWritesArriveWholeWhetherOrNotTheyFit(t *testing.T) {
	c, peer := connect(t)
	sent := make([]byte, overflow)
	_, _ = rand.Read(sent)
	go func() {
		defer c.Close()
		for _, part := range [][]byte{sent[:10], nil, sent[10 : overflow-10], sent[overflow-10:]} {
			if n, err := c.Write(part); n != len(part) || err != nil {
				t.Errorf("wrote %d of %d bytes: %v", n, len(part), err)
			}
		}
	}()
	if got, err := io.ReadAll(peer); err != nil || !bytes.Equal(got, sent) {
		t.Errorf("the %d bytes read are not those written (%v)", len(got), err)
	}
}

func TestCloseEndsAWriteThatWaits(t *testing.T) {
	c, peer := connect(t)
	go func() {
		_, _ = peer.Read(make([]byte, 1))
		c.Close()
	}()
	if _, err := c.Write(make([]byte, overflow)); !errors.Is(err, net.ErrClosed) {
		t.Errorf("got error %v", err)
	}
}

func TestAWriteAfterCloseReachesNoOtherConnection(t *testing.T) {
	closed, _ := connect(t)
	closed.Close()
	// The lowest free descriptor is given out first, so one of these has the closed one's.
	for range 3 {
		connect(t)
		if n, err := closed.Write([]byte("secret")); n != 0 || !errors.Is(err, net.ErrClosed) {
			t.Fatalf("wrote %d bytes, with error %v", n, err)
		}
	}
}

func TestAReadWaitsForBytesAndThenForTheEnd(t *testing.T) {
	c, peer := connect(t)
	sent := make([]byte, overflow)
	_, _ = rand.Read(sent)
	go func() {
		defer peer.Close()
		_, _ = peer.Write(sent)
	}()
	if got, err := io.ReadAll(c); err != nil || !bytes.Equal(got, sent) {
		t.Errorf("the %d bytes read are not those written (%v)", len(got), err)
	}
}

func TestAReadSaysWhyItFailed(t *testing.T) {
	for name, failure := range map[string]struct {
		cause            func(*Conn, *net.TCPConn)
		timeout, isClose bool
	}{
		"a deadline": {cause: func(c *Conn, _ *net.TCPConn) { _ = c.SetReadDeadline(time.Now()) }, timeout: true},
		"Close":      {cause: func(c *Conn, _ *net.TCPConn) { c.Close() }, isClose: true},
		"a reset":    {cause: func(_ *Conn, peer *net.TCPConn) { _ = peer.SetLinger(0); peer.Close() }},
	} {
		c, peer := connect(t)
		go failure.cause(c, peer)
		_, err := c.Read(make([]byte, 1))
		network, ok := errors.AsType[net.Error](err)
		if !ok || network.Timeout() != failure.timeout || errors.Is(err, os.ErrDeadlineExceeded) != failure.timeout ||
			errors.Is(err, net.ErrClosed) != failure.isClose {
			t.Errorf("%s gave error %v", name, err)
		}
	}
}
