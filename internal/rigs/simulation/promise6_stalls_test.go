package simulation

import (
	"slices"
	"strings"

	"hangmand/internal/rigs/moves"
	"hangmand/internal/room"
	"hangmand/internal/wire"
)

// checkStalls: nobody can stall a room, least of all by being absent.
func (k *checker) checkStalls() {
	for _, line := range k.logs {
		if strings.Contains(line, "panicked") || strings.Contains(line, "damaged") {
			k.fail(roomCrashed, 0, "a node logged %s", line)
		}
	}
	for _, r := range k.rooms {
		for window := range k.eachSecond(awayWithin) {
			head := r.headAt(window.to)
			if head == nil || !k.steady(nil, window) || !k.attended(r, window) {
				continue
			}
			k.checkPresence(r, head, window)
			// Bots, countdowns and graces.
			if due := head.state.NextDue(room.Env{}); due != 0 && k.instantOf(due) < window.from {
				k.fail(roomStuck, window.to, "room %s has had something due since %v", r.code, k.instantOf(due))
			}
		}
	}
	for _, r := range k.unfinishedRooms(k.ended) {
		k.fail(roomStuck, k.ended, "those in room %s could not finish a round: %s", r.code, lazyJSON{r.headAt(k.ended).view})
	}
}

func (k *checker) checkPresence(r *roomHistory, head *commit, window span) {
	sometimes, always := map[string]int{}, map[string]int{} // connections by player
	for _, c := range k.connections {
		if c.room == r && c.seated.meets(window) {
			sometimes[c.player]++
		}
		if c.room == r && c.seated.covers(window) {
			always[c.player]++
		}
	}
	for _, p := range head.view.Players {
		ghost := p.Bot == "" && !p.Crowd && p.Connected && sometimes[p.ID] == 0 && k.instantOf(head.state.LinkedAt(p.ID)) < window.from
		if ghost || !p.Connected && always[p.ID] > 0 {
			k.fail(wrongPresence, window.to, "%s of %s has connected: %t", p.ID, r.code, p.Connected)
		}
	}
	k.checkWatcherCounts(r, window)
	if k.hearing(window) && !slices.ContainsFunc(k.nodes, func(n *node) bool { return window.holds(n.life.to) }) {
		k.checkWatcherCounts(r, span{window.to - countedWithin, window.to})
	}
}

// unfinishedRooms returns those that could be playing, yet have not ended a
// round in the finale.
func (h *history) unfinishedRooms(at instant) []*roomHistory {
	return slices.DeleteFunc(slices.Clone(h.rooms), func(r *roomHistory) bool {
		for _, c := range slices.Backward(r.commits) {
			if c.stored < h.finaleBegan {
				break
			}
			if slices.ContainsFunc(c.events, (*event).endsRound) {
				return true
			}
		}
		return !h.playable(r, at)
	})
}

func (e *event) endsRound() bool { return e.Patch.Phase != nil && *e.Patch.Phase == wire.Over }

// playable reports whether the people whom a room's rules need have been there
// all through the finale.
func (h *history) playable(r *roomHistory, at instant) bool {
	head := r.headAt(at)
	if head == nil {
		return false
	}
	if head.view.Settings.Mode == wire.Challenge {
		return h.challengeGoesOn(r, head.view, at)
	}
	view, needed, teacherMissing := head.view, 1, head.view.Settings.Teacher
	if view.Settings.Mode == wire.Setter || moves.InRound(view) && view.Round.Written { // one of them does not guess
		needed++
	}
	for _, c := range h.connections {
		switch {
		case c.room != r || c.player == "" || !c.seated.covers(span{h.finaleBegan, at}):
		case view.Settings.Teacher && c.player == view.Host:
			teacherMissing = false
		default:
			needed--
		}
	}
	return needed <= 0 && !teacherMissing
}

// challengeGoesOn needs the host only to open the challenge and to finish it.
// Anybody else who is there must be able to play all their words.
func (h *history) challengeGoesOn(r *roomHistory, view *wire.Room, at instant) bool {
	return slices.ContainsFunc(h.connections, func(c *connection) bool {
		seat := moves.Seat{Room: view, ID: c.player}
		return c.room == r && c.player != "" && c.seated.covers(span{h.finaleBegan, at}) &&
			(seat.Hosts() || moves.InRound(view) && !seat.PlayedOut())
	})
}
