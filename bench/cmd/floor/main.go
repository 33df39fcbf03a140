// Command floor is the least that a server on coder/websocket can spend on a
// guess. It stores nothing, and has no queues, heartbeats, limits or metrics:
// the goroutine that reads a command writes its event to each socket in turn,
// so one slow reader would stall its room.
package main

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"flag"
	"log"
	"net"
	"net/http"
	"slices"
	"sync"

	"github.com/coder/websocket"

	"hangmand/bench/internal/minimal"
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
	game    minimal.Game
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
		switch {
		case err != nil:
		case c.room == nil:
			err = s.enter(c, cmd)
		default:
			err = c.act(cmd)
		}
		if err != nil {
			return
		}
	}
}

func (s *server) enter(c *connection, cmd minimal.Command) error {
	if cmd.Type == "create" {
		s.rooms.LoadOrStore(cmd.Room, &room{})
	}
	found, ok := s.rooms.Load(cmd.Room)
	if !ok {
		return errors.New("there is no such room")
	}
	r := found.(*room)
	r.mu.Lock()
	defer r.mu.Unlock()
	result := r.game.Enter(cmd)
	c.room, c.player = r, result.Player
	c.deliver(result)
	r.readers = append(r.readers, c.ws)
	return nil
}

func (c *connection) read() (cmd minimal.Command, _ error) {
	_, reader, err := c.ws.Reader(context.Background())
	if err != nil {
		return cmd, err
	}
	c.inbound.Reset()
	if _, err := c.inbound.ReadFrom(reader); err != nil {
		return cmd, err
	}
	err = json.Unmarshal(c.inbound.Bytes(), &cmd)
	return cmd, err
}

func (c *connection) act(cmd minimal.Command) error {
	c.room.mu.Lock()
	defer c.room.mu.Unlock()
	result, err := c.room.game.Act(c.player, cmd)
	if err == nil {
		c.deliver(result)
	}
	return err
}

// deliver ignores a failed write, since that socket's next read will fail too.
func (c *connection) deliver(result minimal.Result) {
	if result.Event != nil {
		for _, reader := range c.room.readers {
			_ = reader.Write(context.Background(), websocket.MessageText, result.Event)
		}
	}
	_ = c.ws.Write(context.Background(), websocket.MessageText, result.Reply)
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
