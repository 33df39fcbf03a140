package hub

import (
	"encoding/json"
	"slices"
	"time"

	"hangmand/internal/room"
	"hangmand/internal/store"
	"hangmand/internal/wire"
)

// recentEvents is how many of a room's latest events a newcomer gets.
const recentEvents = 30

// member is one connection in a live room: a player's or a watcher's. Only the
// room writes it. Its session reads player after the welcome, and pass after a leave.
type member struct {
	peer    Peer
	address string
	link    room.Link

	player   string // empty for a watcher
	token    string
	linkedAt int64
	pass     heldPass // a watcher's
	display  bool     // a big screen or the like: it watches, but is not counted and has no vote

	// If the store's reply to a commit is lost and the seat then turns out to be gone,
	// leaving tells whether the player wanted that.
	leaving bool // its latest command to change the room was a leave
	left    bool // that leave is stored

	wantsRegroup bool      // it has asked for a regroup message, and not had one
	wantsTallies bool      // even in a room with no audience
	wantsOutages bool      // it has asked to be told of them
	hasTally     bool      // it has had one since its latest snapshot
	chargedAt    time.Time // when it last used the room's sendBudget
}

// heldPass is a watcher's pass, with the room's PassGeneration when it was given.
type heldPass struct {
	text       string
	generation int
}

func (m *member) watching() bool { return m.player == "" }

func (m *member) standing(state *room.State) room.Standing {
	return state.Standing(m.player, m.token, m.link, m.linkedAt)
}

// roster is who is in a room on this node, and sends to them. It never calls the store.
type roster struct {
	hub       *Hub
	members   map[*member]struct{}
	players   []*member            // the members with a seat, since the watchers may be thousands
	seats     map[string]room.Link // by player
	byPass    map[string]*member   // the watchers
	byAddress map[string]int       // how many members each has
	displays  int

	recent []json.RawMessage // the latest events, for snapshots
	unsent [][]byte          // events that the players have had, and the watchers not yet

	needsSync      bool // the members get no events until they have had the whole room afresh
	unreported     bool // the stored room may disagree with this list
	inOutage       bool // as the members were last told
	passGeneration int  // the room's, as of the latest review
	lastHangUp     int64
}

func newRoster(h *Hub) roster {
	return roster{hub: h, members: map[*member]struct{}{}, seats: map[string]room.Link{}, byAddress: map[string]int{}}
}

func (ro *roster) empty() bool { return len(ro.members) == 0 }

func (ro *roster) has(m *member) bool {
	_, present := ro.members[m]
	return present
}

// watched reports whether there is a watcher or a display.
func (ro *roster) watched() bool { return len(ro.members) > len(ro.players) }

func (ro *roster) watcherCount() int { return len(ro.members) - len(ro.players) - ro.displays }

// attendance is the list in the form that the rules want.
func (ro *roster) attendance(state *room.State) room.Attendance {
	here := room.Attendance{Node: ro.hub.lease.Node(), Open: ro.seats, Watchers: ro.watcherCount(), Displays: ro.displays}
	for _, m := range ro.players {
		if state.OwnerHasMoved(m.player, m.address) {
			here.OwnerAddress = m.address
		}
	}
	return here
}

// welcome adds a member, who gets every event after its snapshot.
func (ro *roster) welcome(m *member, cmd wire.Command, res *result) {
	if res.player != "" {
		m.player, m.linkedAt, m.token = res.player, res.state.LinkedAt(res.player), cmd.Token
		ro.players, ro.seats[m.player] = append(ro.players, m), m.link
	} else {
		ro.flush() // or it would get events that its snapshot already has
		ro.givePass(m, res.pass)
		if m.display = cmd.Display; m.display {
			ro.displays++
		}
	}
	m.wantsTallies, m.wantsRegroup, m.wantsOutages = cmd.Tallies, cmd.Regroup, cmd.Outages
	ro.members[m] = struct{}{}
	ro.byAddress[m.address]++
	snapshot := ro.snapshot(m, res.state, res.env)
	if snapshot.Counts != nil { // or else the ballot has closed in this very step
		snapshot.Vote = res.vote
	}
	m.peer.Reply(Reply{To: cmd.Type, Frame: wire.EncodeWelcome(cmd.ID, m.player, m.token, snapshot)})
}

// dismiss stops sending to a member.
func (ro *roster) dismiss(m *member) {
	if !ro.has(m) {
		return
	}
	delete(ro.members, m)
	if ro.byAddress[m.address]--; ro.byAddress[m.address] == 0 {
		delete(ro.byAddress, m.address)
	}
	if m.display {
		ro.displays--
	}
	if m.watching() {
		delete(ro.byPass, m.pass.text)
	} else {
		ro.players = slices.DeleteFunc(ro.players, func(player *member) bool { return player == m })
		if ro.seats[m.player] == m.link {
			delete(ro.seats, m.player)
		}
	}
	ro.unreported = true
	ro.lastHangUp = ro.hub.lease.Now()
}

// review follows every commit. It dismisses the members whose seats or passes are
// no longer theirs.
func (ro *roster) review(state *room.State) {
	if generation := state.PassGeneration(); generation != ro.passGeneration {
		ro.passGeneration = generation
		for m := range ro.members {
			if m.watching() && m.pass.generation < generation {
				m.peer.Close(wire.CloseKicked)
				ro.dismiss(m)
			}
		}
	}
	for _, m := range slices.Backward(ro.players) { // backward, because dismiss shortens the list
		switch m.standing(state) {
		case room.Seated:
			m.regroup(state)
			ro.unreported = ro.unreported || state.OwnerHasMoved(m.player, m.address)
			continue
		case room.Replaced:
			m.peer.Close(wire.CloseReplaced)
		case room.Kicked:
			m.peer.Close(wire.CloseKicked)
		case room.Unseated:
			// Unless it asked to leave, the store has lost its entry. A client that is
			// closed with this code enters again by itself.
			if m.left = m.leaving; !m.left {
				m.peer.Close(wire.CloseRestarting)
			}
		}
		ro.dismiss(m)
	}
}

// regroup tells a player, once, to come back through a socket whose URL names
// the room, so that a proxy can put them on the same node as the others. It is
// for those who connected before they knew the code, and asked to be told.
// While all the players are on this node, moving would gain nothing.
func (m *member) regroup(state *room.State) {
	if m.wantsRegroup && state.PlayedBeyond(m.link.Node) {
		m.wantsRegroup = false
		m.peer.Send(wire.EncodeRegroup())
	}
}

// tellOutage tells those who asked that the store has gone or come back, if that is news.
func (ro *roster) tellOutage(on bool) {
	if on == ro.inOutage {
		return
	}
	ro.inOutage = on
	frame := wire.EncodeOutage(on)
	for m := range ro.members {
		if m.wantsOutages {
			m.peer.Send(frame)
		}
	}
}

func (ro *roster) closeAll(code wire.CloseCode) {
	for m := range ro.members {
		m.peer.Close(code)
	}
}

// passFor returns an admitted watcher's pass. As a rule that is the one they came
// with, so that one pass cannot be turned into many to get others through a lock.
func (ro *roster) passFor(brought string, state *room.State, env room.Env) heldPass {
	pass := brought
	switch {
	case !state.Issued(brought):
		pass = state.NewPass(env)
	case ro.byPass[brought] != nil && state.AdmitsWatcher("") == nil:
		pass = state.TwinPass(brought, env) // the room is open, so a second tab need not close the first
	}
	return heldPass{pass, state.PassGeneration()}
}

// givePass closes whoever else holds the pass. That is usually the same watcher,
// on a connection that has died without our knowing.
func (ro *roster) givePass(m *member, pass heldPass) {
	if earlier := ro.byPass[pass.text]; earlier != nil {
		earlier.peer.Close(wire.CloseReplaced)
		ro.dismiss(earlier)
	}
	if ro.byPass == nil {
		ro.byPass = map[string]*member{}
	}
	delete(ro.byPass, m.pass.text)
	m.pass, ro.byPass[pass.text] = pass, m
}

// broadcast sends stored events to the players. The watchers get them at the next
// flush. All readers share one frame.
func (ro *roster) broadcast(events []store.Event) {
	for _, event := range events {
		start := time.Now()
		ro.remember(event)
		for _, m := range ro.players {
			m.peer.Send(event.Frame)
		}
		if ro.watched() {
			ro.unsent = append(ro.unsent, event.Frame)
		}
		ro.hub.cfg.Metrics.FanOutSeconds.Observe(time.Since(start).Seconds())
	}
}

// flush sends the watchers what was broadcast. It comes after the players' oks,
// so that those do not wait behind thousands of watchers' sockets.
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

func (ro *roster) remember(event store.Event) {
	if len(ro.recent) == recentEvents {
		ro.recent = slices.Delete(ro.recent, 0, 1)
	}
	object, _ := wire.EventOf(event.Frame)
	ro.recent = append(ro.recent, slices.Clone(object)) // a copy, so that the much larger frame can be freed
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

// relay passes on what other nodes have done to the room.
func (ro *roster) relay(change remoteChange) {
	if change.state == nil {
		return
	}
	ro.unreported = true
	if change.startsOver {
		// The sync has to wait until the cache is complete, since a board may need
		// the room's own list.
		ro.recent, ro.needsSync = nil, true
	}
	if ro.needsSync {
		for _, event := range change.events[max(0, len(change.events)-recentEvents):] {
			ro.remember(event)
		}
	} else {
		ro.broadcast(change.events)
		ro.flush()
	}
	ro.review(change.state)
}

// sync sends every member the whole room afresh.
func (ro *roster) sync(state *room.State, env room.Env) {
	ro.needsSync = false
	if !ro.empty() {
		ro.hub.cfg.Metrics.Resyncs.Inc()
	}
	var forWatchers []byte
	for m := range ro.members {
		m.hasTally = false
		if !m.watching() {
			m.peer.Send(wire.EncodeSync(ro.snapshot(m, state, env)))
			continue
		}
		if forWatchers == nil {
			forWatchers = wire.EncodeSync(ro.snapshot(&member{}, state, env))
		}
		if !state.Issued(m.pass.text) { // the store has lost the key that signed it
			if pass := state.TwinPass(m.pass.text, env); pass != "" {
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

		EarlierChat: state.ChatUpTo(state.Seq() - int64(len(ro.recent))),
	}
	if ballot, _ := state.Ballot(); ballot == env.Votes.TurnNumber {
		snapshot.Counts, snapshot.Refused = env.Votes.ByLetter, env.Votes.Refused
	}
	return snapshot
}

// sendTally sends a tally to all members, or else to those who asked for tallies.
func (ro *roster) sendTally(tally announcement, toAll bool) {
	if tally.frame == nil {
		return
	}
	for m := range ro.members {
		if (toAll || m.wantsTallies) && (!tally.repeated || !m.hasTally) {
			m.peer.Send(tally.frame)
			m.hasTally = true
		}
	}
}

// chargeFanOut charges a sender for writing events to the readers at their own
// address. Watchers elsewhere are free, but nobody gets to multiply the cost of
// their commands by opening a thousand sockets.
func (ro *roster) chargeFanOut(sender *member, events int) {
	if writes := events * ro.byAddress[sender.address]; writes > 0 && sender.address != "" {
		sender.peer.Spend(time.Duration(writes) * sendCost)
	}
}

// workPayer picks the member who pays for what the room does by itself, such as a
// bot's move. If all are in debt, that work has to wait, and it says how long.
// With no members it returns nil and 0.
func (ro *roster) workPayer() (_ Peer, wait time.Duration) {
	for m := range ro.members { // in random order, which spreads the cost
		debt := m.peer.Debt()
		if debt == 0 {
			return m.peer, 0
		}
		if wait == 0 || debt < wait {
			wait = debt
		}
	}
	return nil, wait
}
