package hub

import (
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"hangmand/internal/room"
	"hangmand/internal/store"
	"hangmand/internal/wire"
)

const (
	// A player whom this many rooms have refused for their address is probably at a
	// school that has filled its share of many more, and stops trying the busiest.
	maxAddressRefusals = 3
	// rememberOpened is how long a matcher remembers the room that an address opened.
	rememberOpened = 10 * time.Minute
)

// matcher spreads this node's quick matches of one group over that group's rooms.
// All who are waiting share one look at the directory, and then enter their rooms
// at the same time. The matcher counts those who are still on their way, so that
// a rush of players neither piles into one room nor opens a room each.
type matcher struct {
	lookUp func() ([]wire.Listing, error)

	mu        sync.Mutex // never held across a call to the store
	waiting   []waiter
	looking   bool
	vacancies []*vacancy
	opened    map[string]*vacancy // by address: the latest room that it opened
}

// seeker is a player who wants a seat.
type seeker struct {
	address         string
	tried           []string // the codes of the rooms that have refused them
	addressRefusals int      // how many did so because their address has its share of seats, or was voted out
}

type waiter struct {
	seeker
	answer chan<- *vacancy
}

// vacancy is a room that players are sent to. It may not have been made yet.
type vacancy struct {
	code    atomic.Value  // a string, once the room exists
	opening chan struct{} // held by whoever is making the room

	// Guarded by matcher.mu:
	seats    int
	expected int            // players, once all who were sent have arrived
	sent     map[string]int // by address
	underway int
}

func newVacancy(seats int) *vacancy {
	return &vacancy{seats: seats, opening: make(chan struct{}, 1), sent: map[string]int{}}
}

// suggest returns a room to try, or nil if the store has failed. The caller must
// pass that room to finish.
func (m *matcher) suggest(s seeker) *vacancy {
	answer := make(chan *vacancy, 1)
	m.mu.Lock()
	m.waiting = append(m.waiting, waiter{s, answer})
	if !m.looking {
		m.looking = true
		go m.serve()
	}
	m.mu.Unlock()
	return <-answer
}

// finish records that a seeker's try is over.
func (m *matcher) finish(v *vacancy, s seeker, seated bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	v.underway--
	if !seated {
		v.expected--
		v.sent[s.address]--
	}
}

// serve answers waiters until there are none.
func (m *matcher) serve() {
	m.mu.Lock()
	defer m.mu.Unlock()
	for len(m.waiting) > 0 {
		waiters := m.waiting
		m.waiting = nil
		// A room that nobody is on their way to can be forgotten: the directory has its true count.
		m.vacancies = slices.DeleteFunc(m.vacancies, func(v *vacancy) bool { return v.underway == 0 })

		m.mu.Unlock()
		listings, err := m.lookUp()
		m.mu.Lock()

		m.merge(listings)
		for _, w := range waiters {
			if err != nil {
				w.answer <- nil
			} else {
				w.answer <- m.assign(w.seeker)
			}
		}
	}
	m.looking = false
}

// merge adds the directory's rooms to the vacancies, and puts the busiest first.
func (m *matcher) merge(listings []wire.Listing) {
	for _, listing := range listings {
		i := slices.IndexFunc(m.vacancies, func(v *vacancy) bool { return v.code.Load() == listing.Code })
		if i < 0 {
			i = len(m.vacancies)
			m.vacancies = append(m.vacancies, newVacancy(listing.MaxPlayers))
			m.vacancies[i].code.Store(listing.Code)
		}
		m.vacancies[i].expected = max(m.vacancies[i].expected, listing.Players)
	}
	slices.SortStableFunc(m.vacancies, func(a, b *vacancy) int { return b.expected - a.expected })
}

// assign sends a seeker to the busiest room that may take them, or to a new one.
func (m *matcher) assign(s seeker) *vacancy {
	v := m.opened[s.address]
	if i := slices.IndexFunc(m.vacancies, s.fits); i >= 0 && s.addressRefusals < maxAddressRefusals {
		v = m.vacancies[i]
	} else if s.addressRefusals == 0 || v == nil || !s.fits(v) {
		v = newVacancy(room.QuickSeats)
		m.vacancies = append(m.vacancies, v)
		m.remember(s.address, v)
	}
	v.underway++
	v.expected++
	v.sent[s.address]++
	return v
}

func (s seeker) fits(v *vacancy) bool {
	code, _ := v.code.Load().(string)
	return v.expected < v.seats && !slices.Contains(s.tried, code) &&
		(s.address == "" || v.sent[s.address] < room.SeatsPerAddress(v.seats))
}

func (m *matcher) remember(address string, v *vacancy) {
	if address == "" {
		return
	}
	m.opened[address] = v
	time.AfterFunc(rememberOpened, func() {
		m.mu.Lock()
		defer m.mu.Unlock()
		if m.opened[address] == v {
			delete(m.opened, address)
		}
	})
}

// open returns the room's code, and first makes the room if nobody has. If one
// player may not make rooms, the next one who was sent here tries.
func (v *vacancy) open(create func() (string, *wire.Error)) (string, *wire.Error) {
	select {
	case v.opening <- struct{}{}:
		defer func() { <-v.opening }()
	case <-time.After(store.Timeout):
		return "", unavailable()
	}
	if code, exists := v.code.Load().(string); exists {
		return code, nil
	}
	code, refusal := create()
	if refusal == nil {
		v.code.Store(code)
	}
	return code, refusal
}
