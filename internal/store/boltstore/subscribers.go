package boltstore

import (
	"context"
	"slices"
	"sync"

	"hangmand/internal/store"
)

// Subscribe implements store.Rooms.
func (s *Store) Subscribe(ctx context.Context, code string, notify func(store.Notice)) (func(), error) {
	if err := s.usable(ctx); err != nil {
		return nil, err
	}
	s.subscribers.add(code, &notify)
	return sync.OnceFunc(func() { s.subscribers.remove(code, &notify) }), nil
}

type subscriber = *func(store.Notice)

type subscribers struct {
	mu     sync.Mutex
	byCode map[string][]subscriber // copied on each change, so that notify can call them without the lock
}

func (s *subscribers) add(code string, sub subscriber) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.byCode == nil {
		s.byCode = map[string][]subscriber{}
	}
	s.byCode[code] = append(slices.Clip(s.byCode[code]), sub)
}

func (s *subscribers) remove(code string, sub subscriber) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.byCode[code] = slices.DeleteFunc(slices.Clone(s.byCode[code]), func(other subscriber) bool { return other == sub })
	if len(s.byCode[code]) == 0 {
		delete(s.byCode, code)
	}
}

func (s *subscribers) notify(code string, notice store.Notice) {
	s.mu.Lock()
	subs := s.byCode[code]
	s.mu.Unlock()
	for _, notify := range subs {
		(*notify)(notice)
	}
}
