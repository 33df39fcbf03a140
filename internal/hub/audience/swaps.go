package audience

import (
	"encoding/json"
	"time"
)

const (
	// TallyLifetime is how long the store keeps a room's tallies after the last change.
	TallyLifetime = time.Hour

	// The time between swaps: while counts are moving, and while they only might.
	busyGap = 250
	idleGap = 1000
)

// tally is what a node tells the others. It holds sums, never changes, so a lost
// or repeated tally does no harm.
type tally struct {
	Watchers int            `json:"w"`
	Turn     int            `json:"t,omitzero"`
	Counts   map[string]int `json:"c,omitempty"`
	Closed   int64          `json:"x,omitzero"` // the deadline at which Counts became final
}

// swaps paces a node's visits to the store. Only one is under way at a time.
type swaps struct {
	changed  bool // the own tally, since the latest swap began
	unread   bool // since the ballot's clock started; a node that left in a pause may have noted votes
	urgent   bool // the ballot has closed, and somebody is waiting for this count
	writes   bool // the node has had something to say
	underWay bool
	beganAt  int64
}

// NextSwap is when to call BeginSwap, or 0 for never. alone says that no other
// node serves the room.
//
// Every listed node swaps as the ballot closes. The last of them to reach the
// store gets all the final counts back, so it can play the letter at once.
func (c *Count) NextSwap(listed Nodes, alone bool) int64 {
	s := &c.swaps
	_, here := listed[c.node]
	elsewhere := len(listed) > 1 || len(listed) == 1 && !here
	switch {
	case s.underWay:
		return 0
	case s.urgent && !alone:
		return max(s.beganAt, 1)
	case s.changed, s.unread, elsewhere && c.box.Deadline != 0:
		return s.beganAt + busyGap
	case elsewhere, here && !alone: // writing again makes up for a tally that the store has lost
		return s.beganAt + idleGap
	}
	return 0
}

// BeginSwap returns this node's tally, which is empty if it has never had a watcher.
func (c *Count) BeginSwap(now int64) []byte {
	c.swaps = swaps{writes: c.swaps.writes || c.swaps.changed, underWay: true, beganAt: now}
	if !c.swaps.writes {
		return nil
	}
	own := tally{Watchers: c.watchers, Turn: c.box.Turn, Counts: c.box.counts}
	if c.box.closed {
		own.Closed = c.box.Deadline
	}
	data, _ := json.Marshal(own) // strings and numbers always encode
	return data
}

// EndSwap takes in the store's answer. A tally that is missing or unreadable
// leaves that node's last one standing.
func (c *Count) EndSwap(others map[string][]byte, failure error) {
	c.swaps.underWay = false
	if failure != nil {
		c.swaps.changed = c.swaps.changed || c.swaps.writes
		c.swaps.unread = c.box.Deadline != 0
		return
	}
	for node, data := range others {
		var other tally
		if json.Unmarshal(data, &other) != nil {
			continue
		}
		if c.others == nil {
			c.others = map[string]tally{}
		}
		c.others[node] = other
	}
}
