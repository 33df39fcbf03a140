package crowd

import (
	"bytes"
	"fmt"

	"hangmand/internal/wire"
)

// Dialect is the envelope in which a server takes the protocol's commands.
type Dialect interface {
	// Wrap returns the frame for a command, given its JSON.
	Wrap(cmd wire.Command, message []byte) []byte
	// Pong returns the answer to a line that is the server's ping, or else nil.
	Pong(line []byte) []byte
}

// native is the protocol as it is. Its pings are the WebSocket's own.
type native struct{}

func (native) Wrap(_ wire.Command, message []byte) []byte { return message }

func (native) Pong([]byte) []byte { return nil }

// Centrifuge carries an entry in its connect command, and all others as RPCs.
type Centrifuge struct{}

// Wrap implements Dialect.
func (Centrifuge) Wrap(cmd wire.Command, message []byte) []byte {
	method := "rpc"
	if cmd.Type.Class() == wire.Entering {
		method = "connect"
	}
	return fmt.Appendf(nil, `{"id":%d,"%s":{"data":%s}}`, cmd.ID, method, message)
}

// Pong implements Dialect.
func (Centrifuge) Pong(line []byte) []byte {
	if empty := []byte("{}"); bytes.Equal(bytes.TrimSpace(line), empty) {
		return empty
	}
	return nil
}
