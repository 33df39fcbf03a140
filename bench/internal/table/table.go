// Package table gives the rival servers hangmand's own rules and messages, in
// memory, so that all three do the same work for a guess and send the same
// bytes. It leaves out what no workload needs: clocks, presence and resuming.
package table

import (
	"crypto/rand"
	"encoding/json"
	"time"

	"hangmand/internal/dict"
	"hangmand/internal/library"
	"hangmand/internal/room"
	"hangmand/internal/wire"
)

var words = library.New(dict.Builtin())

// link stands for every connection, since none ever takes over from another.
var link = room.Link{Node: rand.Text()[:8], Conn: 1}

// Table is one room. It is not safe for concurrent use.
type Table struct{ state *room.State }

// Result is what a command did.
type Result struct {
	Player string   // the seat that an entry took
	Events [][]byte // for everyone who was in the room
	Reply  []byte   // for the sender
}

// Open makes the empty room that a create command asks for.
func Open(cmd wire.Command) (*Table, error) {
	change, refusal := room.New(rand.Text()[:8], cmd.Settings, env())
	if refusal != nil {
		return nil, refusal
	}
	return &Table{change.State}, nil
}

// Code names the room.
func (t *Table) Code() string { return t.state.Code() }

// Encode returns the room as hangmand would store it.
func (t *Table) Encode() []byte { return t.state.Encode() }

// Enter seats a player or admits a watcher.
func (t *Table) Enter(cmd wire.Command) (Result, error) {
	var result Result
	if !cmd.Watch {
		cmd.Token = rand.Text()
		change, refusal := t.state.Enter(room.Entry{Kind: cmd.Type, Name: cmd.Name, Token: cmd.Token, Link: link}, env())
		if refusal != nil {
			return result, refusal
		}
		result = t.adopt(change)
	}
	result.Reply = wire.EncodeWelcome(cmd.ID, result.Player, cmd.Token, wire.Snapshot{
		Seq: t.state.Seq(), Now: time.Now().UnixMilli(), Room: t.state.View(), Recent: []json.RawMessage{},
	})
	return result, nil
}

// Act carries out a player's command.
func (t *Table) Act(player string, cmd wire.Command) (Result, error) {
	change, refusal := t.state.Apply(player, link, cmd, env())
	if refusal != nil {
		return Result{}, refusal
	}
	result := t.adopt(change)
	result.Reply = wire.EncodeOK(cmd.ID, t.state.Seq(), nil)
	return result, nil
}

func (t *Table) adopt(change room.Change) Result {
	t.state = change.State
	result := Result{Player: change.Player}
	for i := range change.Updates {
		result.Events = append(result.Events, wire.EncodeUpdate(&change.Updates[i]))
	}
	return result
}

func env() room.Env {
	return room.Env{Now: time.Now().UnixMilli(), Random: rand.Reader, Words: words}
}
