package simulation

import (
	"slices"

	"hangmand/internal/wire"
)

// checkCommands: an acknowledged command is stored, and a resent one counts once.
func (k *checker) checkCommands() {
	for _, c := range k.connections {
		for _, x := range c.exchanges {
			switch {
			case x.reply == nil || x.command.Type.Class() != wire.Acting || c.player == "":
			case x.reply.Type == wire.TypeOK:
				k.checkAcknowledged(c, x)
			case x.reply.Code != wire.Unavailable:
				k.checkRefused(c, x)
			}
		}
	}
	for _, r := range k.rooms {
		k.checkChatLines(r)
	}
}

func (k *checker) checkAcknowledged(c *connection, x *exchange) {
	stored := slices.ContainsFunc(c.room.commits, func(stored *commit) bool {
		// A seat takes its last id with it when it goes.
		unseated := stored.parent != nil && stored.parent.seats(c.player) && !stored.seats(c.player)
		applied := stored.state.LastID(c.player) >= x.command.ID
		return stored.stored <= x.to && (stored.lost >= x.from && applied || unseated)
	})
	if !stored && (x.command.Type != wire.Leave || !k.rewound(span{c.open.from, x.to})) {
		k.fail(acknowledgedButNotStored, x.to, "%s got ok for %s", c.name, lazyJSON{x.command})
	}
}

func (k *checker) checkRefused(c *connection, x *exchange) {
	for _, stored := range c.room.commits {
		if stored.proposed <= x.to && stored.lost == never && stored.state.LastID(c.player) == x.command.ID {
			k.fail(refusedButStored, x.to, "%s got %s for %s", c.name, x.reply.Code, lazyJSON{x.command})
		}
	}
	hasTurn := func(head *commit) bool { return head.view.Round != nil && head.view.Round.Turn == c.player }
	if x.reply.Code == wire.NotYourTurn && c.room.throughout(x.span, hasTurn) {
		k.fail(refusedFromStaleState, x.to, "%s got not_your_turn in its turn", c.name)
	}
}

// checkChatLines uses the fact that no two commands have the same text. Most
// other commands cannot count twice unseen: the second would be refused.
func (k *checker) checkChatLines(r *roomHistory) {
	said := map[string]*commit{}
	for _, c := range r.commits {
		for _, e := range c.events {
			if e.Event.Kind != wire.Chatted {
				continue
			}
			if first := said[e.Event.Text]; first != nil && first.standsAt(c.stored) {
				k.fail(countedTwice, c.stored, "room %s has %q twice", r.code, e.Event.Text)
			}
			said[e.Event.Text] = c
		}
	}
}
