package hub

import (
	"context"
	"errors"
	"maps"
	"slices"
	"time"

	"hangmand/internal/hub/audience"
	"hangmand/internal/limit"
	"hangmand/internal/room"
	"hangmand/internal/wire"
)

// firstSwapPatience is how long load waits. After that, the welcome has the
// numbers from the room's state.
const firstSwapPatience = 250 * time.Millisecond

// liveAudience is how many watchers a live room has on all nodes, and how they
// vote. Package audience does the counting; this connects it to the room's state
// and to the store. It knows no members, and returns what they should be sent.
type liveAudience struct {
	hub     *Hub
	code    string
	inbox   *inbox // gets the result of each swap
	counter audience.Counter
	inUse   bool // most rooms never have a watcher, and skip all of this

	pace       audience.Pace
	announced  wire.AudienceTally // the latest tally that went to the members
	changed    bool               // the tally has differed from that one, if only for a moment
	lastBallot int
}

func newLiveAudience(h *Hub, code string, in *inbox) liveAudience {
	return liveAudience{hub: h, code: code, inbox: in, counter: audience.NewCounter(h.lease.Node(), h.cfg.VoteLimits)}
}

// isNeeded reports whether the room has, or has had, a watcher or an audience's seat.
func (a *liveAudience) isNeeded(state *room.State) bool {
	a.inUse = a.inUse || state != nil && (len(state.Watchers()) > 0 || state.HasAudience())
	return a.inUse
}

// count brings the counter up to date with this node's watchers, the room and the
// clock. It returns the watchers by node, and the votes of all nodes.
func (a *liveAudience) count(state *room.State, watchers, displays int, now int64) (byNode map[string]int, votes room.Votes) {
	a.counter.SetPresent(watchers, displays)
	a.counter.ForgetUnlisted(state.Watchers())
	if turn := a.followBallot(state, now).Turn; turn != 0 {
		votes = room.Votes{TurnNumber: turn, Pending: a.counter.Pending(state.Watchers())}
		votes.ByLetter, votes.Refused = a.counter.Votes()
	}
	return a.counter.Watchers(state.Watchers()), votes
}

func (a *liveAudience) followBallot(state *room.State, now int64) (ballot audience.Ballot) {
	ballot.Turn, ballot.Deadline = state.Ballot()
	a.counter.Follow(ballot, now)
	return ballot
}

func (a *liveAudience) holdsVotes() bool { return a.counter.HoldsVotes() }

// voteOf returns the letter that the holder of a pass has voted for, if any.
func (a *liveAudience) voteOf(pass string) string { return a.counter.VoteOf(room.VoterOf(pass)) }

// vote counts the vote of the watcher who holds a pass, or refuses it.
func (a *liveAudience) vote(state *room.State, pass, address string, cmd wire.Command) *wire.Error {
	letter, refusal := state.CheckVote(cmd)
	if refusal != nil {
		return refusal
	}
	now := a.hub.lease.Now()
	ballot := a.followBallot(state, now)
	voter := audience.Voter{ID: room.VoterOf(pass), Address: address, OnOwnersNetwork: state.OnOwnersNetwork(address)}
	switch err := a.counter.Cast(voter, letter, now); {
	case errors.Is(err, audience.ErrAddressFull):
		return limit.Refuse(time.Duration(ballot.Deadline-now)*time.Millisecond, wire.AddressVotes,
			"Your network has used all its votes for this turn.")
	case err != nil:
		return wire.Refuse(wire.StaleRound, "The vote has closed.").Because(wire.StaleTurn)
	}
	return nil
}

// swapResult is what the store gave in return for this node's tally.
type swapResult struct {
	others  map[string][]byte // by node
	failure error
}

// load waits for the other nodes' tallies, so that a room's first member on this
// node is welcomed with the right numbers. Nobody else is here to be kept waiting.
func (a *liveAudience) load(state *room.State) {
	now := a.hub.lease.Now()
	a.followBallot(state, now)
	if a.nextSwap(state) == 0 {
		return
	}
	ctx, cancel := context.WithTimeout(a.hub.ctx, firstSwapPatience)
	defer cancel()
	a.endSwap(a.swap(ctx, a.counter.BeginSwap(now)))
}

// swapIfDue begins a swap, or else returns when one will be due; 0 is never. The
// swap has a goroutine of its own, so that no move waits for it.
func (a *liveAudience) swapIfDue(state *room.State, now int64) (due int64) {
	if due = a.nextSwap(state); due == 0 || due > now || !a.hub.lease.Up() {
		return due
	}
	own := a.counter.BeginSwap(now)
	a.hub.running.Go(func() {
		result := a.swap(a.hub.ctx, own)
		a.inbox.put(func(m *mail) { m.swap = &result })
	})
	return 0
}

func (a *liveAudience) nextSwap(state *room.State) int64 {
	listed := state.Watchers()
	alone := len(listed) == 0 || slices.Equal(state.Nodes(), []string{a.hub.lease.Node()})
	return a.counter.NextSwap(listed, alone)
}

func (a *liveAudience) swap(ctx context.Context, own []byte) swapResult {
	others, err := a.hub.cfg.Store.SwapTallies(ctx, a.code, a.hub.lease.Node(), own, audience.TallyLifetime)
	return swapResult{others, err}
}

func (a *liveAudience) endSwap(result swapResult) { a.counter.EndSwap(result.others, result.failure) }

// announcement is a tally for the members. The zero value is none.
type announcement struct {
	frame []byte
	// repeated means that the tally is the same as the last. Only a member who got a
	// snapshot in between can have seen other numbers, and needs it.
	repeated bool
}

// announce returns a tally if the numbers have changed. If it is too soon for
// one, it returns when to ask again.
func (a *liveAudience) announce(state *room.State, env room.Env) (_ announcement, due int64) {
	ballot, deadline := state.Ballot()
	if ballot != a.lastBallot && a.lastBallot != 0 {
		a.pace.Hold(env.Now) // the letter that was played is still on its way to the watchers
	}
	a.lastBallot = ballot

	tally := wire.AudienceTally{Counts: env.Votes.ByLetter, Refused: env.Votes.Refused, Watchers: state.WatcherCount(env)}
	if len(tally.Counts) > 0 {
		tally.TurnNumber = ballot
	}
	last := a.announced
	same := tally.Watchers == last.Watchers && tally.TurnNumber == last.TurnNumber &&
		tally.Refused == last.Refused && maps.Equal(tally.Counts, last.Counts)
	if a.changed = a.changed || !same; !a.changed {
		return announcement{}, 0
	}
	if due = a.pace.Next(env.Now, deadline); due > env.Now {
		return announcement{}, due
	}
	frame := wire.EncodeTally(tally)
	a.announced, a.changed = tally, false
	a.pace.Sent(env.Now, len(frame))
	return announcement{frame, same}, 0
}

// announceAgain asks for a tally even if the numbers have not changed, because a
// snapshot may have shown others.
func (a *liveAudience) announceAgain() { a.changed = true }
