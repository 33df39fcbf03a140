package audience

import "errors"

// Why a vote is not counted.
var (
	ErrClosed      = errors.New("the ballot is closed")
	ErrAddressFull = errors.New("the address has cast its share of the votes")
)

// Ballot is one of the crowd's turns. The zero Ballot is none. After a pause or an
// outage the same Turn goes on with a new Deadline, and keeps its votes.
type Ballot struct {
	Turn     int
	Deadline int64 // 0 while the game is held
}

// box holds the votes that were cast on this node. A vote stays when its voter
// goes, so coming back on a new connection uses up another of the address's votes.
type box struct {
	Ballot
	closed     bool // for good, even if the clock is set back
	perAddress int

	choices   map[uint64]string // by connection
	byAddress map[string]int
	counts    map[string]int // by letter
}

// Follow moves on to the room's current ballot, and closes it at its deadline.
func (c *Count) Follow(ballot Ballot, now int64) {
	b := &c.box
	if ballot.Turn != b.Turn {
		*b = box{perAddress: b.perAddress}
	}
	if ballot != b.Ballot {
		b.Ballot, b.closed = ballot, false
		c.swaps.unread = ballot.Deadline != 0
	}
	if !b.closed && b.Deadline != 0 && now >= b.Deadline {
		b.closed = true
		c.swaps.urgent = c.watchers > 0 || c.HoldsVotes()
	}
}

// Cast counts a connection's vote, in place of its earlier one. An empty address has no limit.
func (c *Count) Cast(connection uint64, address, letter string) error {
	b := &c.box
	if b.closed || b.Deadline == 0 {
		return ErrClosed
	}
	if b.choices == nil {
		b.choices, b.byAddress, b.counts = map[uint64]string{}, map[string]int{}, map[string]int{}
	}
	switch earlier, voted := b.choices[connection]; {
	case voted:
		if b.counts[earlier]--; b.counts[earlier] == 0 {
			delete(b.counts, earlier)
		}
	case address != "" && b.perAddress > 0 && b.byAddress[address] >= b.perAddress:
		return ErrAddressFull
	default:
		b.byAddress[address]++
	}
	b.choices[connection] = letter
	b.counts[letter]++
	c.swaps.changed = true
	return nil
}

// HoldsVotes reports whether this node has votes in a ballot whose clock runs. It
// must then stay listed, even with no watchers left, or nobody would wait for them.
func (c *Count) HoldsVotes() bool { return len(c.box.counts) > 0 && c.box.Deadline != 0 }
