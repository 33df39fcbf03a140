package hub

import (
	"encoding/json"
	"slices"
	"time"

	"hangmand/internal/room"
	"hangmand/internal/store"
	"hangmand/internal/wire"
)

// recentEvents is how much of the feed a newcomer gets.
const recentEvents = 30

// feed holds the latest events that the members have been sent, for snapshots.
type feed []json.RawMessage

func (f *feed) add(event store.Event) {
	if len(*f) == recentEvents {
		*f = slices.Delete(*f, 0, 1)
	}
	object, _ := wire.EventOf(event.Frame)
	*f = append(*f, slices.Clone(object)) // a copy, so that the much larger frame can be freed
}

// tell passes on what other nodes have done to the room.
func (ro *roster) tell(n news) {
	if n.state == nil {
		return
	}
	ro.unreported = true
	if n.restart {
		// The sync has to wait until the cache is complete, since a board may need
		// the room's own list.
		ro.recent, ro.adrift = nil, true
	}
	if ro.adrift {
		for _, event := range n.events[max(0, len(n.events)-recentEvents):] {
			ro.recent.add(event)
		}
	} else {
		ro.broadcast(n.events)
		ro.flush()
	}
	ro.review(n.state)
}

// broadcast sends stored events to the players, and keeps them for flush. All
// readers share one frame.
func (ro *roster) broadcast(events []store.Event) {
	for _, event := range events {
		start := time.Now()
		ro.recent.add(event)
		for _, m := range ro.players {
			m.peer.Send(event.Frame)
		}
		if ro.watchers > 0 {
			ro.unsent = append(ro.unsent, event.Frame)
		}
		ro.hub.cfg.Metrics.FanOutSeconds.Observe(time.Since(start).Seconds())
	}
}

// flush sends the watchers what was broadcast. Sockets are written in the order
// in which they get output, so a player's ok must be queued before this.
func (ro *roster) flush() {
	if len(ro.unsent) == 0 {
		return
	}
	start := time.Now()
	for m := range ro.members {
		if m.watching() {
			for _, frame := range ro.unsent {
				m.peer.Send(frame)
			}
		}
	}
	ro.unsent = nil
	ro.hub.cfg.Metrics.FanOutSeconds.Observe(time.Since(start).Seconds())
}

// welcome adds a member, who gets every event after its snapshot.
func (ro *roster) welcome(m *member, cmd wire.Command, res *result) {
	if res.player != "" {
		m.player, m.linkedAt, m.token = res.player, res.state.LinkedAt(res.player), cmd.Token
	} else {
		ro.flush()
		ro.givePass(m, res.pass)
	}
	m.wantsTallies, m.mayRegroup = cmd.Tallies, cmd.Regroup
	if res.sharedPass {
		ro.sharedPassUses++
	}
	ro.add(m)
	m.peer.Reply(Reply{To: cmd.Type, Frame: wire.EncodeWelcome(cmd.ID, m.player, m.token, ro.snapshot(m, res.state, res.env))})
}

// acknowledge tells a member that its command is stored.
func (ro *roster) acknowledge(m *member, cmd wire.Command, res *result) {
	m.peer.Reply(Reply{To: cmd.Type, Frame: wire.EncodeOK(cmd.ID, res.state.Seq(), res.state.Board(m.player, res.env))})
	// A leave whose id was used before is acknowledged but not applied, so the
	// state decides whether the member has gone.
	if cmd.Type == wire.Leave && m.standing(res.state) == room.Unseated {
		m.left = true
		ro.dismiss(m)
	}
}

// sync sends every member the whole room afresh.
func (ro *roster) sync(state *room.State, env room.Env) {
	ro.adrift = false
	if !ro.empty() {
		ro.hub.cfg.Metrics.Resyncs.Inc()
	}
	var forWatchers []byte
	for m := range ro.members {
		m.tallied = false
		if !m.watching() {
			m.peer.Send(wire.EncodeSync(ro.snapshot(m, state, env)))
			continue
		}
		if forWatchers == nil {
			forWatchers = wire.EncodeSync(ro.snapshot(&member{}, state, env))
		}
		if !state.Issued(m.pass.text) { // the store has lost the key that signed it
			if pass := state.NewPass(env); pass != "" {
				ro.givePass(m, heldPass{pass, state.PassGeneration()})
			}
		}
		m.peer.Send(wire.WithPass(forWatchers, m.pass.text))
	}
}

func (ro *roster) snapshot(m *member, state *room.State, env room.Env) wire.Snapshot {
	view := state.View()
	view.Watchers = state.WatcherCount(env)
	snapshot := wire.Snapshot{
		Seq:    state.Seq(),
		LastID: state.LastID(m.player),
		Now:    ro.hub.lease.Now(),
		Room:   view,
		Board:  state.Board(m.player, env),
		Pass:   m.pass.text,
		Recent: append([]json.RawMessage{}, ro.recent...),
	}
	if ballot, _ := state.Ballot(); ballot == env.Votes.TurnNumber {
		snapshot.Counts = env.Votes.ByLetter
	}
	return snapshot
}
