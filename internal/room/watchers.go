package room

import "maps"

// A room stores which nodes have watchers or displays. The number of watchers on each
// changes too often for that, so it comes in an Env, and is stored only along with an event.

// Watchers lists the nodes that have watchers, each with its last stored count.
// The caller must not change the map.
func (s *State) Watchers() map[string]int { return s.table.Watchers }

// WatcherCount is the latest number of watchers on all nodes.
func (s *State) WatcherCount(env Env) (count int) {
	for node, stored := range s.table.Watchers {
		count += env.watchersOn(node, stored)
	}
	return count
}

func (env Env) watchersOn(node string, stored int) int {
	if latest, known := env.Watchers[node]; known {
		return latest
	}
	return stored
}

// listWatchers updates the list for one node. It reports whether that is worth a
// commit, which a mere change of numbers is not.
func (e *edit) listWatchers(a Attendance) bool {
	for node := range a.Dead {
		delete(e.Watchers, node)
	}
	delete(e.Watchers, a.Node)
	if a.Watchers+a.Displays > 0 || a.HasVotes {
		if e.Watchers == nil {
			e.Watchers = map[string]int{}
		}
		e.Watchers[a.Node] = a.Watchers
		e.needPassKey()
	}
	before := e.from.table.Watchers
	e.WatchersMoved = e.WatchersMoved || !maps.Equal(e.Watchers, before)
	sameNodes := maps.EqualFunc(e.Watchers, before, func(int, int) bool { return true })
	return !sameNodes || e.PassKey != e.from.table.PassKey
}

// takeWatcherCounts puts the latest counts into the coming event. It does so even if
// they equal the stored ones, since somebody's welcome may have shown other counts.
func (e *edit) takeWatcherCounts() {
	for node, stored := range e.Watchers {
		e.Watchers[node] = e.env.watchersOn(node, stored)
	}
	e.WatchersMoved = e.WatchersMoved || len(e.env.Watchers) > 0
}
