package limit

import (
	"sync"
	"time"

	"hangmand/internal/wire"
)

const (
	// hoursCounted is one more than a day, because the current hour is incomplete.
	hoursCounted = 25
	// New rooms and lists may use three quarters of an address's bytes. The rest is
	// kept for its games in progress.
	newThingsShare = 0.75
)

// Storage counts the bytes that one address has had stored in the last day. The
// zero Storage has no limit. It is safe for concurrent use.
type Storage struct {
	perDay int64

	mu     sync.Mutex
	byHour map[int64]int64 // made on first use: most addresses store nothing
	total  int64
}

// Storage returns the count of the connection's address.
func (a *Allowance) Storage() *Storage { return &a.address.storage }

// Take charges for a new room or list, or refuses it and charges nothing.
func (s *Storage) Take(bytes int) *wire.Error {
	if s.perDay == 0 {
		return nil
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	wait := s.untilAtMost(int64(newThingsShare*float64(s.perDay)) - int64(bytes))
	if wait == 0 {
		s.add(bytes)
	}
	return Refuse(wait, wire.TooMuchStored, "Your network has stored as many rooms and word lists as it may in one day.")
}

// Charge counts bytes that are already stored. Below 0, it gives back what Take charged.
func (s *Storage) Charge(bytes int) {
	if s.perDay != 0 {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.add(bytes)
	}
}

// MayGrow refuses once the address has used all of its bytes.
func (s *Storage) MayGrow() *wire.Error {
	if s.perDay == 0 {
		return nil
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	return Refuse(s.untilAtMost(s.perDay-1), wire.TooMuchStored, "Your network has stored as much as it may in one day.")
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
