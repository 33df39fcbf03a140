package viewers

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"

	"hangmand/bench/internal/crowd"
	"hangmand/internal/wire"
)

// client is the host's connection, or a watcher's.
type client struct {
	show     *Show
	ws       *websocket.Conn
	lastID   int64
	replies  chan []byte
	seq      atomic.Int64
	received atomic.Int64 // bytes
}

func (s *Show) dial(url string) (*client, error) {
	ws, _, err := websocket.Dial(s.ctx, url, nil)
	if err != nil {
		return nil, err
	}
	c := &client{show: s, ws: ws, replies: make(chan []byte, 1)}
	context.AfterFunc(s.ctx, func() { _ = ws.CloseNow() })
	s.readers.Go(func() { s.fail(c.follow()) })
	return c, nil
}

// do returns a command's reply.
func (c *client) do(cmd wire.Command) ([]byte, error) {
	c.lastID++
	cmd.ID = c.lastID
	message, err := json.Marshal(&cmd)
	if err != nil {
		return nil, err
	}
	if err := c.ws.Write(context.Background(), websocket.MessageText, message); err != nil {
		return nil, err
	}
	select {
	case reply := <-c.replies:
		return reply, nil
	case <-c.show.ctx.Done():
		return nil, context.Cause(c.show.ctx)
	}
}

// follow reads until a message is wrong or the connection ends.
func (c *client) follow() error {
	var inbound bytes.Buffer
	for {
		_, reader, err := c.ws.Reader(context.Background())
		if err != nil {
			return err
		}
		inbound.Reset()
		if _, err := inbound.ReadFrom(reader); err != nil {
			return err
		}
		c.received.Add(int64(inbound.Len()))
		if err := c.hear(inbound.Bytes()); err != nil {
			return err
		}
	}
}

func (c *client) hear(frame []byte) error {
	switch kind, seq := crowd.Skim(frame); kind {
	case wire.TypeTally:
	case wire.TypeEvent:
		if due := c.seq.Add(1); seq != due {
			return fmt.Errorf("got event %d where %d was due", seq, due)
		}
		if b := c.show.awaited.Load(); b != nil && b.seq == seq && c != c.show.host && b.missing.Add(-1) == 0 {
			b.arrived <- arrival{time.Now(), bytes.Clone(frame)}
		}
	case wire.TypeWelcome, wire.TypeOK:
		c.seq.Store(seq)
		c.replies <- bytes.Clone(frame)
	default:
		return fmt.Errorf("the server sent %.300q", frame)
	}
	return nil
}

func decode(frame []byte, err error) (message wire.Message, _ error) {
	if err == nil {
		err = json.Unmarshal(frame, &message)
	}
	return message, err
}
