package simulation

import (
	"fmt"

	"hangmand/internal/wire"
)

// mischief is a way to spoil a room with documented commands. It reports whether
// it has given the client something to do just now.
type mischief func(*client) bool

// hopTurns waits for its turn and brings in a second self. Then it leaves, in the
// hope that the turn passes to the newcomer, or that the newcomer may buzz in.
func hopTurns(c *client) bool {
	seat := c.seat()
	switch {
	case c.double != nil && c.double.entered:
		c.double, c.mischief = nil, nil
		c.issue(wire.Command{Type: wire.Leave})
		c.gone = true
	case c.double == nil && seat.Awaited() != "":
		c.double = c.addClient(&party{code: c.code}, 0)
		c.double.address, c.double.mischief = c.address, hopTurns
	case c.view.May(c.you, wire.Solve) && seat.Awaited() == "":
		c.issue(c.generator.Move(seat, wire.Solve))
	}
	return true
}

// renameInALoop makes the room send its list of players over and over.
func renameInALoop(c *client) bool {
	if !c.percent(15) {
		return false
	}
	c.repeat(50, func() wire.Command {
		id := c.nextID()
		return wire.Command{Type: wire.Rename, ID: id, Name: fmt.Sprint("alias ", id)}
	})
	return true
}
