package limit

import (
	"sync"
	"time"
)

// Meter applies a Rate to a cost that is known only afterwards, such as the time
// that a command took. It lets its user go into debt, and says how long the debt
// will last. The zero Meter owes nothing. It is safe for concurrent use.
type Meter struct {
	mu     sync.Mutex
	paidAt time.Time // when the rate will have made up for all that was charged
}

// Charge counts a cost, in the units of r.Count.
func (m *Meter) Charge(r Rate, cost float64) {
	if r.Count == 0 {
		return
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	if now := time.Now(); m.paidAt.Before(now) {
		m.paidAt = now
	}
	m.paidAt = m.paidAt.Add(time.Duration(cost * float64(r.Period) / float64(r.Count)))
}

// Debt returns how long it is until the user is within r again; 0 if they are now.
func (m *Meter) Debt(r Rate) time.Duration {
	if r.Count == 0 {
		return 0
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	if ahead := time.Until(m.paidAt); ahead > r.Period {
		return ahead - r.Period
	}
	return 0
}

// Rested reports whether all that was charged has been made up for, so the meter can be forgotten.
func (m *Meter) Rested() bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	return !m.paidAt.After(time.Now())
}
