package hub

import (
	"slices"
	"time"

	"hangmand/internal/room"
	"hangmand/internal/wire"
)

// member is one connection in a live room. The room's steps write it; its
// session reads player only after a request has finished.
type member struct {
	peer     Peer
	address  string
	link     room.Link
	player   string // empty for a watcher
	token    string
	pass     heldPass // a watcher's
	linkedAt int64
	leaving  bool // its latest change to the room was a leave
	left     bool

	mayRegroup bool // it has asked for a regroup message, and not had one

	wantsTallies bool // even in a room with no audience
	tallied      bool // it has had one since its latest snapshot

	chargedAt time.Time // when it last used the room's sendBudget
}

func (m *member) watching() bool { return m.player == "" }

// expect notes a command that is about to be applied. If the store's reply is
// lost and the seat turns out to be gone, this tells whether the member wanted that.
func (m *member) expect(kind wire.CommandType) {
	if kind.Class() == wire.Acting {
		m.leaving = kind == wire.Leave
	}
}

func (m *member) standing(state *room.State) room.Standing {
	return state.Standing(m.player, m.token, m.link, m.linkedAt)
}

// roster is who is in a room on this node. This file keeps the list, and tell.go
// sends to those on it. It never calls the store.
type roster struct {
	hub            *Hub
	members        map[*member]struct{}
	players        []*member            // apart as well, since the watchers may be thousands
	seats          map[string]room.Link // of the members who play
	watchers       int
	byAddress      map[string]int     // how many members each has
	byPass         map[string]*member // the watchers
	sharedPassUses int
	passGeneration int // as of the latest review
	recent         feed
	unsent         [][]byte // events that the players have had, and the watchers not yet

	adrift     bool // the members need a sync, and get no events until then
	unreported bool // the stored room may disagree with this list
	lastHangUp int64
}

func newRoster(h *Hub) roster {
	return roster{hub: h, members: map[*member]struct{}{}, seats: map[string]room.Link{}, byAddress: map[string]int{}}
}

func (ro *roster) empty() bool { return len(ro.members) == 0 }

func (ro *roster) has(m *member) bool {
	_, present := ro.members[m]
	return present
}

// attendance is the list as the rules want it, with the watchers about to be added.
func (ro *roster) attendance(watchers int, hasVotes bool) room.Attendance {
	return room.Attendance{Node: ro.hub.lease.Node(), Open: ro.seats, Watchers: watchers, HasVotes: hasVotes, Dead: ro.hub.lease.Dead()}
}

func (ro *roster) add(m *member) {
	ro.members[m] = struct{}{}
	ro.byAddress[m.address]++
	if m.watching() {
		ro.watchers++
	} else {
		ro.players, ro.seats[m.player] = append(ro.players, m), m.link
	}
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
	if m.watching() {
		ro.watchers--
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

// review dismisses the members whose seats or passes are no longer theirs.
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
	for _, m := range slices.Backward(ro.players) { // which lets dismiss remove m
		switch m.standing(state) {
		case room.Seated:
			m.regroup(state)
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

func (ro *roster) closeAll(code wire.CloseCode) {
	for m := range ro.members {
		m.peer.Close(code)
	}
}
