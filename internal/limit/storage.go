package limit

import (
	"context"
	"net/netip"
	"sync"
	"time"

	"hangmand/internal/limit/ledger"
	"hangmand/internal/wire"
)

// hoursCounted is one more than a day, because the current hour is incomplete.
const hoursCounted = 25

// Storage holds one address to two budgets of stored bytes: what it may add in a
// day through this node, and what its network may hold at any time. The zero
// Storage has no limit. It is safe for concurrent use.
type Storage struct {
	perDay  int64
	ledger  *ledger.Keeper // nil: there is only the day's budget
	network string

	mu     sync.Mutex
	byHour map[int64]int64 // made on first use: most addresses store nothing
	total  int64
}

// Storage returns the count of the connection's address.
func (a *Allowance) Storage() *Storage { return &a.address.storage }

// Storage returns an address's count, for what it stores without a socket.
func (g *Gate) Storage(from netip.Addr) *Storage {
	g.mu.Lock()
	defer g.mu.Unlock()
	return &g.address(from).storage
}

// Take charges for a new room or list, or refuses it and charges nothing. It may wait for the store.
func (s *Storage) Take(ctx context.Context, code string, bytes int) *wire.Error {
	if wait := s.takeToday(bytes); wait > 0 {
		return Refuse(wait, wire.TooMuchStored, "Your network has stored as many rooms and word lists as it may in one day.")
	}
	if s.ledger != nil && !s.ledger.Take(ctx, s.network, code, int64(bytes)) {
		s.chargeToday(-bytes)
		return shareUsedUp()
	}
	return nil
}

// Refund gives back what Take charged. It may wait for the store.
func (s *Storage) Refund(ctx context.Context, code string, bytes int) {
	s.chargeToday(-bytes)
	if s.ledger != nil {
		s.ledger.Refund(ctx, s.network, code, int64(bytes))
	}
}

// Charge counts bytes that are already stored.
func (s *Storage) Charge(code string, bytes int) {
	s.chargeToday(bytes)
	if s.ledger != nil {
		s.ledger.Charge(s.network, code, int64(bytes))
	}
}

// MayGrow refuses once the address has used up either budget.
func (s *Storage) MayGrow() *wire.Error {
	if s.ledger != nil && !s.ledger.MayGrow(s.network) {
		return shareUsedUp()
	}
	if s.perDay == 0 {
		return nil
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	return Refuse(s.untilAtMost(s.perDay-1), wire.TooMuchStored, "Your network has stored as much as it may in one day.")
}

func shareUsedUp() *wire.Error {
	return Refuse(ledger.AuditEvery, wire.TooMuchStored,
		"Your network's rooms take all of its share of this server. Delete some, or wait until some expire.")
}

// takeToday returns how long until the bytes would fit in the day's budget. If they do now, it counts them.
func (s *Storage) takeToday(bytes int) time.Duration {
	if s.perDay == 0 {
		return 0
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	wait := s.untilAtMost(int64(ledger.NewThingsShare*float64(s.perDay)) - int64(bytes))
	if wait == 0 {
		s.add(bytes)
	}
	return wait
}

func (s *Storage) chargeToday(bytes int) {
	if s.perDay != 0 {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.add(bytes)
	}
}

// unused reports whether nothing was stored in the last day.
func (s *Storage) unused() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.untilAtMost(0) == 0
}

func (s *Storage) add(bytes int) {
	if s.byHour == nil {
		s.byHour = map[int64]int64{}
	}
	s.forgetOldHours()
	s.byHour[thisHour()] += int64(bytes)
	s.total += int64(bytes)
}

// untilAtMost returns how long until the total is down to so many bytes.
func (s *Storage) untilAtMost(bytes int64) time.Duration {
	if s.total <= bytes {
		return 0
	}
	s.forgetOldHours()
	hour, left := thisHour(), s.total
	waited := int64(0)
	for ; left > bytes && waited < hoursCounted; waited++ {
		left -= s.byHour[hour-hoursCounted+1+waited]
	}
	if waited == 0 {
		return 0
	}
	return max(time.Until(time.Unix((hour+waited)*3600, 0)), time.Millisecond)
}

func (s *Storage) forgetOldHours() {
	oldest := thisHour() - hoursCounted + 1
	for hour, bytes := range s.byHour {
		if hour < oldest {
			s.total -= bytes
			delete(s.byHour, hour)
		}
	}
}

func thisHour() int64 { return time.Now().Unix() / 3600 }
