package crowd

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"

	"github.com/coder/websocket"

	"hangmand/internal/wire"
)

// client is one player or watcher. It has a reader from enter until hangUp.
type client struct {
	room   *room
	index  int // in room.clients
	player string
	token  string
	lastID int64
	acks   chan int64 // the seq in each ok

	ws      *websocket.Conn
	inbound bytes.Buffer
	dismiss func() // stops the reader, and waits for it
}

// enter connects, sends an entry command and returns its welcome.
func (c *client) enter(cmd wire.Command) (*wire.Message, error) {
	cfg := &c.room.crowd.cfg
	ctx, cancel := context.WithTimeout(c.room.crowd.ctx, patience)
	defer cancel()
	address := cfg.URLs[c.index%len(cfg.URLs)]
	if !cmd.Watch {
		address += "?room=" + cmd.Room
	}
	ws, _, err := websocket.Dial(ctx, address, nil)
	if err != nil {
		return nil, err
	}
	c.ws = ws
	welcome, err := c.greet(ctx, cmd)
	if err != nil {
		_ = ws.CloseNow()
		return nil, fmt.Errorf("%s: %w", cmd.Type, err)
	}
	c.player, c.token = welcome.You, welcome.Token
	c.startReader(welcome.Room.Code, welcome.Seq)
	return welcome, nil
}

// enterAt is enter for a room that must be at seq afterwards.
func (c *client) enterAt(seq int64, cmd wire.Command) error {
	welcome, err := c.enter(cmd)
	if err == nil && welcome.Seq != seq {
		err = fmt.Errorf("room %s: a %s was welcomed at event %d, not %d", cmd.Room, cmd.Type, welcome.Seq, seq)
	}
	return err
}

// resume returns a player to their seat, in a room that must not have changed.
func (c *client) resume() error {
	return c.enterAt(c.room.seq, wire.Command{Type: wire.Resume, Room: c.room.code, Token: c.token})
}

func (c *client) greet(ctx context.Context, cmd wire.Command) (*wire.Message, error) {
	if err := c.send(cmd); err != nil {
		return nil, err
	}
	frame, err := c.read(ctx)
	if err != nil {
		return nil, err
	}
	var welcome wire.Message
	if json.NewDecoder(bytes.NewReader(unwrap(frame))).Decode(&welcome) != nil || welcome.Room == nil {
		return nil, unexpected(frame)
	}
	return &welcome, nil
}

func (c *client) send(cmd wire.Command) error {
	c.lastID++
	cmd.ID = c.lastID
	message, err := json.Marshal(&cmd)
	if err != nil {
		return err
	}
	return c.write(c.room.crowd.cfg.Dialect.Wrap(cmd, message))
}

// write needs no deadline: one short command at a time never fills a socket.
func (c *client) write(frame []byte) error {
	return c.ws.Write(context.Background(), websocket.MessageText, frame)
}

// read returns a frame that is good until the next call.
func (c *client) read(ctx context.Context) ([]byte, error) {
	_, reader, err := c.ws.Reader(ctx)
	if err != nil {
		return nil, err
	}
	c.inbound.Reset()
	_, err = c.inbound.ReadFrom(reader)
	return c.inbound.Bytes(), err
}

func (c *client) startReader(code string, seq int64) {
	dismissed, stopped := make(chan struct{}), make(chan struct{})
	c.dismiss = func() {
		close(dismissed)
		_ = c.ws.CloseNow()
		<-stopped
	}
	go func() {
		defer close(stopped)
		err := c.follow(seq)
		select {
		case <-dismissed:
		default:
			c.room.crowd.fail(fmt.Errorf("room %s, client %d: %w", code, c.index, err))
		}
	}()
}

func (c *client) hangUp() {
	if c.dismiss != nil {
		c.dismiss()
		c.dismiss = nil
	}
}

// follow checks every message after the welcome at seq, until one is wrong or
// the connection ends.
func (c *client) follow(seq int64) error {
	for {
		frame, err := c.read(context.Background())
		if err != nil {
			return err
		}
		if c.index == 0 {
			c.room.crowd.received.Add(int64(len(frame)))
		}
		for line := range bytes.Lines(frame) {
			kind, _ := textField(line, "type")
			switch wire.MessageType(kind) {
			case wire.TypeEvent:
				if seq++; seqOf(line) != seq {
					return fmt.Errorf("got event %d where %d was due", seqOf(line), seq)
				}
				c.room.hear(c, seq, line)
			case wire.TypeOK:
				select {
				case c.acks <- seqOf(line):
				default:
					return unexpected(line)
				}
			default:
				if err := c.answer(line); err != nil {
					return err
				}
			}
		}
	}
}

func (c *client) answer(line []byte) error {
	if pong := c.room.crowd.cfg.Dialect.Pong(line); pong != nil {
		return c.write(pong)
	}
	return unexpected(line)
}

func unexpected(message []byte) error { return fmt.Errorf("the server sent %.300q", message) }
