package audience

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"time"
)

const (
	// TallyLifetime is how long the store keeps a room's tallies after the last change.
	TallyLifetime = time.Hour

	// The milliseconds between swaps: while tallies are changing, and while they only might.
	busyGap = 250
	idleGap = 1000

	// voteSize is the bytes of one vote in a tally: the voter's id, then the time.
	voteSize = 8 + 8
)

// tally is what a node tells the others. It holds all that the node has counted,
// never just a change, so a lost or repeated tally does no harm.
type tally struct {
	Watchers int `json:"w"`
	Displays int `json:"d,omitzero"`
	Turn     int `json:"t,omitzero"`
	// Votes are by letter. They are packed, since thousands are sent four times a second.
	Votes  map[string][]byte `json:"v,omitempty"`
	Closed int64             `json:"x,omitzero"` // the deadline at which Votes became final

	encoded []byte // as the store gave it
}

// swaps paces a node's visits to the store. Only one is under way at a time.
type swaps struct {
	changed  bool // this node's tally has changed since the latest swap began
	unread   bool // no swap has begun since the ballot's clock started, so earlier votes may be unknown
	urgent   bool // the ballot has closed, and other nodes are waiting for this one's final tally
	hasTally bool // a node that never had a watcher or a display only reads
	underWay bool
	beganAt  int64
}

// NextSwap is when to call BeginSwap, or 0 for never. alone says that no other
// node serves the room.
//
// Every listed node swaps as the ballot closes. The last of them to reach the
// store gets all the final tallies back, so it can play the letter at once.
func (c *Counter) NextSwap(listed Nodes, alone bool) int64 {
	s := &c.swaps
	_, here := listed[c.node]
	elsewhere := len(listed) > 1 || len(listed) == 1 && !here
	switch {
	case s.underWay:
		return 0
	case s.urgent && !alone:
		return max(s.beganAt, 1) // a time that has passed
	case s.changed, s.unread, elsewhere && c.box.Deadline != 0:
		return s.beganAt + busyGap
	case elsewhere, here && !alone: // writing again makes up for a tally that the store has lost
		return s.beganAt + idleGap
	}
	return 0
}

// BeginSwap returns this node's tally, encoded, or nil if it has none.
func (c *Counter) BeginSwap(now int64) []byte {
	c.swaps = swaps{hasTally: c.swaps.hasTally || c.swaps.changed, underWay: true, beganAt: now}
	if !c.swaps.hasTally {
		return nil
	}
	own := tally{Watchers: c.watchers, Displays: c.displays, Turn: c.box.Turn, Votes: c.box.packOwnVotes()}
	if c.box.closed {
		own.Closed = c.box.Deadline
	}
	data, _ := json.Marshal(own) // strings, bytes and numbers always encode
	return data
}

// EndSwap takes in the store's answer. A tally that is missing or unreadable
// leaves that node's last one standing.
func (c *Counter) EndSwap(others map[string][]byte, failure error) {
	c.swaps.underWay = false
	if failure != nil {
		c.swaps.changed = c.swaps.changed || c.swaps.hasTally
		c.swaps.unread = c.box.Deadline != 0
		return
	}
	for node, data := range others {
		other := tally{encoded: data}
		if bytes.Equal(data, c.others[node].encoded) || json.Unmarshal(data, &other) != nil {
			continue
		}
		if c.others == nil {
			c.others = map[string]tally{}
		}
		c.others[node] = other
		c.box.merge(other)
	}
}

func (b *box) packOwnVotes() map[string][]byte {
	packed := map[string][]byte{}
	for voter := range b.own {
		vote := b.choices[voter]
		withVoter := binary.BigEndian.AppendUint64(packed[vote.letter], voter)
		packed[vote.letter] = binary.BigEndian.AppendUint64(withVoter, uint64(vote.at))
	}
	return packed
}

// merge takes in another node's votes, if they are for this ballot.
func (b *box) merge(other tally) {
	if other.Turn != b.Turn {
		return
	}
	for letter, packed := range other.Votes {
		for ; len(packed) >= voteSize; packed = packed[voteSize:] {
			voter, at := binary.BigEndian.Uint64(packed), binary.BigEndian.Uint64(packed[8:])
			b.record(voter, choice{letter, int64(at)})
		}
	}
}
