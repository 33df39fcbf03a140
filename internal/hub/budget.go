package hub

import (
	"maps"
	"time"

	"hangmand/internal/limit"
	"hangmand/internal/room"
	"hangmand/internal/store"
	"hangmand/internal/wire"
)

const (
	// freeWork is how long the rules may run for one command at no extra charge.
	freeWork = 100 * time.Microsecond
	// sendCost is about what it takes to write one event to one socket.
	sendCost = 4 * time.Microsecond
	// voteGap is how often a player may still vote when the budget is used up.
	voteGap = time.Second
)

// chargeSince charges a peer for the time since start, if that is more than
// every command pays for anyway.
func chargeSince(start time.Time, peer Peer) {
	if took := time.Since(start); took > freeWork {
		peer.Spend(took - freeWork)
	}
}

// checkBudgets refuses a change that the room may not send or the sender may not
// store. One that makes no event passes, and so does a resent command.
func (r *liveRoom) checkBudgets(req *request, change room.Change) *wire.Error {
	if len(change.Updates) == 0 {
		return nil
	}
	if refusal := r.budget.check(req.member, req.cmd); refusal != nil {
		return refusal
	}
	return checkGrowth(r.cache.meter, req, change)
}

// sendBudget bounds what a room sends each of its readers besides moves: chat,
// names, entries and the like. One address may use half of it, and so cannot
// silence the others.
type sendBudget struct {
	rate      limit.Rate // in KiB
	room      limit.Meter
	addresses map[string]*limit.Meter
}

func (b *sendBudget) addressRate() limit.Rate {
	return limit.Rate{Count: (b.rate.Count + 1) / 2, Period: b.rate.Period}
}

// check refuses a command that would send something while the budget is used up.
// The host's commands always pass, since they are the way to stop a flood.
func (b *sendBudget) check(m *member, cmd wire.Command) *wire.Error {
	switch limit.KindOf(cmd, m.player) {
	case limit.Chat, limit.Remark, limit.Entry:
	case limit.Vote:
		if time.Since(m.chargedAt) >= voteGap {
			return nil
		}
	default:
		return nil
	}
	debt := b.room.Debt(b.rate)
	if meter := b.addresses[m.address]; meter != nil {
		debt = max(debt, meter.Debt(b.addressRate()))
	}
	return limit.Refuse(debt, "", "Too much is going on in this room. Wait a moment.")
}

// charge counts the events that a command has made.
func (b *sendBudget) charge(m *member, cmd wire.Command, events []store.Event) {
	if b.rate.Count == 0 || len(events) == 0 || limit.KindOf(cmd, m.player) == limit.Plain {
		return
	}
	var kib float64
	for _, event := range events {
		kib += float64(len(event.Frame)) / 1024
	}
	m.chargedAt = time.Now()
	if b.addresses[m.address] == nil {
		if b.addresses == nil {
			b.addresses = map[string]*limit.Meter{}
		}
		maps.DeleteFunc(b.addresses, func(_ string, meter *limit.Meter) bool { return meter.Rested() })
		b.addresses[m.address] = &limit.Meter{}
	}
	// Once an address is in debt, what it may still send counts against it alone.
	meter := b.addresses[m.address]
	if meter.Debt(b.addressRate()) == 0 {
		b.room.Charge(b.rate, kib)
	}
	meter.Charge(b.addressRate(), kib)
}

// chargeFanOut charges a sender for writing events to the readers at their own
// address. An audience elsewhere is free, but nobody gets to multiply their
// commands by a thousand sockets of their own.
func (ro *roster) chargeFanOut(m *member, events int) {
	if writes := events * ro.byAddress[m.address]; writes > 0 && m.address != "" {
		m.peer.Spend(time.Duration(writes) * sendCost)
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
