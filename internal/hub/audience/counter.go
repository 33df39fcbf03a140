// Package audience counts a room's watchers and their votes, outside the room's
// state. Each node keeps a tally of its own, and swaps it for the other nodes'
// through the store, so an audience of any size costs a room no commits.
//
// It does no I/O and reads no clock. Its caller passes the time in Unix
// milliseconds, and carries the tallies. Nothing here is safe for concurrent use.
package audience

import "maps"

// Nodes are those that have watchers or displays in a room, each with its number of
// watchers. The room's state lists them, but its numbers may be old.
type Nodes = map[string]int

// Counter is what one node knows of one room's audience.
type Counter struct {
	node     string
	limits   Limits
	watchers int
	displays int
	box      box
	others   map[string]tally // the latest from each node
	swaps    swaps
}

// NewCounter starts a node's count.
func NewCounter(node string, limits Limits) Counter {
	return Counter{node: node, limits: limits}
}

// SetPresent records how many watchers this node has, and how many displays, such
// as a big screen. Those are not counted, but they keep the node among the Nodes.
func (c *Counter) SetPresent(watchers, displays int) {
	if c.watchers != watchers || c.displays != displays {
		c.watchers, c.displays, c.swaps.changed = watchers, displays, true
	}
}

// ForgetUnlisted drops the tallies of nodes that have left the room. Swaps may stop
// before such a node's last tally is read, and an older one would count if it came back.
func (c *Counter) ForgetUnlisted(listed Nodes) {
	maps.DeleteFunc(c.others, func(node string, _ tally) bool {
		_, isListed := listed[node]
		return !isListed
	})
}

// Watchers returns the listed nodes with their latest numbers.
func (c *Counter) Watchers(listed Nodes) Nodes {
	if len(listed) == 0 {
		return nil
	}
	latest := make(Nodes, len(listed))
	for node, stored := range listed {
		latest[node] = c.watchersOf(node, stored)
	}
	return latest
}

func (c *Counter) watchersOf(node string, stored int) int {
	if node == c.node {
		return c.watchers
	}
	other := c.others[node]
	if other.Watchers+other.Displays > 0 || other.Turn == c.box.Turn && len(other.Votes) > 0 {
		return other.Watchers
	}
	// The node is listed, yet its tally shows no reason why. So its first watcher has
	// only just come, and the state's number is the newer one.
	return stored
}

// Pending reports whether another listed node may have votes that this one lacks.
func (c *Counter) Pending(listed Nodes) bool {
	for node := range listed {
		if other := c.others[node]; node != c.node && (other.Turn != c.box.Turn || other.Closed != c.box.Deadline) {
			return true
		}
	}
	return false
}
