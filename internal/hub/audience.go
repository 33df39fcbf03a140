package hub

import (
	"context"
	"errors"
	"slices"
	"time"

	"hangmand/internal/audience"
	"hangmand/internal/limit"
	"hangmand/internal/room"
	"hangmand/internal/wire"
)

// firstSwapPatience is how long a room that has just gone live waits for the
// other nodes' counts, before it welcomes anyone with the stored ones.
const firstSwapPatience = 250 * time.Millisecond

// swap is the store's answer to this node's note.
type swap struct {
	others  map[string][]byte
	failure error
}

// countAudience brings the count up to date with the room and the clock, and
// gives the rules its sums.
func (r *liveRoom) countAudience(env *room.Env) {
	state, count := r.cache.state, &r.audience
	if state == nil {
		return
	}
	turn, deadline := state.Ballot()
	held := count.HoldsVotes()
	count.SetWatchers(r.roster.watchers)
	count.Follow(audience.Ballot{Turn: turn, Deadline: deadline}, env.Now)
	if held && !count.HoldsVotes() && r.roster.watchers == 0 {
		r.roster.unreported = true // only its votes had kept this node on the room's list
	}
	env.Watchers = count.Watchers(state.Watchers())
	if turn != 0 {
		env.Votes = room.Votes{TurnNumber: turn, ByLetter: count.Votes(), Pending: count.Pending(state.Watchers())}
	}
}

// castVote counts a watcher's vote.
func (r *liveRoom) castVote(m *member, cmd wire.Command) *wire.Error {
	if !r.roster.has(m) {
		return notInRoom()
	}
	letter, refusal := r.cache.state.CheckVote(cmd)
	if refusal != nil {
		return refusal
	}
	turn, deadline := r.cache.state.Ballot()
	now := r.hub.lease.Now()
	r.audience.Follow(audience.Ballot{Turn: turn, Deadline: deadline}, now)
	switch err := r.audience.Cast(m.link.Conn, m.address, letter); {
	case errors.Is(err, audience.ErrAddressFull):
		return limit.Refuse(time.Duration(deadline-now)*time.Millisecond, wire.AddressVotes,
			"Your network has used all its votes for this turn.")
	case err != nil:
		return wire.Refuse(wire.StaleRound, "The vote has closed.").Because(wire.StaleTurn)
	}
	return nil
}

// tendAudience follows every step. It shares the count and announces it, as far
// as either is due, and returns how long until there may be more to do.
func (r *liveRoom) tendAudience() time.Duration {
	wait := time.Hour
	if r.cache.state == nil {
		return wait
	}
	env := r.env()
	_, deadline := r.cache.state.Ballot()
	for _, due := range [...]int64{deadline, r.shareCount(env.Now), r.announceCount(env)} {
		if due > env.Now {
			wait = min(wait, time.Duration(due-env.Now)*time.Millisecond)
		}
	}
	return wait
}

// shareCount begins a swap if one is due, or else returns when it will be. The swap
// has a goroutine of its own, so that no move waits for it.
func (r *liveRoom) shareCount(now int64) (due int64) {
	if due = r.nextSwap(); due == 0 || due > now || !r.hub.lease.Up() {
		return due
	}
	note := r.audience.BeginSwap(now)
	r.hub.running.Go(func() {
		answer := r.swapNotes(r.hub.ctx, note)
		r.inbox.put(func(m *mail) { m.swap = &answer })
	})
	return 0
}

// learnCount is the one swap that a room does wait for.
func (r *liveRoom) learnCount() {
	if r.nextSwap() == 0 {
		return
	}
	ctx, cancel := context.WithTimeout(r.hub.ctx, firstSwapPatience)
	defer cancel()
	answer := r.swapNotes(ctx, r.audience.BeginSwap(r.hub.lease.Now()))
	r.audience.EndSwap(answer.others, answer.failure)
}

func (r *liveRoom) nextSwap() int64 {
	listed := r.cache.state.Watchers()
	alone := len(listed) == 0 || slices.Equal(r.cache.state.Nodes(), []string{r.hub.lease.Node()})
	return r.audience.NextSwap(listed, alone)
}

func (r *liveRoom) swapNotes(ctx context.Context, note []byte) swap {
	others, err := r.hub.cfg.Store.SwapNotes(ctx, r.code, r.hub.lease.Node(), note, audience.NoteLifetime)
	return swap{others, err}
}
