package simulation

import "hangmand/internal/wire"

// checkNodeDeaths: nothing acknowledged is lost, and the turn clock runs on.
func (k *checker) checkNodeDeaths() {
	for _, c := range k.connections {
		if len(c.exchanges) > 0 && c.exchanges[0].reply != nil {
			k.checkEntry(c, c.exchanges[0])
		}
	}
	for _, r := range k.rooms {
		k.checkDeadlinesPass(r)
		for _, c := range r.commits {
			for _, e := range c.events {
				if e.Event.Kind == wire.ClockReset {
					k.checkClockReset(r, e)
				}
			}
		}
	}
}

// checkEntry wants a newcomer to any node given all that the store had.
func (k *checker) checkEntry(c *connection, x *exchange) {
	welcome := x.reply
	switch {
	case k.rewound(x.span):
	case welcome.Type == wire.TypeWelcome:
		head := c.room.headAt(x.from)
		if head != nil && (welcome.Seq < head.latest.Seq || welcome.LastID < head.state.LastID(c.player)) {
			k.fail(lostOnResume, x.to, "%s was welcomed at seq %d with lastId %d, behind the store", c.name, welcome.Seq, welcome.LastID)
		}
	case welcome.Code == wire.RoomNotFound || welcome.Code == wire.BadToken:
		mayEnter := func(head *commit) bool {
			_, refusal := head.seatOf(c.token)
			return refusal == nil || welcome.Code == wire.RoomNotFound
		}
		if x.command.Room != "" && k.room(x.command.Room).throughout(x.span, mayEnter) {
			k.fail(lostOnResume, x.to, "%s got %s, but the store knew better", c.name, welcome.Code)
		}
	}
}

func (k *checker) checkDeadlinesPass(r *roomHistory) {
	for window := range k.eachSecond(convergeWithin) {
		head := r.headAt(window.to)
		if head == nil || head.view.Round == nil || head.view.Round.Deadline == 0 || head.stored > window.from {
			continue
		}
		if deadline := k.instantOf(head.view.Round.Deadline); deadline < window.from && k.attended(r, window) {
			k.fail(clockStopped, window.to, "the turn in %s should have ended at %v", r.code, deadline)
		}
	}
}

// checkClockReset wants a reason for a fresh clock, or a turn could last for ever.
func (k *checker) checkClockReset(r *roomHistory, e *event) {
	turn, by := k.turnBefore(e), e.commit.node
	sinceTurnBegan := span{turn.from - convergeWithin, e.commit.stored}
	watchedTheClock := k.hosted(by, r, span{turn.to - clockError, e.commit.proposed})
	if watchedTheClock && by.life.from < sinceTurnBegan.from && k.steady(by, sinceTurnBegan) {
		k.fail(clockStopped, e.commit.stored, "%s gave a turn in %s afresh for no reason", by.name, r.code)
	}
}

// turnBefore is the time that was allowed for the move which an event ended.
func (h *history) turnBefore(e *event) span {
	before := e.previous.view
	allowed := int64(before.Settings.TurnSeconds) * 1000
	if audiencesTurn(&before) {
		allowed = int64(before.Settings.VoteSeconds) * 1000
	}
	if before.Round.LastCall {
		allowed = 12_000
	}
	if before.Phase == wire.Setting {
		allowed *= 2
	}
	return span{h.instantOf(before.Round.Deadline - allowed), h.instantOf(before.Round.Deadline)}
}
