package audience

import (
	"errors"
	"maps"
)

// Why a vote is not counted.
var (
	ErrClosed      = errors.New("the ballot is closed")
	ErrAddressFull = errors.New("the address has cast its share of the votes")
)

// Limits are how many voters one address may have in a ballot, on one node. 0 is any number.
type Limits struct {
	PerAddress int
	// Sockets is how many connections an address may have. It is the limit for the
	// owner's network, where a whole hall may share one address.
	Sockets int
}

// Ballot is one of the audience's turns. The zero Ballot is none. After a pause or an
// outage the same Turn goes on with a new Deadline, and keeps its votes.
type Ballot struct {
	Turn     int
	Deadline int64 // 0 while the game is held
}

// Voter is a watcher who votes.
type Voter struct {
	ID              uint64 // the same after a reload, and on every node
	Address         string // empty for no limit
	OnOwnersNetwork bool
}

// noLetter is the choice of a voter who was refused.
const noLetter = ""

// choice is a voter's latest vote.
type choice struct {
	letter string
	at     int64 // when it was cast; 0 for noLetter, so that any counted vote replaces it
}

// replaces reports whether c is the later of two votes. The letter breaks a tie, so
// that all nodes agree.
func (c choice) replaces(other choice) bool {
	return c.at > other.at || c.at == other.at && c.letter > other.letter
}

// box holds a ballot's votes from all nodes. It keeps them by voter, not as sums,
// because a watcher who reloads may vote again on another node. A vote stays when
// its voter goes, or its node dies.
type box struct {
	Ballot
	closed bool // for good, even if the clock is set back

	choices map[uint64]choice // by voter
	counts  map[string]int    // of the choices, by letter

	// Of those who voted on this node:
	own              map[uint64]struct{}
	counted, refused map[string]int // by address
}

// Follow moves on to the room's current ballot, and closes it at its deadline.
func (c *Counter) Follow(ballot Ballot, now int64) {
	b := &c.box
	if ballot != b.Ballot {
		if ballot.Turn != b.Turn {
			*b = box{Ballot: ballot}
			for _, other := range c.others { // they may have begun this ballot sooner
				b.merge(other)
			}
		}
		b.Ballot, b.closed = ballot, false
		c.swaps.unread = ballot.Deadline != 0
	}
	if !b.closed && b.Deadline != 0 && now >= b.Deadline {
		b.closed = true
		c.swaps.urgent = c.watchers+c.displays > 0 || c.HoldsVotes()
	}
}

// Cast counts a vote, in place of the voter's earlier one.
func (c *Counter) Cast(voter Voter, letter string, now int64) error {
	b := &c.box
	if b.closed || b.Deadline == 0 {
		return ErrClosed
	}
	if b.own == nil {
		b.own, b.counted, b.refused = map[uint64]struct{}{}, map[string]int{}, map[string]int{}
	}
	earlier, known := b.choices[voter.ID]
	if earlier.letter == noLetter {
		if !c.hasShareLeft(voter) {
			// Refusals are limited too, since each takes space in the tally.
			if !known && below(b.refused[voter.Address], c.limits.Sockets) {
				b.refused[voter.Address]++
				c.recordOwn(voter.ID, choice{letter: noLetter})
			}
			return ErrAddressFull
		}
		b.counted[voter.Address]++
	}
	c.recordOwn(voter.ID, choice{letter, max(now, earlier.at+1)})
	return nil
}

func (c *Counter) hasShareLeft(voter Voter) bool {
	limit := c.limits.PerAddress
	if voter.OnOwnersNetwork {
		limit = c.limits.Sockets
	}
	return voter.Address == "" || below(c.box.counted[voter.Address], limit)
}

func below(n, limit int) bool { return limit == 0 || n < limit }

func (c *Counter) recordOwn(voter uint64, latest choice) {
	c.box.record(voter, latest)
	c.box.own[voter], c.swaps.changed = struct{}{}, true
}

// record keeps a voter's choice, unless the box has a later one.
func (b *box) record(voter uint64, latest choice) {
	if b.choices == nil {
		b.choices, b.counts = map[uint64]choice{}, map[string]int{}
	}
	if earlier, known := b.choices[voter]; known {
		if !latest.replaces(earlier) {
			return
		}
		if b.counts[earlier.letter]--; b.counts[earlier.letter] == 0 {
			delete(b.counts, earlier.letter)
		}
	}
	b.choices[voter] = latest
	b.counts[latest.letter]++
}

// Votes returns the ballot's votes on all nodes by letter, and how many voters
// were refused with ErrAddressFull.
func (c *Counter) Votes() (byLetter map[string]int, refused int) {
	byLetter = maps.Clone(c.box.counts)
	delete(byLetter, noLetter)
	return byLetter, c.box.counts[noLetter]
}

// VoteOf returns the letter that counts for a voter, or "" if none is known here.
func (c *Counter) VoteOf(voter uint64) string { return c.box.choices[voter].letter }

// HoldsVotes reports whether this node has taken votes in a ballot whose clock runs. It
// must then stay listed, even with no watchers left, or nobody would wait for them.
func (c *Counter) HoldsVotes() bool { return len(c.box.own) > 0 && c.box.Deadline != 0 }
