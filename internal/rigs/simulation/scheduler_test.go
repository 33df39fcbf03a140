package simulation

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"sync"
	"testing/synctest"
	"time"
)

// instant is the time since a run began.
type instant = time.Duration

const never = instant(1 << 62)

// scheduler runs all that is not a hub on one goroutine, one step at a time,
// and lets the hubs come to rest between steps. That is why a seed replays.
type scheduler struct {
	dice
	start  time.Time
	agenda []appointment // the latest first

	mu     sync.Mutex
	posted []posting
	bell   chan struct{}
}

type appointment struct {
	at instant
	do func()
}

type posting struct {
	sender string
	do     func()
}

func newScheduler(seed uint64) *scheduler {
	return &scheduler{dice: dice{rand.New(rand.NewPCG(seed, 0))}, start: time.Now(), bell: make(chan struct{}, 1)}
}

func (s *scheduler) now() instant { return time.Since(s.start) }

func (s *scheduler) after(delay time.Duration, do func()) {
	at := s.now() + max(delay, 0)
	i, _ := slices.BinarySearchFunc(s.agenda, at, func(a appointment, at instant) int { return cmp.Compare(at, a.at) })
	s.agenda = slices.Insert(s.agenda, i, appointment{at, do})
}

// post is the only method for other goroutines. What they post at one instant
// runs in the order of the senders' names, whichever of them got there first.
func (s *scheduler) post(sender string, do func()) {
	s.mu.Lock()
	s.posted = append(s.posted, posting{sender, do})
	s.mu.Unlock()
	select {
	case s.bell <- struct{}{}:
	default:
	}
}

func (s *scheduler) runFor(span time.Duration) {
	over := false
	s.after(span, func() { over = true })
	alarm := time.NewTimer(span)
	defer alarm.Stop()
	for !over {
		synctest.Wait()
		if s.runPosted() {
			continue
		}
		next := s.agenda[len(s.agenda)-1]
		if wait := next.at - s.now(); wait > 0 {
			alarm.Reset(wait)
			select {
			case <-alarm.C:
			case <-s.bell:
			}
			continue
		}
		s.agenda = s.agenda[:len(s.agenda)-1]
		next.do()
	}
}

func (s *scheduler) runPosted() bool {
	s.mu.Lock()
	posted := s.posted
	s.posted = nil
	s.mu.Unlock()
	slices.SortStableFunc(posted, func(a, b posting) int { return cmp.Compare(a.sender, b.sender) })
	for _, p := range posted {
		p.do()
	}
	return len(posted) > 0
}

// dice make every choice of a run.
type dice struct{ *rand.Rand }

func (d dice) percent(chance int) bool { return d.IntN(100) < chance }

// between is exact to the nanosecond, so two timers hardly ever fall together.
func (d dice) between(low, high time.Duration) time.Duration {
	return low + time.Duration(d.Int64N(int64(high-low)))
}

func pick[T any](d dice, choices ...T) T { return choices[d.IntN(len(choices))] }
