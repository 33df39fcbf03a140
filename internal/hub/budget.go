package hub

import (
	"maps"
	"time"

	"hangmand/internal/limit"
	"hangmand/internal/room"
	"hangmand/internal/store"
	"hangmand/internal/wire"
)

// This file is what a client pays for using a room: processor time, bytes sent to
// the others, and bytes stored. Package limit keeps the accounts.

const (
	// freeWork is how long the rules may run for one command at no extra charge.
	freeWork = 100 * time.Microsecond
	// sendCost is about what it takes to write one event to one socket.
	sendCost = 4 * time.Microsecond
	// wordCost and pageCost are about what it takes to read one word of a stored list,
	// and one page of results. The clock cannot tell, since it counts waiting too.
	wordCost = 2 * time.Microsecond
	pageCost = 5 * time.Microsecond
	// voteGap is how often a player may still vote when the room's sendBudget is used up.
	voteGap = time.Second
)

// chargeSince charges a peer for the time since start, if that is more than
// every command pays for anyway.
func chargeSince(start time.Time, peer Peer) {
	if took := time.Since(start); took > freeWork {
		peer.Spend(took - freeWork)
	}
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
	// An address that is over its half may still send some things, such as the host's
	// commands. Those must not use up the others' half.
	meter := b.addresses[m.address]
	if meter.Debt(b.addressRate()) == 0 {
		b.room.Charge(b.rate, kib)
	}
	meter.Charge(b.addressRate(), kib)
}

// withSpace runs write, which stores a new room or list, if both the sender's
// address and the store have the space. The address pays first, so that its many
// connections cannot all spend the same bytes at once.
func (h *Hub) withSpace(account Account, code string, size int, write func() *wire.Error) *wire.Error {
	if refusal := account.Take(h.ctx, code, size); refusal != nil {
		return refusal
	}
	refusal := h.ifNotNearlyFull(size, write)
	if refusal != nil && refusal.Code != wire.Unavailable { // after unavailable, the write may have been stored
		account.Refund(h.ctx, code, size)
	}
	return refusal
}

func (h *Hub) ifNotNearlyFull(size int, write func() *wire.Error) *wire.Error {
	if h.cfg.Space == nil {
		return write()
	}
	if !h.cfg.Space.Admit(h.ctx, size) {
		refusal := wire.Refuse(wire.RateLimited, "This server's storage is nearly full, so it takes no new rooms or word lists. Games in progress go on.")
		refusal.RetryAfter = time.Minute.Milliseconds()
		return refusal.Because(wire.StoreFull)
	}
	defer h.cfg.Space.Finish(size)
	return write()
}

// checkGrowth refuses a change that would make the room larger than ever, if the
// sender's address has no bytes left. Anyone may still come back, or leave.
func checkGrowth(size *meter, req *request, change room.Change) *wire.Error {
	refusal := req.member.peer.Account().MayGrow()
	if refusal == nil || req.cmd.Type == wire.Resume || req.cmd.Type == wire.Leave {
		return nil
	}
	var trial draft
	trial.add(change)
	sizeAfter := *size // a copy, since this commit may never be made
	if sizeAfter.add(store.Record{State: change.State.Encode(), Events: trial.events})+trial.pageGrowth == 0 {
		return nil
	}
	return refusal
}

// storageBill charges a room's growth in the store to whoever sent its latest
// command. What bots and clocks store afterwards is charged to that sender too.
type storageBill struct {
	payer  Account
	unpaid int // bytes that were stored before anybody had sent a command
}

// charge follows a commit that served the requests, and grew the room by so many bytes.
func (b *storageBill) charge(code string, requests []*request, growth int) {
	if len(requests) > 0 {
		b.payer = requests[len(requests)-1].member.peer.Account()
	}
	if b.unpaid += growth; b.payer != nil && b.unpaid > 0 {
		b.payer.Charge(code, b.unpaid)
		b.unpaid = 0
	}
}

const (
	// fieldOverhead is about what a store spends on an event, a page or a state,
	// beside its bytes.
	fieldOverhead = 96
	// roomOverhead is the same for a whole room: its key, its expiry and its line in the ledger.
	roomOverhead = 512
	// ordinaryEvent is the size up to which an event is free once it is no longer among
	// the recentEvents. The store drops such events when the last player goes, and
	// playing on in a room should cost nothing.
	ordinaryEvent = 640
)

// meter follows how much of the store a room's state and events take. A commit
// replaces both, so what it costs is not what it writes, but how far it takes the
// room past its largest size so far.
type meter struct {
	events  [store.RingSize]int32 // sizes, by seq modulo the ring's
	latest  int64                 // seq
	largest int
}

// add takes in a commit, and returns by how many bytes the room is now larger than ever before.
func (m *meter) add(commit store.Record) int {
	for _, event := range commit.Events {
		m.events[event.Seq%store.RingSize], m.latest = int32(len(event.Frame)+fieldOverhead), event.Seq
	}
	size := len(commit.State) + fieldOverhead
	for back := range min(m.latest, store.RingSize) {
		event := int(m.events[(m.latest-back)%store.RingSize])
		if back >= recentEvents {
			event = max(event-ordinaryEvent, 0)
		}
		size += event
	}
	growth := max(size-m.largest, 0)
	m.largest += growth
	return growth
}
