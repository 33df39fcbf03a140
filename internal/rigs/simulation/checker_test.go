package simulation

import (
	"encoding/json"
	"fmt"
	"iter"
	"slices"
	"time"

	"hangmand/internal/rigs/moves"
	"hangmand/internal/room"
	"hangmand/internal/store"
	"hangmand/internal/wire"
)

// breach names a way to break a promise. The number is that of the promise.
type breach string

const (
	acknowledgedButNotStored breach = "1/acknowledged-but-not-stored"
	countedTwice             breach = "1/counted-twice"
	refusedButStored         breach = "1/refused-but-stored"
	wrongBoard               breach = "1/wrong-board"
	refusedFromStaleState    breach = "1/refused-from-stale-state"
	ruleBroken               breach = "1/rule-broken"
	ballotMiscounted         breach = "1/ballot-miscounted"
	votedTwice               breach = "1/voted-twice"

	outOfOrder    breach = "2/out-of-order"
	wrongSnapshot breach = "2/wrong-snapshot"
	needlessSync  breach = "2/needless-sync"
	notConverged  breach = "2/not-converged"

	lostOnResume breach = "3/lost-on-resume"
	clockStopped breach = "3/clock-stopped"

	unanswered       breach = "4/unanswered"
	stillUnavailable breach = "4/still-unavailable"
	wronglyClosed    breach = "4/wrongly-closed"
	turnLostToOutage breach = "4/turn-lost-to-outage"

	secretLeaked breach = "5/secret-leaked"

	wrongPresence  breach = "6/wrong-presence"
	roomStuck      breach = "6/room-stuck"
	turnStolen     breach = "6/turn-stolen"
	moveCrowdedOut breach = "6/move-crowded-out"
	voteRefused    breach = "6/vote-refused"
	roomCrashed    breach = "6/room-crashed"
)

// The bounds that the checks hold the hubs to.
const (
	answerWithin     = 10 * time.Second
	convergeWithin   = 5 * time.Second
	awayWithin       = 20 * time.Second
	countedWithin    = 2 * time.Second         // for a watcher to show in the count, with nothing broken
	noticeableOutage = 2200 * time.Millisecond // a shorter one may fall between two heartbeats
	clockError       = 150 * time.Millisecond  // of a node's idea of the store's time
)

type checker struct {
	*history
	failures map[breach]string // the first of each kind
}

// check returns the promises that a history breaks.
func check(h *history) map[breach]string {
	k := &checker{h, map[breach]string{}}
	k.checkCommands()
	k.checkBallots()
	k.checkOrder()
	k.checkNodeDeaths()
	k.checkOutages()
	k.checkSecrets()
	k.checkStalls()
	k.checkSpoilers()
	return k.failures
}

func (k *checker) fail(b breach, at instant, format string, args ...any) {
	if k.failures[b] == "" {
		k.failures[b] = fmt.Sprintf("at %.6fs ", at.Seconds()) + fmt.Sprintf(format, args...)
	}
}

// eachSecond yields every stretch of some length that ends on a whole second.
func (h *history) eachSecond(length time.Duration) iter.Seq[span] {
	return func(yield func(span) bool) {
		for end := length; end < h.ended && yield(span{end - length, end}); end += time.Second {
			continue
		}
	}
}

// troubled reports whether calls to the store could fail for a node, or with
// nil for any node. Lost notices do not count: they are no excuse for anything.
func (h *history) troubled(n *node, during span) bool {
	return slices.ContainsFunc(h.troubles, func(t trouble) bool {
		// The last call may take its timeout to fail, and the next probe follows it.
		felt := span{t.from, t.to + store.Timeout + time.Second/2}
		return t.ailment != deaf && t.ailment != lagging && (n == nil || t.hits(n)) && felt.meets(during)
	})
}

func (h *history) rewound(during span) bool { return slices.ContainsFunc(h.rewinds, during.holds) }

func (h *history) steady(n *node, during span) bool {
	return !h.troubled(n, during) && !h.rewound(during)
}

// hosted reports whether somebody was in a room throughout, on one node.
func (h *history) hosted(n *node, r *roomHistory, during span) bool {
	return slices.ContainsFunc(h.connections, func(c *connection) bool {
		return c.node == n && c.room == r && c.seated.covers(during)
	})
}

// attended reports whether somebody was in a room throughout, on a steady node.
func (h *history) attended(r *roomHistory, during span) bool {
	return slices.ContainsFunc(h.nodes, func(n *node) bool { return h.hosted(n, r, during) && h.steady(n, during) })
}

// seatOf returns the seat that a token holds, or why it holds none.
func (c *commit) seatOf(token string) (string, *wire.Error) {
	change, refusal := c.state.Enter(room.Entry{Kind: wire.Resume, Token: token}, room.Env{Now: 1})
	return change.Player, refusal
}

// boardOf returns a player's own board, or nil.
func (c *commit) boardOf(player string) *wire.Board {
	if _, hasOne := c.view.Progress[player]; !hasOne && moves.InRound(c.view) {
		return nil
	}
	var env room.Env
	if c.state.ListHash() != "" {
		if err := json.Unmarshal(c.backup.words, &env.List); err != nil {
			panic(fmt.Errorf("a hub stored the list %q: %w", c.backup.words, err))
		}
	}
	return c.state.Board(player, env)
}

func (c *commit) seats(player string) bool {
	return slices.ContainsFunc(c.view.Players, func(p wire.Player) bool { return p.ID == player })
}

func (c *commit) standsAt(at instant) bool { return c.stored <= at && at < c.lost }

// throughout reports whether every head that a room had in a span meets a condition.
func (r *roomHistory) throughout(during span, meets func(*commit) bool) bool {
	if head := r.headAt(during.from); head == nil || !meets(head) {
		return false
	}
	return !slices.ContainsFunc(r.heads, func(change headChange) bool {
		return during.holds(change.at) && (change.head == nil || !meets(change.head))
	})
}
