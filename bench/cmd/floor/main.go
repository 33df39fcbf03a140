// Command floor is the least that a server on coder/websocket can spend on a
// guess. It stores nothing, and has no queues, heartbeats, limits or metrics:
// the goroutine that reads a command writes its event to each socket in turn,
// so one slow reader would stall its room.
package main

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"flag"
	"log"
	"net"
	"net/http"
	"slices"
	"sync"

	"github.com/coder/websocket"

	"hangmand/bench/internal/table"
	"hangmand/internal/wire"
)

func main() {
	listen := flag.String("listen", "127.0.0.1:0", "the address to serve on")
	flag.Parse()
	var s server
	http.HandleFunc("/ws", s.upgrade)
	http.HandleFunc("/readyz", func(http.ResponseWriter, *http.Request) {})
	log.Fatal(http.ListenAndServe(*listen, nil))
}

type server struct {
	rooms sync.Map // code -> *room
}

type room struct {
	mu      sync.Mutex
	table   *table.Table
	readers []*websocket.Conn
}

// connection is one client, and once it has entered, its place.
type connection struct {
	ws      *websocket.Conn
	inbound bytes.Buffer
	room    *room
	player  string
}

func (s *server) upgrade(w http.ResponseWriter, r *http.Request) {
	if ws, err := websocket.Accept(smallBuffers{w}, r, nil); err == nil {
		go s.serve(&connection{ws: ws})
	}
}

func (s *server) serve(c *connection) {
	defer c.close()
	for {
		cmd, err := c.read()
		if err == nil && c.room == nil {
			c.room, err = s.find(cmd)
		}
		if err == nil {
			err = c.handle(cmd)
		}
		if refusal, ok := errors.AsType[*wire.Error](err); ok {
			c.write(wire.EncodeError(cmd.ID, refusal))
		}
		if err != nil {
			return
		}
	}
}

func (s *server) find(cmd wire.Command) (*room, error) {
	if cmd.Type == wire.Create {
		t, err := table.Open(cmd)
		if err != nil {
			return nil, err
		}
		cmd.Room = t.Code()
		s.rooms.Store(cmd.Room, &room{table: t})
	}
	if r, ok := s.rooms.Load(cmd.Room); ok {
		return r.(*room), nil
	}
	return nil, wire.Refuse(wire.RoomNotFound, "There is no such room.")
}

func (c *connection) read() (wire.Command, error) {
	_, reader, err := c.ws.Reader(context.Background())
	if err != nil {
		return wire.Command{}, err
	}
	c.inbound.Reset()
	if _, err := c.inbound.ReadFrom(reader); err != nil {
		return wire.Command{}, err
	}
	cmd, refusal := wire.DecodeCommand(c.inbound.Bytes())
	if refusal != nil {
		return cmd, refusal
	}
	return cmd, nil
}

func (c *connection) handle(cmd wire.Command) (err error) {
	r := c.room
	r.mu.Lock()
	defer r.mu.Unlock()
	var result table.Result
	entering := cmd.Type.Class() == wire.Entering
	if entering {
		result, err = r.table.Enter(cmd)
	} else {
		result, err = r.table.Act(c.player, cmd)
	}
	if err != nil {
		return err
	}
	for _, event := range result.Events {
		for _, reader := range r.readers {
			_ = reader.Write(context.Background(), websocket.MessageText, event) // its own read will fail too
		}
	}
	if entering {
		c.player, r.readers = result.Player, append(r.readers, c.ws)
	}
	c.write(result.Reply)
	return nil
}

func (c *connection) write(frame []byte) {
	_ = c.ws.Write(context.Background(), websocket.MessageText, frame) // the next read will fail too
}

func (c *connection) close() {
	_ = c.ws.CloseNow()
	if r := c.room; r != nil {
		r.mu.Lock()
		defer r.mu.Unlock()
		r.readers = slices.DeleteFunc(r.readers, func(ws *websocket.Conn) bool { return ws == c.ws })
	}
}

// smallBuffers replaces net/http's two of 4 KiB, and keeps any input that came early.
type smallBuffers struct{ http.ResponseWriter }

func (w smallBuffers) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	conn, large, err := http.NewResponseController(w.ResponseWriter).Hijack()
	if err != nil {
		return nil, nil, err
	}
	in := bufio.NewReaderSize(large, 256)
	_, err = in.Peek(large.Reader.Buffered())
	return conn, bufio.NewReadWriter(in, bufio.NewWriterSize(conn, 1024)), err
}
