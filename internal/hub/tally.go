package hub

import (
	"maps"

	"hangmand/internal/hub/audience"
	"hangmand/internal/room"
	"hangmand/internal/wire"
)

// announcer is what a room remembers between tallies.
type announcer struct {
	pace   audience.Pace
	last   wire.CrowdTally
	moved  bool // the count has differed from last, if only for a moment
	ballot int
}

// announce sends a tally if the count has moved. If it is too soon for one,
// it returns when to try again.
func (a *announcer) announce(state *room.State, env room.Env, ro *roster) (due int64) {
	ballot, deadline := state.Ballot()
	if ballot != a.ballot && a.ballot != 0 {
		a.pace.Hold(env.Now) // the letter is still on its way to the watchers
	}
	a.ballot = ballot

	tally := wire.CrowdTally{Counts: env.Votes.ByLetter, Watchers: state.WatcherCount(env)}
	if len(tally.Counts) > 0 {
		tally.TurnNumber = ballot
	}
	changed := tally.Watchers != a.last.Watchers || tally.TurnNumber != a.last.TurnNumber || !maps.Equal(tally.Counts, a.last.Counts)
	if a.moved = a.moved || changed; !a.moved {
		return 0
	}
	if due = a.pace.Next(env.Now, deadline); due > env.Now {
		return due
	}
	frame := wire.EncodeTally(tally)
	for m := range ro.members {
		// If the count is back where it was, only a snapshot can have shown another.
		if (state.HasAudience() || m.wantsTallies) && (changed || !m.tallied) {
			m.peer.Send(frame)
			m.tallied = true
		}
	}
	a.last, a.moved = tally, false
	a.pace.Sent(env.Now, len(frame))
	return 0
}
