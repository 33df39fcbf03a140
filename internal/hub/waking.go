package hub

import (
	"errors"
	"fmt"
	"runtime/debug"
	"time"

	"hangmand/internal/room"
)

// retryAfter is how often a room tries its own work again while the store fails.
const retryAfter = 250 * time.Millisecond

// run is the room's goroutine.
func (r *liveRoom) run() { r.end(r.serve()) }

// serve takes a step whenever there is mail or something is due. It returns why
// the room has ended, or nil if this node just no longer needs it.
func (r *liveRoom) serve() (cause error) {
	defer func() {
		if p := recover(); p != nil {
			r.hub.cfg.Metrics.Panics.Inc()
			cause = fmt.Errorf("%w: %v\n%s", errPanicked, p, debug.Stack())
		}
	}()
	alarm := time.NewTimer(linger)
	defer alarm.Stop()
	for {
		select {
		case <-r.inbox.ready:
		case <-alarm.C:
		}
		if r.hub.ctx.Err() != nil {
			return nil
		}
		err := r.step(r.inbox.take())
		if endsRoom(err) {
			return err
		}
		if err != nil {
			r.refuseRequests(err)
		}
		if err == nil || errors.Is(err, errStoreDown) {
			r.roster.tellOutage(err != nil)
		}
		if r.abandoned() && r.hub.retire(r) {
			return nil
		}
		env := r.env()
		alarm.Reset(min(r.tendAudience(env), r.untilNextStep(env, err)))
	}
}

// tendAudience sends the tally to the other nodes and to the members, as far as
// either is due. It returns how long until there may be more to do.
func (r *liveRoom) tendAudience(env room.Env) time.Duration {
	wait, state := time.Hour, r.cache.state
	if !r.audience.isNeeded(state) {
		return wait
	}
	swapDue := r.audience.swapIfDue(state, env.Now)
	tally, tallyDue := r.audience.announce(state, env)
	r.roster.sendTally(tally, state.HasAudience())
	_, deadline := state.Ballot()
	for _, due := range [...]int64{deadline, swapDue, tallyDue} {
		if due > env.Now {
			wait = min(wait, time.Duration(due-env.Now)*time.Millisecond)
		}
	}
	return wait
}

// untilNextStep is how long the room may sleep if no mail comes.
func (r *liveRoom) untilNextStep(env room.Env, failure error) time.Duration {
	switch {
	case errors.Is(failure, errStoreDown):
		return linger // the hub wakes every room when the store is back
	case failure != nil:
		return retryAfter
	case r.roster.unreported:
		return 0
	}
	next := env.Now + time.Hour.Milliseconds()
	if due := r.cache.state.NextDue(env); due != 0 {
		next = due
	}
	if next <= env.Now {
		_, wait := r.roster.workPayer()
		return wait
	}
	if until := r.lingersUntil(env); r.roster.empty() && until > env.Now {
		next = min(next, until)
	}
	return time.Duration(next-env.Now) * time.Millisecond
}
