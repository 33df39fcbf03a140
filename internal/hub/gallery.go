package hub

import (
	"context"
	"errors"
	"slices"
	"time"

	"hangmand/internal/hub/audience"
	"hangmand/internal/limit"
	"hangmand/internal/room"
	"hangmand/internal/wire"
)

// firstSwapPatience is how long a room that has just gone live waits for the
// other nodes' counts, before it welcomes anyone with the stored ones.
const firstSwapPatience = 250 * time.Millisecond

// gallery is a live room's watchers as a body: how many there are on all nodes,
// and how they vote. None of that is in the room's state.
type gallery struct {
	hub       *Hub
	code      string
	inbox     *inbox
	count     audience.Count
	announcer announcer
}

// swap is the store's answer to this node's tally.
type swap struct {
	others  map[string][]byte
	failure error
}

// addSums brings the count up to date with the room and the clock, and
// gives the rules its sums.
func (g *gallery) addSums(env *room.Env, state *room.State, ro *roster) {
	count := &g.count
	held := count.HoldsVotes()
	count.SetWatchers(ro.watchers)
	turn := g.follow(state, env.Now).Turn
	if held && !count.HoldsVotes() && ro.watchers == 0 {
		ro.unreported = true // only its votes had kept this node on the room's list
	}
	env.Watchers = count.Watchers(state.Watchers())
	if turn != 0 {
		env.Votes = room.Votes{TurnNumber: turn, ByLetter: count.Votes(), Pending: count.Pending(state.Watchers())}
	}
}

// follow moves the count on to the room's ballot, and returns that.
func (g *gallery) follow(state *room.State, now int64) (ballot audience.Ballot) {
	ballot.Turn, ballot.Deadline = state.Ballot()
	g.count.Follow(ballot, now)
	return ballot
}

// castVote counts a watcher's vote.
func (g *gallery) castVote(state *room.State, m *member, cmd wire.Command) *wire.Error {
	letter, refusal := state.CheckVote(cmd)
	if refusal != nil {
		return refusal
	}
	now := g.hub.lease.Now()
	ballot := g.follow(state, now)
	switch err := g.count.Cast(m.link.Conn, m.address, letter); {
	case errors.Is(err, audience.ErrAddressFull):
		return limit.Refuse(time.Duration(ballot.Deadline-now)*time.Millisecond, wire.AddressVotes,
			"Your network has used all its votes for this turn.")
	case err != nil:
		return wire.Refuse(wire.StaleRound, "The vote has closed.").Because(wire.StaleTurn)
	}
	return nil
}

// tend follows every step. It shares the count and announces it, as far
// as either is due, and returns how long until there may be more to do.
func (g *gallery) tend(state *room.State, env room.Env, ro *roster) time.Duration {
	wait := time.Hour
	_, deadline := state.Ballot()
	for _, due := range [...]int64{deadline, g.shareCount(state, env.Now), g.announcer.announce(state, env, ro)} {
		if due > env.Now {
			wait = min(wait, time.Duration(due-env.Now)*time.Millisecond)
		}
	}
	return wait
}

// shareCount begins a swap if one is due, or else returns when it will be. The swap
// has a goroutine of its own, so that no move waits for it.
func (g *gallery) shareCount(state *room.State, now int64) (due int64) {
	if due = g.nextSwap(state); due == 0 || due > now || !g.hub.lease.Up() {
		return due
	}
	tally := g.count.BeginSwap(now)
	g.hub.running.Go(func() {
		answer := g.swapTallies(g.hub.ctx, tally)
		g.inbox.put(func(m *mail) { m.swap = &answer })
	})
	return 0
}

// learnCount is the one swap that a room does wait for.
func (g *gallery) learnCount(state *room.State) {
	now := g.hub.lease.Now()
	g.follow(state, now)
	if g.nextSwap(state) == 0 {
		return
	}
	ctx, cancel := context.WithTimeout(g.hub.ctx, firstSwapPatience)
	defer cancel()
	answer := g.swapTallies(ctx, g.count.BeginSwap(now))
	g.count.EndSwap(answer.others, answer.failure)
}

func (g *gallery) nextSwap(state *room.State) int64 {
	listed := state.Watchers()
	alone := len(listed) == 0 || slices.Equal(state.Nodes(), []string{g.hub.lease.Node()})
	return g.count.NextSwap(listed, alone)
}

func (g *gallery) swapTallies(ctx context.Context, tally []byte) swap {
	others, err := g.hub.cfg.Store.SwapTallies(ctx, g.code, g.hub.lease.Node(), tally, audience.TallyLifetime)
	return swap{others, err}
}
