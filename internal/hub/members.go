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

// member is one connection in a live room. The room's goroutine writes it; its
// session reads player and left only after a request has finished.
type member struct {
	peer     Peer
	link     room.Link
	player   string // empty for a watcher
	token    string
	linkedAt int64
	leaving  bool // its latest command was leave
	left     bool
}

func (m *member) watching() bool { return m.player == "" }

func (m *member) standing(state *room.State) room.Standing {
	return state.Standing(m.player, m.token, m.link, m.linkedAt)
}

// admitWatchers decides on those who ask to watch, and returns how many
// watchers that makes on this node.
func (r *liveRoom) admitWatchers() int {
	watchers := r.watchers
	for _, req := range r.serving {
		if !watches(req.cmd) {
			continue
		}
		req.refusal = r.state.AdmitsWatcher(req.cmd.Pass)
		if limit := r.hub.cfg.MaxWatchers; req.refusal == nil && limit > 0 && watchers >= limit {
			req.refusal = wire.Refuse(wire.RoomFull, "This room has reached its limit on watchers: %d.", limit).
				Because(wire.TooManyWatchers)
		}
		if req.refusal == nil {
			watchers++
		}
	}
	return watchers
}

// welcome adds a member, who gets every event after its snapshot.
func (r *liveRoom) welcome(req *request) {
	m := req.member
	m.player = req.player
	r.members[m] = struct{}{}
	if m.watching() {
		r.watchers++
	} else {
		m.linkedAt, m.token = req.state.LinkedAt(m.player), req.cmd.Token
		r.seats[m.player] = m.link
	}
	m.peer.Send(wire.EncodeWelcome(req.cmd.ID, m.player, m.token, r.snapshot(req.state, m)))
}

func (r *liveRoom) acknowledge(req *request) {
	m := req.member
	m.peer.Send(wire.EncodeOK(req.cmd.ID, req.state.Seq(), nil))
	// A leave under a used id is acknowledged, yet not applied.
	if req.cmd.Type == wire.Leave && m.standing(req.state) == room.Unseated {
		m.left = true
		r.dismiss(m)
	}
}

// releaseWatcher serves req if it is a watcher's leave, which needs no store.
func (r *liveRoom) releaseWatcher(req *request) bool {
	m := req.member
	if req.cmd.Type != wire.Leave || !m.watching() {
		return false
	}
	m.left = true
	r.dismiss(m)
	m.peer.Send(wire.EncodeOK(req.cmd.ID, r.state.Seq(), nil))
	req.finish(nil)
	return true
}

// dismiss stops sending to a member.
func (r *liveRoom) dismiss(m *member) {
	if _, present := r.members[m]; !present {
		return
	}
	delete(r.members, m)
	if m.watching() {
		r.watchers--
	} else if r.seats[m.player] == m.link {
		delete(r.seats, m.player)
	}
	r.chores |= attend
	r.lastHangUp = r.hub.lease.Now()
}

// review dismisses the members whose seats are no longer theirs.
func (r *liveRoom) review() {
	for m := range r.members {
		if m.watching() {
			continue
		}
		switch m.standing(r.state) {
		case room.Seated:
			continue
		case room.Replaced:
			m.peer.Close(wire.CloseReplaced)
		case room.Kicked:
			m.peer.Close(wire.CloseKicked)
		case room.Unseated:
			// Unless it asked to leave, the store lost its entry: let it enter again.
			if m.left = m.leaving; !m.left {
				m.peer.Close(wire.CloseRestarting)
			}
		}
		r.dismiss(m)
	}
}

// broadcast sends stored events to every member. All share one frame.
func (r *liveRoom) broadcast(events []store.Event) {
	for _, event := range events {
		start := time.Now()
		r.remember(event)
		for m := range r.members {
			m.peer.Send(event.Frame)
		}
		r.hub.cfg.Metrics.FanOutSeconds.Observe(time.Since(start).Seconds())
	}
}

func (r *liveRoom) remember(event store.Event) {
	r.anchor = event.Commit
	object, _ := wire.EventOf(event.Frame)
	if len(r.recent) == recentEvents {
		r.recent = slices.Delete(r.recent, 0, 1)
	}
	// The copy lets go of the much larger frame.
	r.recent = append(r.recent, slices.Clone(object))
}

func (r *liveRoom) sync() {
	var forWatchers []byte
	for m := range r.members {
		if !m.watching() {
			m.peer.Send(wire.EncodeSync(r.snapshot(r.state, m)))
			continue
		}
		if forWatchers == nil {
			forWatchers = wire.EncodeSync(r.snapshot(r.state, m))
		}
		m.peer.Send(forWatchers)
	}
}

func (r *liveRoom) snapshot(state *room.State, m *member) wire.Snapshot {
	snapshot := wire.Snapshot{
		Seq:    state.Seq(),
		LastID: state.LastID(m.player),
		Now:    r.hub.lease.Now(),
		Room:   state.View(),
		Recent: append([]json.RawMessage{}, r.recent...),
	}
	if m.watching() {
		snapshot.Pass = state.WatchPass()
	}
	return snapshot
}
