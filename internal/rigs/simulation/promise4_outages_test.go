package simulation

import (
	"slices"

	"hangmand/internal/wire"
)

// checkOutages: commands are answered, sockets stay open, nobody loses a turn,
// and afterwards play goes on by itself.
func (k *checker) checkOutages() {
	for _, c := range k.connections {
		for _, x := range c.exchanges {
			k.checkAnswered(c, x)
		}
		if c.closeCode != 0 && !k.deservesClose(c) {
			k.fail(wronglyClosed, c.open.to, "%s was closed with %d", c.name, c.closeCode)
		}
	}
	for _, r := range k.rooms {
		for _, c := range r.commits {
			for _, e := range c.events {
				if e.Event.Kind == wire.TimedOut {
					k.checkTimeout(r, e)
				}
			}
		}
	}
}

func (k *checker) checkAnswered(c *connection, x *exchange) {
	switch {
	case min(x.to, c.open.to)-x.from > answerWithin:
		k.fail(unanswered, x.from+answerWithin, "%s is still waiting on %s", c.name, lazyJSON{x.command})
	case x.reply != nil && x.reply.Code == wire.Unavailable && k.steady(c.node, span{x.from - convergeWithin, x.to}):
		k.fail(stillUnavailable, x.to, "%s got unavailable for %s with nothing broken", c.name, lazyJSON{x.command})
	}
}

// deservesClose matters most for the final codes, after which a real client stays away.
func (k *checker) deservesClose(c *connection) bool {
	if c.room == nil {
		return false
	}
	at := c.open.to
	switch c.closeCode {
	case wire.CloseRoomGone:
		return c.room.headAt(at) == nil
	case wire.CloseReplaced:
		return slices.ContainsFunc(k.connections, func(other *connection) bool {
			// The hub finishes an entry even if its connection has ended.
			busy := span{other.open.from, other.open.to + answerWithin}
			return other != c && other.token == c.token && busy.meets(c.open)
		})
	case wire.CloseKicked:
		return slices.ContainsFunc(c.room.commits, func(stored *commit) bool {
			_, refusal := stored.seatOf(c.token)
			return stored.stored <= at && refusal != nil && refusal.Reason == wire.WasKicked
		})
	case wire.CloseRestarting:
		return !c.room.throughout(span{c.seated.from, at}, func(head *commit) bool {
			seat, _ := head.seatOf(c.token)
			return seat == c.player
		})
	}
	return false
}

func (k *checker) checkTimeout(r *roomHistory, e *event) {
	turn, c := k.turnBefore(e), e.commit
	for _, t := range k.troubles {
		if t.isOutage() && t.overlap(turn) >= noticeableOutage {
			k.fail(turnLostToOutage, c.stored, "the store was down from %v to %v, in a turn of %s", t.from, t.to, r.code)
		}
	}
	if !slices.ContainsFunc(k.nodes, func(n *node) bool { return n.life.holds(turn.from+clockError) && n.life.holds(c.proposed) }) {
		k.fail(turnLostToOutage, c.stored, "no node lived through a turn of %s", r.code)
	}
	for _, lost := range r.commits {
		if lost.node != c.node || len(lost.events) == 0 || !(span{turn.from + clockError, c.proposed}).holds(lost.lost) {
			continue
		}
		// Only a node that knew of the write, and has kept the room since, can miss it.
		if !k.troubled(c.node, span{lost.proposed, lost.lost}) && k.hosted(c.node, r, span{lost.proposed, c.proposed}) {
			k.fail(turnLostToOutage, c.stored, "the store rewound at %v, in a turn of %s", lost.lost, r.code)
		}
	}
}
