package socket

import (
	"errors"

	"hangmand/internal/wire"
)

const (
	// maxOverhead is how much a peer may send in one heartbeat beyond its whole
	// messages. It holds the largest message while that arrives, with room to spare.
	maxOverhead = 2 * wire.MaxMessageBytes
	// framingPerMessage is not held against a peer: two frame headers at their longest.
	framingPerMessage = 28
)

var errOverhead = errors.New("too many frames that make no message")

// intake counts a socket's bytes as they come in. Pings, pongs and empty
// fragments make no command, so the limits on commands never see a flood of those.
type intake struct {
	socket *Socket
	early  []byte // what came with the handshake
}

func (in *intake) Read(p []byte) (n int, err error) {
	s := in.socket
	switch {
	// A socket that is closing for another cause reads on: see Finish.
	case s.overhead.Load() > maxOverhead && !s.Closing():
		return 0, errOverhead
	case len(in.early) > 0:
		n = copy(p, in.early)
		in.early = in.early[n:]
	default:
		in.early = nil
		n, err = s.conn.Read(p)
	}
	s.overhead.Add(int64(n))
	if n > 0 {
		s.heard.Store(true)
	}
	return n, err
}
