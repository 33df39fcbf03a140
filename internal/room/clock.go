package room

import "hangmand/internal/wire"

const (
	autoStartDelay   = 5_000
	publicPauseLimit = 120_000

	// The timeouts in a row that make a player idle.
	privateIdleAfter = 3
	publicIdleAfter  = 2
)

// NextDue is when Tick next has work, or 0 for never. After a Tick it is 0 or
// later than env.Now.
func (s *State) NextDue(env Env) int64 {
	t := &s.table
	due := earlier(earlier(t.StartsAt, t.turnDue(env)), t.pauseEnd())
	for i := range t.Seats {
		s := &t.Seats[i]
		due = earlier(earlier(due, s.graceEnd(env)), earlier(t.botDue(s), t.restDue(s)))
	}
	return due
}

// Tick does all that is due: it ends graces, turns and pauses, moves the bots and
// starts the next round.
func (s *State) Tick(env Env) Change {
	if !env.reached(s.NextDue(env)) {
		return Change{State: s}
	}
	e := s.edit(env)
	for _, gone := range e.endGraces() {
		e.conclude(gone)
	}
	for i := range e.Seats {
		if s := &e.Seats[i]; env.reached(e.restDue(s)) {
			e.conclude(e.rest(s))
		}
	}
	for i := range e.Seats {
		if bot := &e.Seats[i]; env.reached(e.botDue(bot)) {
			e.conclude(e.moveBot(bot))
		}
	}
	if env.reached(e.turnDue(env)) {
		e.conclude(e.expire())
	}
	if env.reached(e.pauseEnd()) {
		e.PausedAt = 0
		e.conclude(wire.Event{Kind: wire.Unpaused})
	}
	if env.reached(e.StartsAt) {
		e.conclude(e.autoStart())
	}
	return e.finish()
}

func (e *edit) endGraces() []wire.Event {
	var gone []*seat
	for i := range e.Seats {
		if s := &e.Seats[i]; e.env.reached(s.graceEnd(e.env)) {
			gone = append(gone, s)
		}
	}
	return e.markAway(gone)
}

// expire ends a turn whose time is up, unless an outage took some of that time.
func (e *edit) expire() wire.Event {
	if e.Round.Since < e.env.UpSince || e.deadline() < e.env.LiveSince {
		e.restartClock()
		return e.turnEvent(wire.ClockReset)
	}
	if e.inLastCall() {
		return e.endLastCall()
	}
	if e.audiencesTurn() {
		return e.closeBallot()
	}
	var late []*seat
	for s := range e.players() {
		if e.awaits(s) {
			late = append(late, s)
		}
	}
	e.endTurn(late)
	if len(late) == 0 {
		return noEvent
	}
	return late[0].event(wire.TimedOut)
}

// turnEvent starts an event about whoever has the turn, which may be nobody.
func (t *table) turnEvent(kind wire.EventKind) wire.Event {
	return wire.Event{Kind: kind, Player: t.Round.Turn, Name: t.nameOf(t.Round.Turn)}
}

func (t *table) countTimeouts(late []*seat) {
	limit := privateIdleAfter
	if t.Settings.Public {
		limit = publicIdleAfter
	}
	for _, s := range late {
		if s.isPerson() { // a bot could never say that it is back
			s.Timeouts++
			s.Idle = s.Timeouts >= limit
		}
	}
}

// wake gives a player who was idle or away a clean slate.
func (s *seat) wake() { s.Timeouts, s.Idle = 0, false }

func (e *edit) autoStart() wire.Event {
	before := e.clone()
	event, refusal := e.beginRound(nil)
	if refusal != nil {
		// This node has no word for the room. Trying again at once would not help.
		*e.table = before
		e.PausedAt = e.env.Now
		return wire.Event{Kind: wire.Paused}
	}
	return event
}

// startsItself reports whether the next round comes without the host's asking.
func (t *table) startsItself() bool {
	s := &t.Settings
	return s.Public || s.NextSeconds > 0 && s.Mode.Uses("nextSeconds") && !t.betweenMatches()
}

func (t *table) startDelay() int64 {
	delay := int64(t.Settings.NextSeconds) * 1000
	if delay == 0 || t.Round == nil {
		delay = autoStartDelay
	}
	if t.Round != nil && t.Round.Result != nil {
		return max(delay, spellingTime)
	}
	return delay
}

// deadline is 0 while no clock runs.
func (t *table) deadline() int64 {
	seconds := t.Settings.TurnSeconds
	switch {
	case t.inLastCall():
		seconds = lastCallSeconds
	case t.audiencesTurn():
		seconds = t.Settings.VoteSeconds
	}
	if !t.inRound() || t.Round.Since == 0 || seconds == 0 {
		return 0
	}
	allowed := int64(seconds) * 1000
	if t.phase() == wire.Setting {
		allowed *= 2 // to think of a word and type it takes longer than to tap a letter
	}
	return t.Round.Since + allowed
}

// pauseEnd is when a pause lapses, or 0. Strangers cannot reach a host who has
// paused and walked off, so a public room's does.
func (t *table) pauseEnd() int64 {
	if t.PausedAt == 0 || !t.Settings.Public {
		return 0
	}
	return t.PausedAt + publicPauseLimit
}

// restartClock gives the next move its full time: repairClocks starts the clock
// again if anybody is there to make it.
func (e *edit) restartClock() { e.Round.Since = 0 }

// repairClocks runs the turn's clock, and the countdown to the next round,
// exactly while there is somebody to run them for.
func (e *edit) repairClocks() {
	running := e.running()
	if e.Round != nil {
		awaited := running && e.inRound() && (e.first(e.awaits) != nil || e.mode().keepsClock(e.table))
		keepSet(&e.Round.Since, awaited, e.env.Now)
	}
	keepSet(&e.StartsAt, running && !e.inRound() && e.startsItself() && e.hasQuorum(), e.env.Now+e.startDelay())
}

// keepSet clears an instant that is not wanted, and sets one that is missing.
func keepSet(instant *int64, wanted bool, fresh int64) {
	switch {
	case !wanted:
		*instant = 0
	case *instant == 0:
		*instant = fresh
	}
}

// reached reports whether an instant has come; 0 never does.
func (env Env) reached(instant int64) bool { return instant != 0 && instant <= env.Now }

// earlier picks between two instants, of which 0 is never.
func earlier(a, b int64) int64 {
	if a == 0 || b == 0 {
		return max(a, b)
	}
	return min(a, b)
}
