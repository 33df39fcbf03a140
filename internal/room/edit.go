package room

import (
	"encoding/binary"
	"fmt"
	"io"

	"hangmand/internal/wire"
)

// edit is a private copy of a room that one input works on. A refusal simply
// drops it, so a rule may refuse at any point and nothing has changed.
type edit struct {
	table
	env     Env
	from    *State
	shown   *wire.Room // the view as of the latest update; nil before the first
	updates []wire.Update
	list    []wire.Entry // see Change.List
}

func (s *State) edit(env Env) *edit {
	return &edit{table: s.table.clone(), env: env, from: s}
}

// emit publishes all that has changed since the last event. Whatever alters the
// view must be followed by a call.
func (e *edit) emit(event wire.Event) {
	e.settle()
	if e.shown == nil {
		e.shown = e.from.View()
	}
	view := e.view()
	patch, merge := wire.Diff(e.shown, view)
	if e.WatchersMoved {
		patch.Watchers, e.WatchersMoved = new(view.Watchers), false
	}
	e.Seq++
	e.shown = view
	e.updates = append(e.updates, wire.Update{Seq: e.Seq, Event: event, Patch: patch, Merge: merge})
}

// settle makes the room playable again, whatever just happened to it. It looks
// at how things are, not at how they came about, so no order of joins, leaves,
// drops and timeouts can leave the room waiting for somebody who is not there.
func (e *edit) settle() {
	e.settleHost()
	if e.inRound() {
		e.mode().settle(e)
	}
	e.settleClocks()
}

func (e *edit) commit() Change {
	if e.inRound() {
		e.mode().followUp(e)
	}
	return Change{State: &State{e.table}, Updates: e.updates, List: e.list}
}

func (env Env) randomBytes(n int) []byte {
	random := make([]byte, n)
	if _, err := io.ReadFull(env.Random, random); err != nil {
		panic(fmt.Errorf("room: Env.Random failed: %w", err))
	}
	return random
}

func (env Env) randomSeed() uint64 { return binary.LittleEndian.Uint64(env.randomBytes(8)) }
