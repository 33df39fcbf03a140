package simulation

import (
	"context"
	"maps"
	"slices"
	"time"

	"hangmand/internal/rigs/moves"
	"hangmand/internal/wire"
)

// gatherShow makes a party that plays against its watchers. Once in the storm, a
// node dies or the store stops while a ballot is open.
func (w *world) gatherShow(ctx context.Context) {
	p := &party{show: true}
	for i := range 4 + w.IntN(4) {
		c := w.addClient(p, w.between(time.Second, 3*time.Second))
		c.founder, c.watcher = i == 0, i > 1
	}
	w.after(w.between(4*time.Second, 15*time.Second), func() { w.strikeInBallot(ctx, p) })
}

func (w *world) strikeInBallot(ctx context.Context, p *party) {
	voters := slices.DeleteFunc(slices.Clone(w.clients), func(c *client) bool {
		return c.party != p || !c.entered || !c.watcher || !crowdsTurn(&c.view) ||
			c.acknowledged == nil || c.acknowledged.TurnNumber == nil || *c.acknowledged.TurnNumber != c.view.Round.TurnNumber
	})
	switch {
	case w.act != storm:
	case len(voters) == 0:
		w.after(w.between(0, time.Second), func() { w.strikeInBallot(ctx, p) })
	case w.percent(50):
		w.afflict(nil, pick(w.dice, refused, swallowed), w.between(noticeableOutage, 8*time.Second))
	default:
		if victim := pick(w.dice, voters...).conn.node; slices.Contains(w.running, victim) {
			w.restart(ctx, victim)
		}
	}
}

// forShow gives a show's settings an audience.
func (c *client) forShow(settings wire.SettingsChange) wire.SettingsChange {
	if c.party.show {
		settings["audience"], settings["voteSeconds"] = true, pick(c.dice, 2, 4)
	}
	return settings
}

func (c *client) mode() wire.Mode {
	if c.party.show {
		return pick(c.dice, moves.CrowdModes...)
	}
	return pick(c.dice, moves.Modes...)
}

// voteWithCrowd is a watcher's move.
func (c *client) voteWithCrowd() {
	if crowdsTurn(&c.view) {
		letter := pick(c.dice, slices.Concat(c.view.Keyboard...)...)
		c.issue(wire.Command{Type: wire.Vote, Letter: letter, TurnNumber: new(c.view.Round.TurnNumber)})
	}
}

func crowdsTurn(view *wire.Room) bool {
	return view.Round != nil && slices.ContainsFunc(view.Players, func(p wire.Player) bool { return p.Crowd && p.ID == view.Round.Turn })
}

// closesBallot reports whether an event ends the crowd's turn at its deadline.
func (e *event) closesBallot() bool {
	return (e.Event.Kind == wire.Guessed || e.Event.Kind == wire.TimedOut) && crowdsTurn(&e.previous.view)
}

// ballotOf is the time from the opening of a ballot to the event that closed it.
func ballotOf(e *event) span {
	first := e.previous
	for first.previous != nil && first.previous.view.Round != nil && first.previous.view.Round.TurnNumber == first.view.Round.TurnNumber {
		first = first.previous
	}
	return span{first.commit.stored, e.commit.stored}
}

// checkBallots: one letter is played, the leading one, and it was chosen by every
// vote that a healthy node took, and by no other.
func (k *checker) checkBallots() {
	for _, r := range k.rooms {
		for _, c := range r.commits {
			for _, e := range c.events {
				if e.closesBallot() {
					k.checkBallot(r, e)
				}
			}
		}
	}
}

func (k *checker) checkBallot(r *roomHistory, e *event) {
	before, counts, ballot := e.previous.view.Round, e.Event.Counts, ballotOf(e)
	if e.Event.Kind == wire.Guessed && (len(e.view.Round.Used) != len(before.Used)+1 || e.view.Round.TurnNumber == before.TurnNumber) {
		k.fail(ballotMiscounted, ballot.to, "a ballot in %s did not end with one letter", r.code)
	}
	if k.rewound(span{0, ballot.to}) {
		return // two ballots may then have had one number
	}
	atLeast, atMost := map[string]int{}, map[string]int{}
	for _, c := range k.connections {
		counted, tried := c.votesIn(r, e)
		if counted != "" && c.node.life.to > ballot.to && k.steady(c.node, ballot) && k.steady(e.commit.node, ballot) && k.hearing(ballot) {
			atLeast[counted]++
		}
		for letter := range tried {
			atMost[letter]++
		}
	}
	for _, letter := range slices.Concat(slices.Collect(maps.Keys(atLeast)), slices.Collect(maps.Keys(counts))) {
		if votes := counts[letter]; votes < atLeast[letter] || votes > atMost[letter] || votes > counts[e.Event.Letter] {
			k.fail(ballotMiscounted, ballot.to, "%s played %q by %v, but %v must count and %v may", r.code, e.Event.Letter, counts, atLeast, atMost)
		}
	}
}

// votesIn returns a watcher's last vote that got an ok in the ballot that an event
// closed, and all the letters that were not refused.
func (c *connection) votesIn(r *roomHistory, closing *event) (counted string, tried map[string]bool) {
	tried = map[string]bool{}
	for _, x := range c.exchanges {
		cmd := x.command
		if c.room != r || c.player != "" || cmd.Type != wire.Vote || !c.meantFor(x, closing) {
			continue
		}
		switch {
		case x.from > closing.commit.lost: // the store has rewound, and this is another ballot
		case x.reply == nil: // the connection ended first
			counted, tried[cmd.Letter] = "", true
		case x.reply.Type == wire.TypeOK:
			counted, tried[cmd.Letter] = cmd.Letter, true
		}
	}
	return counted, tried
}

// meantFor reports whether a vote was for the ballot that an event closed. One that
// names no turn is for whichever its node had open, which the seq of its ok tells.
func (c *connection) meantFor(vote *exchange, closing *event) bool {
	turnNumber := closing.previous.view.Round.TurnNumber
	switch {
	case vote.command.TurnNumber != nil:
		return *vote.command.TurnNumber == turnNumber
	case vote.reply == nil:
		return span{vote.from, c.open.to}.meets(ballotOf(closing))
	}
	seen := closing
	for seen.Seq > vote.reply.Seq {
		seen = seen.previous
	}
	return seen != closing && seen.view.Round != nil && seen.view.Round.TurnNumber == turnNumber
}

// hearing reports whether notices reached every node. One that misses a ballot's
// new deadline cannot close its count for it in time.
func (h *history) hearing(during span) bool {
	return !slices.ContainsFunc(h.troubles, func(t trouble) bool { return span{t.from, t.to + convergeWithin}.meets(during) })
}

// tallyBallots counts the letters that the crowd played, and what they survived.
func (h *history) tallyBallots(r *roomHistory, e *event, seen map[string]int) {
	if !e.closesBallot() || e.Event.Kind != wire.Guessed {
		return
	}
	seen["crowd's guess"]++
	ballot := ballotOf(e)
	if slices.ContainsFunc(h.troubles, func(t trouble) bool { return t.isOutage() && ballot.holds(t.from) }) {
		seen["store stopped in mid-ballot"]++
	}
	if slices.ContainsFunc(h.connections, func(c *connection) bool {
		counted, _ := c.votesIn(r, e)
		return counted != "" && ballot.holds(c.node.life.to)
	}) {
		seen["node killed in mid-ballot"]++
	}
}

// checkWatcherCounts wants each client's count to lie between those who watched
// all through a window and those who did at some time in it.
func (k *checker) checkWatcherCounts(r *roomHistory, window span) {
	always, sometimes := 0, 0
	for _, c := range k.connections {
		// A watcher is counted before it is welcomed.
		if c.client.watcher && len(c.exchanges) > 0 && c.exchanges[0].command.Room == r.code && c.open.meets(window) {
			sometimes++
		}
		// One who leaves at the window's last instant may rightly be missing from a tally of that instant.
		if c.room == r && c.player == "" && c.seated.covers(window) && c.seated.to > window.to {
			always++
		}
	}
	for _, c := range k.connections {
		if c.room != r || !c.seated.covers(window) {
			continue
		}
		// A rewind may bring back the watchers of a node that has left the room.
		if shown := c.watchersShown(window.to); shown < always || shown > sometimes && !k.rewound(span{0, window.to}) {
			k.fail(wrongPresence, window.to, "%s was told of %d watchers, not %d to %d", c.name, shown, always, sometimes)
		}
	}
}

func (c *connection) watchersShown(at instant) (shown int) {
	for _, f := range c.frames {
		switch {
		case f.at > at:
			return shown
		case f.Room != nil:
			shown = f.Room.Watchers
		case f.Type == wire.TypeTally:
			shown = f.Watchers
		}
	}
	return shown
}
