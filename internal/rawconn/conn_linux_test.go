package rawconn

import (
	"io"
	"testing"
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
