package rawconn

import (
	"errors"
	"io"
	"os/exec"
	"runtime"
	"slices"
	"sync/atomic"
	"syscall"
	"testing"
	"time"
)

func TestQuietMeansOpenWithNothingToRead(t *testing.T) {
	c, peer := connect(t)
	expect := func(when string, want bool) {
		t.Helper()
		if c.Quiet() != want {
			t.Errorf("%s, Quiet is %v", when, !want)
		}
	}
	expect("at first", true)
	_, _ = peer.Write([]byte("ab"))
	_, _ = c.Read(make([]byte, 1))
	expect("with a byte unread", false)
	_, _ = c.Read(make([]byte, 1))
	expect("with all read", true)
	peer.Close()
	_, _ = io.ReadAll(c)
	expect("once the peer has closed", false)
}

func TestAWriteReportsAReset(t *testing.T) {
	c, peer := connect(t)
	_ = peer.SetLinger(0)
	peer.Close()
	var err error
	for err == nil {
		_, err = c.Write([]byte("a"))
	}
	if !errors.Is(err, syscall.ECONNRESET) {
		t.Errorf("got error %v", err)
	}
}

// echoed returns a connection to another process that sends back what it gets, so
// that this process can be wholly idle while it waits.
func echoed(t *testing.T) *Conn {
	t.Helper()
	c, peer := connect(t)
	socket, err := peer.File()
	if err != nil {
		t.Fatal(err)
	}
	defer socket.Close()
	peer.Close()
	cat := exec.Command("cat")
	cat.Stdin, cat.Stdout = socket, socket
	if err := syscall.SetNonblock(int(socket.Fd()), false); err != nil {
		t.Fatal(err)
	}
	if err := cat.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		c.Close()
		_ = cat.Wait()
	})
	return c
}

func TestALongComputationLeavesOtherConnectionsServed(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	busy, other := echoed(t), echoed(t)
	var served atomic.Bool
	go func() {
		_, _ = other.Read(make([]byte, 1))
		served.Store(true)
	}()
	// The monitor falls asleep in one of these waits.
	for b := range slices.Chunk(make([]byte, 5000), 1) {
		_, _ = busy.Write(b)
		_, _ = busy.Read(b)
	}
	_, _ = other.Write([]byte{0})
	// A timer for this would itself wake the monitor.
	for giveUp := time.Now().Add(20 * time.Second); !served.Load(); {
		if time.Now().After(giveUp) {
			t.Fatal("the other connection was never read")
		}
	}
}
