package socket

import (
	"errors"
	"net"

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

// intake is the connection as the library reads it. The library takes in pings,
// pongs and empty fragments by itself, at any rate, so the limits on commands
// never see a flood of those.
type intake struct {
	net.Conn
	socket   *Socket
	flooding bool
}

func (in *intake) Read(p []byte) (int, error) {
	// A socket that is closing for another cause reads on, because unread input
	// would reset the connection before the peer had read the close frame.
	if in.flooding || in.socket.overhead.Load() > maxOverhead && !in.socket.Closing() {
		in.flooding = true
		return 0, errOverhead
	}
	n, err := in.Conn.Read(p)
	in.socket.overhead.Add(int64(n))
	if n > 0 {
		in.socket.heard.Store(true)
	}
	return n, err
}
