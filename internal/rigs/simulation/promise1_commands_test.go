package simulation

import (
	"reflect"
	"slices"

	"hangmand/internal/rigs/moves"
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
		for _, f := range c.frames {
			k.checkOwnBoard(c, f)
		}
	}
	for _, r := range k.rooms {
		k.checkChatLines(r)
		k.checkRules(r)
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
	listed := func(head *commit) bool { return head.view.May(c.player, x.command.Type) }
	if (x.reply.Code == wire.NotYourTurn || x.reply.Code == wire.NotPlaying) && c.room.throughout(x.span, listed) {
		k.fail(refusedFromStaleState, x.to, "%s got %s for a %s that was open to it", c.name, x.reply.Code, x.command.Type)
	}
}

// checkOwnBoard wants a player's stored board in each welcome and sync, and in the
// ok of each move, resent or not. Nobody may get any other board.
func (k *checker) checkOwnBoard(c *connection, f frame) {
	due := f.Room != nil
	if f.Type == wire.TypeOK && f.answers != nil {
		due = f.answers.command.Type == wire.AskBoard || slices.Contains(moves.Plays, f.answers.command.Type)
	}
	if !due && f.Board == nil {
		return
	}
	for _, e := range c.room.storedBy(f, func(*event) bool { return true }) {
		// The states in the middle of a commit are not recorded.
		if e != e.commit.latest || reflect.DeepEqual(e.commit.boardOf(c.player), f.Board) {
			return
		}
	}
	k.fail(wrongBoard, f.at, "%s did not get its stored board in %s", c.name, f.text)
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

// checkRules: what was stored as decided stays decided, and a room stays its owner's.
func (k *checker) checkRules(r *roomHistory) {
	for _, c := range r.commits {
		for _, e := range c.events {
			e.referee = e.previous.referee
			if err := e.referee.CheckEvent(e.Event, &e.previous.view, &e.view); err != nil {
				k.fail(ruleBroken, c.stored, "in room %s %v: %s", r.code, err, e.text)
			}
		}
	}
}
