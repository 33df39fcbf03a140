package room

import (
	"maps"
	"slices"

	"hangmand/internal/wire"
)

// grace is how long a seat stays connected after its socket closed.
const grace = 10_000

// Link names one connection on one node.
type Link struct {
	Node string
	Conn uint64
}

// Standing is what has become of a connection's claim to a seat.
type Standing int

// The standings.
const (
	Seated   Standing = iota
	Replaced          // the seat was resumed elsewhere
	Kicked
	Unseated // the seat is gone for any other reason
)

// Attendance is what one node sees of a room's connections. It tells how things
// are, not what changed, so a change that failed to be stored is made again.
type Attendance struct {
	Node     string
	Open     map[string]Link  // by player; only connections that are Seated
	Watchers int              // on this node
	Displays int              // big screens and the like, which are not counted as watchers
	HasVotes bool             // in the audience's turn, which keeps the node listed if its watchers go
	Dead     map[string]int64 // nodes whose lease is gone, and when that was last confirmed

	OwnerAddress string // only if the owner is here, and OwnerHasMoved
}

// LinkedAt is when a seat's link was made. It grows with each Enter.
func (s *State) LinkedAt(player string) int64 {
	if seat := s.table.seat(player); seat != nil {
		return seat.LinkedAt
	}
	return 0
}

// Standing judges a connection that took a seat at linkedAt. If the seat has an
// older link, the store lost the newer one, and Attend will restore it. If the
// store lost the seat itself, its id may be a stranger's by now: the token tells.
func (s *State) Standing(player, token string, link Link, linkedAt int64) Standing {
	seat := s.table.seat(player)
	if seat != nil && seat.link() == link {
		return Seated // the usual case, which needs no hash
	}
	switch hash := hashToken(token); {
	case s.table.bans(hash):
		return Kicked
	case seat == nil || !seat.Token.matches(hash):
		return Unseated
	case seat.LinkedAt >= linkedAt:
		return Replaced
	default:
		return Seated
	}
}

// Nodes lists, in order, the nodes that hold a watcher or a connected person's link.
func (s *State) Nodes() []string {
	nodes := slices.Collect(maps.Keys(s.table.Watchers))
	for i := range s.table.Seats {
		if seat := &s.table.Seats[i]; seat.isPerson() && seat.connected() {
			nodes = append(nodes, seat.Node)
		}
	}
	slices.Sort(nodes)
	return slices.Compact(nodes)
}

// ConfinedTo reports whether no other node has a watcher or a player's open socket.
// A node that only seemed dead hears of the commit that marked its players away,
// or finds it in a sweep, and then links them again.
func (s *State) ConfinedTo(node string) bool {
	for other := range s.table.Watchers {
		if other != node {
			return false
		}
	}
	return !s.PlayedBeyond(node)
}

// PlayedBeyond reports whether a player's socket is open on another node.
func (s *State) PlayedBeyond(node string) bool {
	return s.table.first(func(seat *seat) bool { return seat.open() && seat.Node != node }) != nil
}

// Attend brings the room in line with what a node sees.
func (s *State) Attend(a Attendance, env Env) Change {
	e := s.edit(env)
	changed := e.listWatchers(a)
	changed = e.locateOwner(a.OwnerAddress) || changed
	var stranded []*seat
	for i := range e.Seats {
		seat := &e.Seats[i]
		link, here := a.Open[seat.ID]
		switch {
		case here && seat.isPerson() && (!seat.open() || seat.link() != link):
			e.conclude(e.relink(seat, link))
		case here:
			continue
		case a.strands(seat, env):
			stranded = append(stranded, seat)
		case !seat.open():
			continue
		case seat.Node == a.Node:
			seat.ClosedAt = env.Now
		case seat.LinkedAt < env.UpSince:
			// An outage may have brought back a link that its node has long forgotten,
			// and would never close. A node that does hold it links it afresh.
			seat.ClosedAt = env.Now
		default:
			continue
		}
		changed = true
	}
	if !changed {
		return Change{State: s}
	}
	for _, gone := range e.markAway(stranded) {
		e.conclude(gone)
	}
	return e.finish()
}

// strands reports whether a seat's node has died under it. That cuts a grace
// short, which may have begun long after the death, but not the one that
// everybody gets after an outage.
func (a Attendance) strands(s *seat, env Env) bool {
	confirmed, dead := a.Dead[s.Node]
	return dead && s.connected() && s.LinkedAt < confirmed && (s.open() || env.Now >= env.UpSince+grace)
}

func (s *seat) link() Link { return Link{s.Node, s.Conn} }

// open reports whether the seat's socket is believed to be open.
func (s *seat) open() bool { return s.isPerson() && s.ClosedAt == 0 && s.connected() }

// graceEnd is 0 unless the seat is in its grace. Nobody could have resumed
// while the node or its store was down, so that time does not count.
func (s *seat) graceEnd(env Env) int64 {
	if s.ClosedAt == 0 {
		return 0
	}
	return max(s.ClosedAt, env.UpSince) + grace
}

func (s *seat) presence() wire.Event {
	if s.Resting {
		return noEvent // the view does not have them
	}
	event := s.event(wire.Presence)
	event.Connected = new(s.connected())
	return event
}

// relink hands a seat to a connection. Within the grace nobody notices.
func (e *edit) relink(s *seat, link Link) wire.Event {
	s.Node, s.Conn, s.LinkedAt, s.ClosedAt = link.Node, link.Conn, max(e.env.Now, s.LinkedAt+1), 0
	if s.connected() {
		return noEvent
	}
	s.AwayAt = 0
	s.wake()
	return s.presence()
}

// markAway marks all before any is announced, so that the turn and the hosting
// do not pass through people who vanished together.
func (e *edit) markAway(seats []*seat) []wire.Event {
	events := make([]wire.Event, len(seats))
	for i, s := range seats {
		s.ClosedAt, s.AwayAt = 0, e.env.Now
		events[i] = s.presence()
	}
	return events
}
