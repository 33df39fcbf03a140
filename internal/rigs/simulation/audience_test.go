package simulation

import (
	"context"
	"maps"
	"slices"
	"time"

	"hangmand/internal/rigs/moves"
	"hangmand/internal/wire"
)

// The addresses of a show. All its players are in the hall, so whoever owns the room is.
const hall, mobileNetwork = "hall", "mobile"

// gatherShow makes a party that plays against its watchers. Once in the storm, a
// node dies or the store stops while a ballot is open.
func (w *world) gatherShow(ctx context.Context) {
	p := &party{show: true}
	for i := range 5 + w.IntN(4) {
		c := w.addClient(p, w.between(time.Second, 3*time.Second))
		c.founder, c.watcher = i == 0, i > 1
		c.address, c.display = hall, c.watcher && w.percent(15)
		if c.watcher && w.percent(40) {
			c.address = mobileNetwork
		}
	}
	w.after(w.between(4*time.Second, 15*time.Second), func() { w.strikeInBallot(ctx, p) })
}

func (w *world) strikeInBallot(ctx context.Context, p *party) {
	voters := slices.DeleteFunc(slices.Clone(w.clients), func(c *client) bool {
		return c.party != p || !c.entered || !c.watcher || !audiencesTurn(&c.view) ||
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
		return pick(c.dice, wire.Declared["audience"].Modes...)
	}
	return pick(c.dice, moves.Modes...)
}

// voteWithAudience is a watcher's move.
func (c *client) voteWithAudience() {
	if audiencesTurn(&c.view) && !c.display {
		letter := pick(c.dice, slices.Concat(c.view.Keyboard...)...)
		c.issue(wire.Command{Type: wire.Vote, Letter: letter, TurnNumber: new(c.view.Round.TurnNumber)})
		if c.act == storm && c.entered && c.percent(20) { // and reloads the page
			c.vanish(c.between(40*time.Millisecond, time.Second), c.between(100*time.Millisecond, 500*time.Millisecond))
		}
	}
}

func audiencesTurn(view *wire.Room) bool {
	return view.Round != nil && slices.ContainsFunc(view.Players, func(p wire.Player) bool { return p.Crowd && p.ID == view.Round.Turn })
}

// closesBallot reports whether an event ends the audience's turn at its deadline.
func (e *event) closesBallot() bool {
	return (e.Event.Kind == wire.Guessed || e.Event.Kind == wire.TimedOut) && audiencesTurn(&e.previous.view)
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
// vote that a healthy node took, and by no other. A watcher has one vote, however
// often they reconnect, and nobody on the owner's network is refused theirs.
func (k *checker) checkBallots() {
	for _, c := range k.connections {
		for _, x := range c.exchanges {
			if x.reply != nil && x.reply.Reason == wire.AddressVotes && c.client.address == hall && !k.rewound(span{0, x.to}) {
				k.fail(voteRefused, x.to, "%s is on the owner's network, and was refused a vote", c.name)
			}
		}
	}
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
	atLeast, atMost, byWatcher := map[string]int{}, map[string]int{}, k.votesIn(r, e)
	for _, votes := range byWatcher {
		last := votes[len(votes)-1]
		if n := last.node; isDecisive(votes) && n.life.to > ballot.to && k.steady(n, ballot) && k.steady(e.commit.node, ballot) && k.hearing(ballot) {
			atLeast[last.command.Letter]++
		}
		tried := map[string]bool{}
		for _, vote := range votes {
			tried[vote.command.Letter] = true
		}
		for letter := range tried {
			atMost[letter]++
		}
	}
	total := 0
	for _, votes := range counts {
		total += votes
	}
	if total > len(byWatcher) {
		k.fail(votedTwice, ballot.to, "%s counted %v from %d watchers", r.code, counts, len(byWatcher))
	}
	for _, letter := range slices.Concat(slices.Collect(maps.Keys(atLeast)), slices.Collect(maps.Keys(counts))) {
		if votes := counts[letter]; votes < atLeast[letter] || votes > atMost[letter] || votes > counts[e.Event.Letter] {
			k.fail(ballotMiscounted, ballot.to, "%s played %q by %v, but %v must count and %v may", r.code, e.Event.Letter, counts, atLeast, atMost)
		}
	}
}

// sentVote is a watcher's vote that got an ok, or no reply before its connection ended.
type sentVote struct {
	*exchange
	node *node
}

// votesIn returns each watcher's votes, in order, in the ballot that an event closed.
func (h *history) votesIn(r *roomHistory, closing *event) map[*client][]sentVote {
	byWatcher := map[*client][]sentVote{}
	for _, c := range h.connections {
		if c.room != r || c.player != "" {
			continue
		}
		for _, x := range c.exchanges {
			refused := x.reply != nil && x.reply.Type != wire.TypeOK
			rewound := x.from > closing.commit.lost // and so this is another ballot
			if x.command.Type == wire.Vote && !refused && !rewound && c.meantFor(x, closing) {
				byWatcher[c.client] = append(byWatcher[c.client], sentVote{x, c.node})
			}
		}
	}
	return byWatcher
}

// isDecisive reports whether the last of a watcher's votes must be the one that counts.
// Two nodes cannot tell the order of votes that are closer than their clocks agree.
func isDecisive(votes []sentVote) bool {
	last := votes[len(votes)-1]
	return last.reply != nil && !slices.ContainsFunc(votes, func(other sentVote) bool {
		return other.command.Letter != last.command.Letter && (other.reply == nil || other.node != last.node && other.to > last.from-2*clockError)
	})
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

// tallyBallots counts the letters that the audience played, and what they survived.
func (h *history) tallyBallots(r *roomHistory, e *event, seen map[string]int) {
	if !e.closesBallot() || e.Event.Kind != wire.Guessed {
		return
	}
	seen["audience's guess"]++
	ballot := ballotOf(e)
	if slices.ContainsFunc(h.troubles, func(t trouble) bool { return t.isOutage() && ballot.holds(t.from) }) {
		seen["store stopped in mid-ballot"]++
	}
	for _, votes := range h.votesIn(r, e) {
		if slices.ContainsFunc(votes, func(vote sentVote) bool { return vote.reply != nil && ballot.holds(vote.node.life.to) }) {
			seen["node killed in mid-ballot"]++
		}
		if votes[0].node != votes[len(votes)-1].node {
			seen["watcher who voted on two nodes"]++
		}
	}
	if e.Event.Refused > 0 {
		seen["ballot with refused votes"]++
	}
}

// checkWatcherCounts wants each client's count to lie between those who watched
// all through a window and those who did at some time in it.
func (k *checker) checkWatcherCounts(r *roomHistory, window span) {
	always, sometimes := 0, 0
	for _, c := range k.connections {
		// A watcher is counted before it is welcomed.
		if c.client.watcher && !c.client.display && len(c.exchanges) > 0 && c.exchanges[0].command.Room == r.code && c.open.meets(window) {
			sometimes++
		}
		// One who leaves at the window's last instant may rightly be missing from a tally of that instant.
		if c.room == r && c.player == "" && !c.client.display && c.seated.covers(window) && c.seated.to > window.to {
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
