package servertest

import (
	"context"
	"encoding/json"
	"net/http"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/coder/websocket"

	"hangmand/internal/wire"
)

// patience only turns a hang into a failure; no passing test waits this long.
const patience = 2 * time.Minute

// Player is one connection that does only what the test tells it, and records
// all that it is sent. It fails the test on an event out of order.
type Player struct {
	Conn *websocket.Conn
	// The latest welcome gave these.
	ID, Token, Code string

	t      testing.TB
	lastID int64

	mu       sync.Mutex
	changed  chan struct{} // closed and replaced with each message
	frames   [][]byte
	messages []wire.Message
	replies  []wire.Message // not yet taken
	room     wire.Room
	seq      int64
	ended    error
}

// Open opens a socket that nothing reads.
func (n *Node) Open(header http.Header) *websocket.Conn {
	n.t.Helper()
	//nolint:bodyclose // the library closes the handshake's body
	conn, _, err := websocket.Dial(n.t.Context(), n.SocketURL, &websocket.DialOptions{HTTPClient: n.Client, HTTPHeader: header})
	if err != nil {
		n.t.Fatal(err)
	}
	conn.SetReadLimit(-1)
	n.t.Cleanup(func() { _ = conn.CloseNow() })
	return conn
}

// Dial connects a player, who is in no room yet.
func (n *Node) Dial() *Player {
	n.t.Helper()
	return Follow(n.t, n.Open(nil))
}

// DialFrom is Dial for a player at another address. The node must trust loopback
// as a proxy.
func (n *Node) DialFrom(address string) *Player {
	n.t.Helper()
	return Follow(n.t, n.Open(http.Header{"X-Forwarded-For": {address}}))
}

// Enter connects a player and runs an entry command, which must succeed.
func (n *Node) Enter(cmd wire.Command) *Player {
	n.t.Helper()
	p := n.Dial()
	p.Must(cmd)
	return p
}

// Follow starts reading a socket.
func Follow(t testing.TB, conn *websocket.Conn) *Player {
	p := &Player{Conn: conn, t: t, changed: make(chan struct{})}
	go func() {
		for {
			_, frame, err := conn.Read(context.Background())
			if p.record(frame, err); err != nil {
				return
			}
		}
	}()
	t.Cleanup(p.Drop)
	return p
}

func (p *Player) record(frame []byte, err error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	close(p.changed)
	p.changed, p.ended = make(chan struct{}), err
	if err != nil {
		return
	}
	var message wire.Message
	if err := json.Unmarshal(frame, &message); err != nil {
		p.t.Errorf("unreadable message %s: %v", frame, err)
	}
	p.frames, p.messages = append(p.frames, frame), append(p.messages, message)
	switch message.Type {
	case wire.TypeEvent:
		if p.seq++; message.Seq != p.seq {
			p.t.Errorf("got event %d, want %d", message.Seq, p.seq)
		}
		p.room.Apply(message.Patch, message.Merge)
		return
	case wire.TypeTally:
		return
	case wire.TypeSync:
		p.room, p.seq = *message.Room, message.Seq
		return
	case wire.TypeWelcome:
		p.room, p.seq = *message.Room, message.Seq
	case wire.TypeOK:
		if message.Result == nil && message.Seq != p.seq {
			p.t.Errorf("got an ok at seq %d, but the last event was %d", message.Seq, p.seq)
		}
	}
	p.replies = append(p.replies, message)
}

// Send sends a command, numbering it unless it has an id, and does not wait.
func (p *Player) Send(cmd wire.Command) {
	p.t.Helper()
	if cmd.ID == 0 {
		p.lastID++
		cmd.ID = p.lastID
	}
	data, _ := json.Marshal(cmd)
	p.SendText(string(data))
}

// SendText sends any text.
func (p *Player) SendText(text string) {
	p.t.Helper()
	if err := p.Conn.Write(p.t.Context(), websocket.MessageText, []byte(text)); err != nil {
		p.t.Fatalf("sending %.80s: %v", text, err)
	}
}

// Reply waits for the next reply.
func (p *Player) Reply() (reply wire.Message) {
	p.t.Helper()
	p.wait("a reply", func() bool {
		if len(p.replies) == 0 {
			return false
		}
		reply, p.replies = p.replies[0], p.replies[1:]
		return true
	})
	if reply.Type == wire.TypeWelcome {
		p.ID, p.Token, p.Code, p.lastID = reply.You, reply.Token, reply.Room.Code, max(p.lastID, reply.LastID)
	}
	return reply
}

// Do sends a command and waits for its reply.
func (p *Player) Do(cmd wire.Command) wire.Message {
	p.t.Helper()
	p.Send(cmd)
	return p.Reply()
}

// Must is Do for a command that has to succeed.
func (p *Player) Must(cmd wire.Command) wire.Message {
	p.t.Helper()
	reply := p.Do(cmd)
	if reply.Type == wire.TypeError {
		p.t.Fatalf("%s was refused: %s: %s", cmd.Type, reply.Code, reply.Message)
	}
	return reply
}

// Refused is Do for a command that has to fail with this code.
func (p *Player) Refused(code wire.Code, cmd wire.Command) wire.Message {
	p.t.Helper()
	reply := p.Do(cmd)
	if reply.Code != code || reply.Message == "" {
		p.t.Fatalf("%s got %s %q (%s), want %q", cmd.Type, reply.Type, reply.Code, reply.Message, code)
	}
	return reply
}

// Await waits until the player's room meets a condition, and returns it.
func (p *Player) Await(what string, met func(wire.Room) bool) (room wire.Room) {
	p.t.Helper()
	p.wait(what, func() bool {
		room = p.room
		return met(room)
	})
	return room
}

// AwaitSeq waits until the player has seen an event, and returns the room.
func (p *Player) AwaitSeq(seq int64) wire.Room {
	p.t.Helper()
	return p.Await("an event", func(wire.Room) bool { return p.seq >= seq })
}

// AwaitClose waits for the connection to end, and returns its close code or -1.
func (p *Player) AwaitClose() (code wire.CloseCode) {
	p.t.Helper()
	p.wait("the close", func() bool {
		code = wire.CloseCode(websocket.CloseStatus(p.ended))
		return p.ended != nil
	})
	return code
}

// Drop cuts the connection.
func (p *Player) Drop() {
	_ = p.Conn.CloseNow()
	p.AwaitClose()
}

// Room returns the room as the player's patches have built it.
func (p *Player) Room() wire.Room {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.room
}

// Frames returns every byte received so far.
func (p *Player) Frames() [][]byte {
	p.mu.Lock()
	defer p.mu.Unlock()
	return slices.Clone(p.frames)
}

// Received returns the messages of one type so far.
func (p *Player) Received(kind wire.MessageType) []wire.Message {
	p.mu.Lock()
	defer p.mu.Unlock()
	return slices.DeleteFunc(slices.Clone(p.messages), func(m wire.Message) bool { return m.Type != kind })
}

// wait calls done, with the lock held, until it reports true.
func (p *Player) wait(what string, done func() bool) {
	p.t.Helper()
	timeout := time.After(patience)
	for {
		p.mu.Lock()
		finished, changed, ended := done(), p.changed, p.ended
		p.mu.Unlock()
		if finished {
			return
		}
		if ended != nil {
			p.t.Fatalf("waiting for %s: %v", what, ended)
		}
		select {
		case <-changed:
		case <-timeout:
			p.t.Fatalf("gave up waiting for %s; the room is %+v", what, p.Room())
		}
	}
}
