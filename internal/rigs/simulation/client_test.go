package simulation

import (
	"fmt"
	"time"

	"hangmand/internal/wire"
)

// party is some clients who mean to play together.
type party struct {
	quick   bool   // they find their rooms by quick match
	festive bool   // and ask for the party settings
	show    bool   // most of them watch, and vote
	code    string // else the first of them makes a room and tells the others
}

// client keeps to the protocol: it has one command unanswered at a time, and
// sends it again, under the same id, until it knows the outcome.
type client struct {
	*world
	name    string
	address string
	party   *party
	founder bool
	watcher bool
	display bool // a watcher that only shows the room

	mischief mischief // nil for one who behaves
	double   *client  // the second self of a turn hopper

	identities int
	token      string
	code       string // of the room where the token has, or had, a seat
	you        string
	pass       string // a watcher's
	view       wire.Room
	board      *wire.Board

	conn         *connection
	entered      bool
	pending      *wire.Command
	acknowledged *wire.Command // the latest
	repeatsLeft  int
	repeated     func() wire.Command
	dozesUntil   instant
	gone         bool
}

func (w *world) gatherParty() {
	p := &party{quick: w.percent(25), festive: w.percent(50)}
	for i := range 2 + w.IntN(4) {
		arrives := w.between(time.Second, 3*time.Second)
		if i > 1 && w.percent(40) {
			arrives = w.between(0, stormLasts)
		}
		c := w.addClient(p, arrives)
		c.founder = i == 0
		switch {
		case i < 2:
		case p.quick && w.percent(60):
			c.mischief = pick[mischief](w.dice, hopTurns, renameInALoop)
		default:
			c.watcher = w.percent(30)
		}
	}
}

func (w *world) addClient(p *party, arrivesIn time.Duration) *client {
	c := &client{world: w, name: fmt.Sprintf("c%d", len(w.clients)+1), party: p}
	c.address = c.name
	c.becomeStranger()
	w.clients = append(w.clients, c)
	w.after(arrivesIn, func() {
		c.connect()
		c.think()
	})
	return c
}

func (c *client) becomeStranger() {
	c.identities++
	c.token = fmt.Sprintf("TOKEN%016X%016X", c.Uint64(), c.Uint64())
	c.tokens[c.token] = c
	c.code, c.you, c.pending, c.acknowledged = "", "", nil, nil
}

func (c *client) nextID() int64 {
	c.lastID++
	return c.lastID
}

func (c *client) soon(do func()) { c.after(c.between(50*time.Millisecond, time.Second), do) }

func (c *client) connect() {
	if c.gone {
		return
	}
	entry, possible := c.entry()
	if !possible || len(c.running) == 0 {
		c.soon(c.connect)
		return
	}
	entry.ID, entry.Tallies = c.nextID(), true
	c.conn = c.dial(c, pick(c.dice, c.running...))
	c.conn.submit(entry)
}

func (c *client) entry() (cmd wire.Command, possible bool) {
	name := fmt.Sprintf("%s-%c", c.name, 'a'+c.identities%26)
	switch {
	case c.watcher:
		return wire.Command{Type: wire.Join, Room: c.party.code, Watch: true, Display: c.display, Pass: c.pass}, c.party.code != ""
	case c.you != "":
		return wire.Command{Type: wire.Resume, Room: c.code, Token: c.token}, true
	case c.party.quick:
		return wire.Command{Type: wire.Quick, Party: c.party.festive, Name: name, Token: c.token}, true
	case c.party.code == "":
		return wire.Command{Type: wire.Create, Name: name, Token: c.token, Settings: c.firstSettings()}, c.founder
	}
	return wire.Command{Type: wire.Join, Room: c.party.code, Name: name, Token: c.token}, true
}

// vanish drops the connection, which the hub may take a while to notice.
func (c *client) vanish(noticedIn, backIn time.Duration) {
	c.after(noticedIn, c.conn.end)
	c.conn, c.entered = nil, false
	c.after(backIn, c.connect)
}

func (c *client) quit() {
	c.gone = true
	if c.conn != nil {
		c.vanish(0, 0)
	}
}

// lose reconnects even after a final close, as its owner might by hand.
func (c *client) lose(conn *connection) {
	if conn == c.conn {
		c.conn, c.entered = nil, false
		c.soon(c.connect)
	}
}

func (c *client) hear(conn *connection, m *wire.Message) {
	if conn != c.conn {
		return
	}
	if m.Board != nil || m.Room != nil || m.Event.Kind == wire.Started {
		c.board = m.Board
	}
	switch {
	case m.Type == wire.TypeTally:
	case m.Type == wire.TypeEvent:
		c.view.Apply(m.Patch, m.Merge)
	case m.Type == wire.TypeSync:
		c.view, c.pass = *m.Room, m.Pass
	case m.Type == wire.TypeWelcome:
		c.view, c.entered, c.code, c.you, c.pass = *m.Room, true, m.Room.Code, m.You, m.Pass
		if c.party.code == "" {
			c.party.code = c.code
		}
		c.sendPending()
	case !c.entered:
		c.turnedAway(m)
	default:
		c.answered(m)
	}
}

func (c *client) turnedAway(m *wire.Message) {
	backIn := c.between(50*time.Millisecond, time.Second)
	switch {
	case m.Code == wire.Unavailable:
	case m.Code == wire.BadToken && m.Reason == "": // the seat is gone, but the token may join again
		c.you, c.pending, c.acknowledged = "", nil, nil
	case m.Code == wire.RoomNotFound:
		c.party.code = ""
		c.becomeStranger()
	default:
		backIn *= 8
		c.becomeStranger()
	}
	c.vanish(0, backIn)
}

func (c *client) answered(m *wire.Message) {
	cmd, conn := c.pending, c.conn
	if cmd == nil {
		return // a reply to nothing, which the checker will report
	}
	if m.Code == wire.Unavailable {
		c.soon(func() {
			if c.conn == conn {
				c.sendPending()
			}
		})
		return
	}
	c.pending = nil
	switch {
	case m.Type != wire.TypeOK:
	case cmd.Type == wire.Leave:
		c.becomeStranger()
		c.vanish(0, c.between(0, 5*time.Second))
	case cmd.Type.Class() == wire.Acting:
		c.acknowledged = cmd
	}
	if c.repeatsLeft > 0 && c.entered && c.act == storm {
		c.repeatsLeft--
		c.issue(c.repeated())
	}
}

// issue numbers a command, unless it is an old one, and sends it.
func (c *client) issue(cmd wire.Command) {
	if cmd.ID == 0 {
		cmd.ID = c.nextID()
	}
	c.pending = &cmd
	c.sendPending()
	if c.act == storm && c.repeatsLeft == 0 && c.percent(4) {
		// Too soon to hear the reply, and perhaps too soon for the command to arrive.
		c.vanish(c.between(0, 60*time.Millisecond), c.between(0, 300*time.Millisecond))
	}
}

func (c *client) sendPending() {
	if c.pending != nil {
		c.conn.submit(*c.pending)
	}
}
