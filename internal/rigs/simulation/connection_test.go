package simulation

import (
	"cmp"
	"fmt"
	"time"

	"hangmand/internal/hub"
	"hangmand/internal/limit"
	"hangmand/internal/wire"
)

// connection stands in for a socket. It is the hub's Peer, and records all that
// passes at the hub's end, whether or not the client lives to hear it.
type connection struct {
	world  *world
	name   string
	node   *node
	client *client

	commands chan wire.Command
	upward   lane
	downward lane

	open      span
	seated    span // from the welcome, as a player or a watcher
	room      *roomHistory
	player    string
	token     string
	exchanges []*exchange
	answered  int
	frames    []frame
	closeCode wire.CloseCode
}

// exchange is a command with its reply.
type exchange struct {
	span
	command wire.Command
	reply   *wire.Message // nil if none was sent
}

// frame is one message from the hub.
type frame struct {
	*wire.Message
	at      instant
	text    string
	answers *exchange // nil for an event, a sync or a tally
}

// lane is one direction of a connection: slow by turns, but in order.
type lane struct{ busyUntil instant }

func (l *lane) carry(s *scheduler, arrive func()) {
	l.busyUntil = max(l.busyUntil+1, s.now()+s.between(time.Millisecond, 30*time.Millisecond))
	s.after(l.busyUntil-s.now(), arrive)
}

func (w *world) dial(c *client, n *node) *connection {
	conn := &connection{
		world:    w,
		name:     fmt.Sprintf("%s/%s/%d", c.name, n.name, len(w.connections)),
		node:     n,
		client:   c,
		commands: make(chan wire.Command, 1), // a client waits for each reply
		open:     span{w.now(), never},
		seated:   span{never, never},
	}
	w.connections = append(w.connections, conn)
	session := n.hub.Connect(conn)
	go func() {
		defer session.Close()
		for cmd := range conn.commands {
			_ = session.Handle(cmd) // a refusal has gone to Reply
		}
	}()
	return conn
}

func (c *connection) ended() bool { return c.open.to != never }

func (c *connection) submit(cmd wire.Command) {
	w := c.world
	c.upward.carry(w.scheduler, func() {
		if !c.ended() {
			c.exchanges = append(c.exchanges, &exchange{span: span{w.now(), never}, command: cmd})
			c.token = cmp.Or(cmd.Token, c.token)
			w.note("%s > %s", c.name, lazyJSON{cmd})
			c.commands <- cmd
		}
	})
}

// Send implements hub.Peer.
func (c *connection) Send(data []byte) {
	w := c.world
	w.post(c.name, func() {
		if !c.ended() {
			message := c.record(string(data))
			c.downward.carry(w.scheduler, func() { c.client.hear(c, message) })
		}
	})
}

func (c *connection) record(text string) *wire.Message {
	w := c.world
	f := frame{Message: w.parse(text), at: w.now(), text: text}
	w.note("%s < %s", c.name, text)
	if f.Type != wire.TypeEvent && f.Type != wire.TypeSync && f.Type != wire.TypeTally && c.answered < len(c.exchanges) {
		f.answers = c.exchanges[c.answered]
		f.answers.reply, f.answers.to = f.Message, f.at
		c.answered++
	}
	switch {
	case f.Type == wire.TypeWelcome:
		c.seated.from, c.room, c.player = f.at, w.room(f.Room.Code), f.You
	case f.Type == wire.TypeOK && f.answers != nil && f.answers.command.Type == wire.Leave:
		c.seated.to = f.at
	}
	c.frames = append(c.frames, f)
	return f.Message
}

// Close implements hub.Peer.
func (c *connection) Close(code wire.CloseCode) {
	c.world.post(c.name, func() {
		if !c.ended() {
			c.closeCode = code
			c.end()
		}
	})
}

// Reply implements hub.Peer.
func (c *connection) Reply(reply hub.Reply) { c.Send(reply.Encode()) }

// Account implements hub.Peer.
func (*connection) Account() hub.Account { return &limit.Storage{} }

// Address implements hub.Peer.
func (c *connection) Address() string { return c.client.address }

// Spend and Debt implement hub.Peer. Work takes no time on a fake clock.
func (*connection) Spend(time.Duration) {}
func (*connection) Debt() time.Duration { return 0 }

// MayCreateRoom implements hub.Peer.
func (*connection) MayCreateRoom() *wire.Error { return nil }

// end closes the hub's end, which the client learns after the frames under way.
func (c *connection) end() {
	if c.ended() {
		return
	}
	w := c.world
	w.note("%s ends with code %d", c.name, c.closeCode)
	c.open.to, c.seated.to = w.now(), min(c.seated.to, w.now())
	close(c.commands)
	c.downward.carry(w.scheduler, func() { c.client.lose(c) })
}
