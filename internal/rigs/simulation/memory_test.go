package simulation

import (
	"context"
	"errors"
	"maps"
	"slices"
	"sync"
	"testing"
	"time"

	"hangmand/internal/store"
	"hangmand/internal/store/storetest"
)

func TestMemoryKeepsTheContract(t *testing.T) {
	storetest.Run(t, func(*testing.T) storetest.Backend {
		m := newMemory()
		return storetest.Backend{Store: m, Peer: m, Age: m.age}
	})
}

var errClosed = errors.New("the store is closed")

// memory is a store with no encoding and no goroutines, so that a run is cheap.
type memory struct {
	mu          sync.Mutex
	closed      bool
	aged        time.Duration
	rooms       map[string]storedRoom
	leases      map[string]time.Time
	tallies     map[string]storedTallies
	offers      []storedOffer // by when each last changed
	subscribers map[string][]*func(store.Notice)
}

// storedRoom shares nothing that changes, so a copy is a backup.
type storedRoom struct {
	store.Record
	words  []byte
	pages  map[string][]byte
	expiry time.Time
}

func newMemory() *memory {
	return &memory{
		rooms:       map[string]storedRoom{},
		leases:      map[string]time.Time{},
		tallies:     map[string]storedTallies{},
		subscribers: map[string][]*func(store.Notice){},
	}
}

func (m *memory) do(ctx context.Context, operation func() error) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.closed {
		return errClosed
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	return operation()
}

func (m *memory) inRoom(ctx context.Context, code string, operation func(storedRoom)) error {
	return m.do(ctx, func() error {
		if !m.standing(m.rooms[code].expiry) {
			return store.ErrNotFound
		}
		operation(m.rooms[code])
		return nil
	})
}

func (m *memory) now() time.Time { return time.Now().Add(m.aged) }

func (m *memory) standing(expiry time.Time) bool { return expiry.After(m.now()) }

func (r storedRoom) with(w store.Write, now time.Time) storedRoom {
	keep := store.RingSize
	if w.Keep > 0 {
		keep = min(keep, w.Keep)
	}
	ring := slices.Concat(r.Events, w.Events)
	r.Record = store.Record{ID: w.ID, State: w.State, Events: ring[max(0, len(ring)-keep):]}
	if !w.MayKeepExpiry {
		r.expiry = now.Add(w.Lifetime)
	}
	if w.Words != nil {
		r.words = w.Words
	}
	if w.ClearPages {
		r.pages = nil
	}
	if len(w.Pages) > 0 {
		r.pages = maps.Collect(maps.All(r.pages))
		for _, page := range w.Pages {
			r.pages[page.Name] = page.Data
		}
	}
	return r
}

func (r storedRoom) since(seq int64) store.Record {
	for len(r.Events) > 0 && r.Events[0].Seq < seq {
		r.Events = r.Events[1:]
	}
	return r.Record
}

func (m *memory) Create(ctx context.Context, w store.Write) error {
	return m.do(ctx, func() error {
		if r := m.rooms[w.Code]; !m.standing(r.expiry) {
			m.rooms[w.Code] = storedRoom{}.with(w, m.now())
		} else if r.ID != w.ID {
			return store.ErrExists
		}
		return nil
	})
}

func (m *memory) Commit(ctx context.Context, w store.Write, since int64) (conflict *store.Record, err error) {
	err = m.inRoom(ctx, w.Code, func(r storedRoom) {
		if r.ID == w.Parent {
			m.rooms[w.Code] = r.with(w, m.now())
			if !w.Quiet {
				m.notify(w.Code, store.Notice{Record: w.Record, Parent: w.Parent})
			}
		} else if r.ID != w.ID {
			conflict = new(r.since(since))
		}
	})
	return conflict, err
}

func (m *memory) Load(ctx context.Context, code string, since int64) (record store.Record, err error) {
	err = m.inRoom(ctx, code, func(r storedRoom) { record = r.since(since) })
	return record, err
}

func (m *memory) Words(ctx context.Context, code string) (words []byte, err error) {
	err = m.inRoom(ctx, code, func(r storedRoom) { words = r.words })
	return words, err
}

func (m *memory) Pages(ctx context.Context, code string) (pages store.Pages, err error) {
	err = m.inRoom(ctx, code, func(r storedRoom) { pages = store.Pages{ByName: r.pages} })
	return pages, err
}

func (m *memory) Check(ctx context.Context, probes []store.Probe) (ids []store.CommitID, err error) {
	err = m.do(ctx, func() error {
		ids = make([]store.CommitID, len(probes))
		for i, probe := range probes {
			if r := m.rooms[probe.Code]; m.standing(r.expiry) {
				ids[i] = r.ID
				if renewed := m.now().Add(probe.Lifetime); renewed.After(r.expiry) {
					r.expiry = renewed
				}
				m.rooms[probe.Code] = r
			}
		}
		return nil
	})
	return ids, err
}

func (m *memory) Delete(ctx context.Context, code string) error {
	return m.inRoom(ctx, code, func(storedRoom) {
		delete(m.rooms, code)
		m.notify(code, store.Notice{})
	})
}

func (m *memory) Subscribe(ctx context.Context, code string, notify func(store.Notice)) (func(), error) {
	cancel := func() {
		m.mu.Lock()
		defer m.mu.Unlock()
		m.subscribers[code] = slices.DeleteFunc(m.subscribers[code], func(s *func(store.Notice)) bool { return s == &notify })
	}
	return cancel, m.do(ctx, func() error {
		m.subscribers[code] = append(m.subscribers[code], &notify)
		return nil
	})
}

func (m *memory) notify(code string, notice store.Notice) {
	for _, notify := range m.subscribers[code] {
		(*notify)(notice)
	}
}

func (m *memory) Renew(ctx context.Context, node string, ttl time.Duration) (time.Time, error) {
	return time.Now(), m.do(ctx, func() error {
		m.leases[node] = m.now().Add(ttl)
		return nil
	})
}

func (m *memory) Alive(ctx context.Context, nodes []string) (alive []bool, err error) {
	err = m.do(ctx, func() error {
		for _, node := range nodes {
			alive = append(alive, m.standing(m.leases[node]))
		}
		return nil
	})
	return alive, err
}

func (m *memory) Close() error {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.closed = true
	return nil
}

// age brings every expiry nearer.
func (m *memory) age(by time.Duration) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.aged += by
}

func (m *memory) backup(code string) storedRoom {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.rooms[code]
}

// restore puts a room back as it was, and tells nobody.
func (m *memory) restore(code string, backup storedRoom) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.rooms[code] = backup
}

func (m *memory) forgetLeasesAndListings() {
	m.mu.Lock()
	defer m.mu.Unlock()
	clear(m.leases)
	m.offers = nil
}
