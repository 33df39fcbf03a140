package redisstore

import (
	"context"
	"slices"
	"sync"

	"hangmand/internal/store"
)

// Subscribe implements store.Rooms.
func (s *Store) Subscribe(ctx context.Context, code string, notify func(store.Notice)) (func(), error) {
	confirmed, cancel := s.subscriptions.add(s.channelPrefix+code, notify)
	ctx, stopWaiting := withCallTimeout(ctx)
	defer stopWaiting()
	if err := s.await(ctx, confirmed); err != nil {
		cancel()
		return nil, err
	}
	return cancel, nil
}

// subscriptions records the channels that this node wants. It does no I/O: the
// listener brings Redis into line with it.
type subscriptions struct {
	wake chan struct{} // holds a signal while changed may not be empty

	mu      sync.Mutex
	topics  map[string]*topic
	changed map[string]bool // channels added or removed since the listener last asked
}

type topic struct {
	subscribers []*func(store.Notice) // copied on each change, so that deliver can call them without the lock
	confirmed   chan struct{}
}

func newSubscriptions() *subscriptions {
	return &subscriptions{wake: make(chan struct{}, 1), topics: map[string]*topic{}, changed: map[string]bool{}}
}

func (s *subscriptions) add(channel string, notify func(store.Notice)) (confirmed <-chan struct{}, cancel func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	t := s.topics[channel]
	if t == nil {
		t = &topic{confirmed: make(chan struct{})}
		s.topics[channel] = t
		s.changed[channel] = true
		signal(s.wake)
	}
	t.subscribers = append(slices.Clip(t.subscribers), &notify)
	return t.confirmed, sync.OnceFunc(func() { s.remove(channel, &notify) })
}

func (s *subscriptions) remove(channel string, subscriber *func(store.Notice)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	t := s.topics[channel]
	i := slices.Index(t.subscribers, subscriber)
	t.subscribers = slices.Concat(t.subscribers[:i], t.subscribers[i+1:])
	if len(t.subscribers) == 0 {
		delete(s.topics, channel)
		s.changed[channel] = true
		signal(s.wake)
	}
}

// restart marks every channel as changed, since a new connection has none of them.
func (s *subscriptions) restart() {
	s.mu.Lock()
	defer s.mu.Unlock()
	clear(s.changed)
	for channel := range s.topics {
		s.changed[channel] = true
	}
}

// changes returns what to tell Redis since the last call.
func (s *subscriptions) changes() (added map[string]*topic, removed []string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	added = map[string]*topic{}
	for channel := range s.changed {
		if t := s.topics[channel]; t != nil {
			added[channel] = t
		} else {
			removed = append(removed, channel)
		}
	}
	clear(s.changed)
	return added, removed
}

// confirm records that Redis has taken a subscription. If it is not the first
// time, there was a break, in which notices may have been lost.
func (s *subscriptions) confirm(channel string, t *topic) {
	select {
	case <-t.confirmed:
		s.deliver(channel, store.Notice{})
	default:
		close(t.confirmed)
	}
}

func (s *subscriptions) deliver(channel string, notice store.Notice) {
	var subscribers []*func(store.Notice)
	s.mu.Lock()
	if t := s.topics[channel]; t != nil {
		subscribers = t.subscribers
	}
	s.mu.Unlock()
	for _, notify := range subscribers {
		(*notify)(notice)
	}
}
