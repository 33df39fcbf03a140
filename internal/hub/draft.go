package hub

import (
	"hangmand/internal/room"
	"hangmand/internal/store"
	"hangmand/internal/wire"
)

// request is one command on its way through a room. Its session waits for the
// result, so a room never has more requests than connections.
type request struct {
	cmd    wire.Command
	member *member
	done   chan<- *result // has room for the one result; nil once that is sent

	sighting sighting // an arriving watcher's
}

// finish lets the session go on. Only the first call counts: after a panic, the room
// cannot tell which requests it has answered.
func (req *request) finish(res *result) {
	if done := req.done; done != nil {
		req.done = nil
		done <- res
	}
}

// result is what became of a request.
type result struct {
	refusal *wire.Error
	state   *room.State // the room just after the command
	env     room.Env    // what the rules saw then
	player  string      // the seat that an entry took
	events  int         // how many of the draft's events come before the reply
	left    bool        // the member is no longer in the room, at its own wish

	pass       heldPass // an admitted watcher's
	sharedPass bool     // they came with an older release's
}

// draft is the room as it will be if the store accepts the commit.
type draft struct {
	state      *room.State
	env        room.Env
	events     []store.Event
	ownEvents  int    // how many of them, at the front, no request has caused
	words      []byte // a new own list, encoded
	pages      []store.Page
	clearPages bool
	results    []result // one for each request, in their order
}

func (d *draft) add(change room.Change) {
	d.state = change.State
	for i := range change.Updates {
		update := &change.Updates[i]
		d.events = append(d.events, store.Event{Seq: update.Seq, Frame: wire.EncodeUpdate(update)})
	}
	d.addResults(change)
	if change.List != nil {
		d.env.List, d.words = change.List, encodeList(change.List)
	}
}
