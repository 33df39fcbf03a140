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
	if !n.restart {
		ro.broadcast(n.events)
		ro.review(n.state)
		return
	}
	ro.recent = nil
	for _, event := range n.events[max(0, len(n.events)-recentEvents):] {
		ro.recent.add(event)
	}
	ro.review(n.state)
	if !ro.empty() {
		ro.hub.cfg.Metrics.Resyncs.Inc()
		ro.sync(n.state)
	}
}

// broadcast sends stored events to every member. All share one frame.
func (ro *roster) broadcast(events []store.Event) {
	for _, event := range events {
		start := time.Now()
		ro.recent.add(event)
		for m := range ro.members {
			m.peer.Send(event.Frame)
		}
		ro.hub.cfg.Metrics.FanOutSeconds.Observe(time.Since(start).Seconds())
	}
}

// welcome adds a member, who gets every event after its snapshot.
func (ro *roster) welcome(m *member, cmd wire.Command, player string, state *room.State) {
	if player != "" {
		m.player, m.linkedAt, m.token = player, state.LinkedAt(player), cmd.Token
	}
	ro.add(m)
	m.peer.Reply(Reply{To: cmd.Type, Frame: wire.EncodeWelcome(cmd.ID, m.player, m.token, ro.snapshot(state, m))})
}

// acknowledge tells a member that its command is stored.
func (ro *roster) acknowledge(m *member, cmd wire.Command, state *room.State) {
	m.peer.Reply(Reply{To: cmd.Type, Frame: wire.EncodeOK(cmd.ID, state.Seq(), nil)})
	// A leave whose id was used before is acknowledged but not applied, so the
	// state decides whether the member has gone.
	if cmd.Type == wire.Leave && m.standing(state) == room.Unseated {
		m.left = true
		ro.dismiss(m)
	}
}

func (ro *roster) sync(state *room.State) {
	var forWatchers []byte
	for m := range ro.members {
		if !m.watching() {
			m.peer.Send(wire.EncodeSync(ro.snapshot(state, m)))
			continue
		}
		if forWatchers == nil {
			forWatchers = wire.EncodeSync(ro.snapshot(state, m))
		}
		m.peer.Send(forWatchers)
	}
}

func (ro *roster) snapshot(state *room.State, m *member) wire.Snapshot {
	snapshot := wire.Snapshot{
		Seq:    state.Seq(),
		LastID: state.LastID(m.player),
		Now:    ro.hub.lease.Now(),
		Room:   state.View(),
		Recent: append([]json.RawMessage{}, ro.recent...),
	}
	if m.watching() {
		snapshot.Pass = state.WatchPass()
	}
	return snapshot
}
