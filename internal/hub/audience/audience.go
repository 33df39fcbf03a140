// Package audience counts a room's watchers and their votes, outside the room's
// state. Each node counts its own, and swaps tallies with the other nodes through
// the store, so a crowd of any size costs a room no commits.
//
// It does no I/O and reads no clock. Its caller passes the time in Unix
// milliseconds, and carries the tallies. Nothing here is safe for concurrent use.
package audience

import "maps"

// Nodes are those that have watchers in a room, each with the count that was last
// stored. The room's state lists them, and is exact only about who is listed.
type Nodes = map[string]int

// Count is what one node knows of one room's audience.
type Count struct {
	node     string
	watchers int
	box      box
	others   map[string]tally // the latest from each node
	swaps    swaps
}

// NewCount starts a node's count. One address may cast votesPerAddress votes in
// a ballot on this node; 0 is any number.
func NewCount(node string, votesPerAddress int) Count {
	return Count{node: node, box: box{perAddress: votesPerAddress}}
}

// SetWatchers records how many watchers this node has.
func (c *Count) SetWatchers(watchers int) {
	if c.watchers != watchers {
		c.watchers, c.swaps.changed = watchers, true
	}
}

// Watchers returns the listed nodes with their latest counts.
func (c *Count) Watchers(listed Nodes) Nodes {
	if len(listed) == 0 {
		return nil
	}
	latest := make(Nodes, len(listed))
	for node, stored := range listed {
		latest[node] = c.watchersOf(node, stored)
	}
	return latest
}

// watchersOf falls back on the stored count for a node that has not written since
// its first watcher came. A node of an older release never writes, and stores every change.
func (c *Count) watchersOf(node string, stored int) int {
	if node == c.node {
		return c.watchers
	}
	other := c.others[node]
	listedForVotes := other.Turn == c.box.Turn && len(other.Counts) > 0
	if other.Watchers > 0 || listedForVotes {
		return other.Watchers
	}
	return stored
}

// Votes sums the ballot over all nodes, by letter. It is nil if there are none.
// What a node had shared before it died still counts.
func (c *Count) Votes() map[string]int {
	sums := maps.Clone(c.box.counts)
	for _, other := range c.others {
		if other.Turn != c.box.Turn {
			continue
		}
		for letter, votes := range other.Counts {
			if sums == nil {
				sums = map[string]int{}
			}
			sums[letter] += votes
		}
	}
	return sums
}

// Pending reports whether another listed node may have votes that Votes lacks.
func (c *Count) Pending(listed Nodes) bool {
	for node := range listed {
		if other := c.others[node]; node != c.node && (other.Turn != c.box.Turn || other.Closed != c.box.Deadline) {
			return true
		}
	}
	return false
}
