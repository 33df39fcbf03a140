package hub

import (
	"context"
	"time"

	"hangmand/internal/wire"
)

// Peer is the hub's end of one connection. No method may block.
type Peer interface {
	// Send queues a frame that answers no command. It is shared with other peers,
	// and must not be changed.
	Send(frame []byte)
	// Reply queues the answer to a command. Each command gets exactly one.
	Reply(reply Reply)
	// Close ends the connection after the frames already queued.
	Close(code wire.CloseCode)

	// Address names the client's network; empty if addresses have no limits.
	Address() string
	// Spend counts processor time that was used for this connection.
	Spend(work time.Duration)
	// Debt returns how long the connection must wait before more is used for it.
	Debt() time.Duration
	// MayCreateRoom counts one new room against the connection's limits.
	MayCreateRoom() *wire.Error
	// Account returns the budget that pays for what this connection has stored.
	Account() Account
}

// Account is an address's budget of stored bytes. All of its connections share
// it, and use it from any goroutine.
type Account interface {
	// Take charges for a new room or list, or refuses it. It may wait for the store.
	Take(ctx context.Context, code string, bytes int) *wire.Error
	// Refund gives back what Take charged. It may wait for the store.
	Refund(ctx context.Context, code string, bytes int)
	// Charge counts bytes that are already stored in a room.
	Charge(code string, bytes int)
	// MayGrow refuses once the address may not even add to a game in progress.
	MayGrow() *wire.Error
}

// Reply answers one command, with either a Frame or a Refusal.
type Reply struct {
	To      wire.CommandType
	Frame   []byte // an ok, a welcome or a pong
	ID      int64  // of a refused command
	Refusal *wire.Error
}

// Encode returns the frame to send.
func (r Reply) Encode() []byte {
	if r.Refusal != nil {
		return wire.EncodeError(r.ID, r.Refusal)
	}
	return r.Frame
}
