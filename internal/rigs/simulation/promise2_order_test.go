package simulation

import (
	"reflect"
	"slices"

	"hangmand/internal/wire"
)

// ringAtLeast is how far back the protocol says that events can be replayed.
const ringAtLeast = 100

// position is where a connection stood in its room's history from some instant.
// After a rewind, several stored events may be alike in all that a client sees.
type position struct {
	at     instant
	events []*event
}

// checkOrder: every client sees the same events in the same order, or a sync.
func (k *checker) checkOrder() {
	for _, r := range k.rooms {
		for _, c := range r.commits {
			if !sameRoom(c.latest.view, *c.view) {
				k.fail(wrongSnapshot, c.stored, "the patches of %s give %s, not %s", r.code, lazyJSON{c.latest.view}, lazyJSON{c.view})
			}
		}
	}
	for _, c := range k.connections {
		if path, whole := k.follow(c); whole {
			k.checkConvergence(c, path)
		}
	}
}

// follow traces a connection through the stored events, unless it strays from them.
func (k *checker) follow(c *connection) (path []position, whole bool) {
	var here []*event
	for _, f := range c.frames {
		switch f.Type {
		case wire.TypeWelcome, wire.TypeSync:
			if f.Type == wire.TypeSync && here != nil {
				k.checkSyncNeeded(c, f, here[0].Seq)
			}
			if here = c.room.storedBy(f, func(e *event) bool { return showsSnapshot(e, f.Message) }); here == nil {
				k.fail(wrongSnapshot, f.at, "%s got a room that was never stored: %s", c.name, f.text)
				return nil, false
			}
		case wire.TypeEvent:
			if here != nil {
				here = c.room.storedBy(f, func(e *event) bool { return e.text == f.text && slices.Contains(here, e.previous) })
			}
			if here == nil {
				k.fail(outOfOrder, f.at, "%s got an event that is not the next stored one: %s", c.name, f.text)
				return nil, false
			}
		case wire.TypeTally:
			continue
		default:
			k.checkReplyOrder(c, f, here)
			continue
		}
		path = append(path, position{f.at, here})
	}
	return path, true
}

func (k *checker) checkReplyOrder(c *connection, f frame, here []*event) {
	switch {
	case f.answers == nil || f.answers.command.ID != f.ID:
		k.fail(outOfOrder, f.at, "%s got a reply to nothing: %s", c.name, f.text)
	case f.Type == wire.TypeOK && f.answers.command.Type.Class() == wire.Acting && c.seated.to > f.at && (here == nil || here[0].Seq != f.Seq):
		k.fail(outOfOrder, f.at, "%s got an ok that does not follow its events: %s", c.name, f.text)
	}
}

// storedBy returns the matching events, of a frame's seq, that were stored before it was sent.
func (r *roomHistory) storedBy(f frame, matches func(*event) bool) (found []*event) {
	for _, e := range r.events[f.Seq] {
		if e.commit.stored <= f.at && matches(e) {
			found = append(found, e)
		}
	}
	return found
}

func showsSnapshot(e *event, snapshot *wire.Message) bool {
	if !sameRoom(e.view, *snapshot.Room) || e.Seq > 0 && len(snapshot.Recent) == 0 {
		return false
	}
	for _, recent := range slices.Backward(snapshot.Recent) {
		if e == nil || !reflect.DeepEqual(recent, e.Event) {
			return false
		}
		e = e.previous
	}
	return true
}

// sameRoom overlooks the count of watchers, which may lag, and the difference
// between an empty section and none, which is not sent.
func sameRoom(a, b wire.Room) bool {
	a.Watchers = b.Watchers
	if len(a.Progress)+len(b.Progress) == 0 {
		a.Progress = b.Progress
	}
	return reflect.DeepEqual(a, b)
}

func (k *checker) checkSyncNeeded(c *connection, sync frame, seen int64) {
	// A room that seemed deserted has trimmed its ring.
	trimmed := slices.ContainsFunc(c.room.commits, func(stored *commit) bool {
		return stored.state.Deserted() && stored.latest.Seq > seen && stored.stored <= sync.at
	})
	if sync.Seq-seen < ringAtLeast && !trimmed && !k.rewound(span{c.open.from - convergeWithin, sync.at}) {
		k.fail(needlessSync, sync.at, "%s got a sync from seq %d to %d", c.name, seen, sync.Seq)
	}
}

// checkConvergence wants no client left behind, whether or not anybody moves.
func (k *checker) checkConvergence(c *connection, path []position) {
	for window := range k.eachSecond(convergeWithin) {
		if !c.seated.covers(window) || !k.steady(c.node, window) {
			continue
		}
		for len(path) > 1 && path[1].at <= window.to {
			path = path[1:]
		}
		due := c.room.headAt(window.from)
		current := func(e *event) bool { return e.commit.standsAt(window.to) && e.Seq >= due.latest.Seq }
		if due == nil || !slices.ContainsFunc(path[0].events, current) {
			k.fail(notConverged, window.to, "%s is still at seq %d of %s", c.name, path[0].events[0].Seq, c.room.code)
		}
	}
}
