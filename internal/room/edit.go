package room

import (
	"encoding/binary"
	"fmt"
	"io"

	"hangmand/internal/wire"
)

// edit is a private copy of a room that one input works on. A refusal simply
// drops it, so a rule may refuse at any point and nothing has changed.
//
// A rule changes the edit and returns the event that says what happened. Only
// the inputs (Apply, Enter, Attend and Tick) turn events into updates, by
// calling conclude after each rule and finish at the end.
type edit struct {
	*table // that of change.State
	env    Env
	from   *State
	change Change // so far
}

// noEvent is what a rule returns when it changed nothing that anyone can see.
var noEvent wire.Event

func (s *State) edit(env Env) *edit {
	next := &State{table: s.table.clone(), shown: s.shown}
	return &edit{table: &next.table, env: env, from: s, change: Change{State: next}}
}

// conclude follows a rule: the room is made playable again, and the rule's event
// goes out with all that has changed.
func (e *edit) conclude(event wire.Event) {
	if event.Kind != "" {
		e.repair()
		e.emit(event)
	}
}

// repair looks at how things are, not at how they came about. So no order of
// joins, leaves, drops and timeouts can leave the room waiting for somebody who
// is not there.
func (e *edit) repair() {
	e.repairAudience()
	e.repairGroup()
	e.repairHost()
	e.repairTeams()
	switch {
	case e.inLastCall():
		e.noteAttendance()
		e.repairLastCall()
	case e.inRound():
		e.noteAttendance()
		e.mode().repair(e)
		e.repairChosenWord()
	}
	e.repairClocks()
}

// emit numbers an event, and pairs it with what changed in the view.
func (e *edit) emit(event wire.Event) {
	next := e.change.State
	if next.shown == nil {
		next.shown = e.from.View()
	}
	e.takeWatcherCounts()
	view := e.view(next.shown)
	patch, merge := wire.Diff(next.shown, view)
	if e.WatchersMoved {
		patch.Watchers, e.WatchersMoved = new(view.Watchers), false
	}
	e.Seq++
	if event.Kind == wire.Chatted {
		e.Chat = e.Chat.with(e.Seq, event)
	}
	next.shown = view
	e.change.Updates = append(e.change.Updates, wire.Update{Seq: e.Seq, Event: event, Patch: patch, Merge: merge})
}

func (e *edit) finish() Change {
	if e.inRound() {
		e.conclude(e.mode().followUp(e))
	}
	return e.change
}

func (env Env) randomBytes(n int) []byte {
	random := make([]byte, n)
	if _, err := io.ReadFull(env.Random, random); err != nil {
		panic(fmt.Errorf("room: Env.Random failed: %w", err))
	}
	return random
}

func (env Env) randomSeed() uint64 { return binary.LittleEndian.Uint64(env.randomBytes(8)) }
