package redisstore

import (
	"context"
	"slices"
	"sync"

	"github.com/redis/go-redis/v9"

	"hangmand/internal/store"
)

// Subscribe implements store.Rooms.
func (s *Store) Subscribe(ctx context.Context, code string, notify func(store.Notice)) (func(), error) {
	ctx, stopWaiting := withCallTimeout(ctx)
	defer stopWaiting()
	channel := s.channel(code)
	server, err := s.serverOf(ctx, channel)
	if err != nil {
		return nil, err
	}
	confirmed, cancel := s.subscriptions.add(channel, server, notify)
	if err := s.await(ctx, confirmed); err != nil {
		cancel()
		return nil, err
	}
	return cancel, nil
}

// subscriptions records the channels that this node wants, and from which server.
// It does no I/O: a listener for each feed brings Redis into line with it.
type subscriptions struct {
	listen    func(*feed) // runs until the feed is retired, or the store closed
	listeners sync.WaitGroup

	mu     sync.Mutex
	topics map[string]*topic
	feeds  map[*redis.Client]*feed
	closed bool
}

type topic struct {
	subscribers []*func(store.Notice) // copied on each change, so that deliver can call them without the lock
	confirmed   chan struct{}
	feed        *feed
}

// feed is the topics that come from one server.
type feed struct {
	server *redis.Client
	wake   chan struct{} // holds a signal while changed may not be empty

	// These are under the lock of the subscriptions.
	topics  int
	changed map[string]bool // channels added or removed since the listener last asked
}

func (f *feed) mark(channel string) {
	f.changed[channel] = true
	signal(f.wake)
}

func newSubscriptions(listen func(*feed)) *subscriptions {
	return &subscriptions{listen: listen, topics: map[string]*topic{}, feeds: map[*redis.Client]*feed{}}
}

// close waits for the listeners, and lets no more start.
func (s *subscriptions) close() {
	s.mu.Lock()
	s.closed = true
	s.mu.Unlock()
	s.listeners.Wait()
}

func (s *subscriptions) add(channel string, server *redis.Client, notify func(store.Notice)) (confirmed <-chan struct{}, cancel func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	t := s.topics[channel]
	if t == nil {
		t = &topic{confirmed: make(chan struct{}), feed: s.addToFeed(channel, server)}
		s.topics[channel] = t
	}
	t.subscribers = append(slices.Clip(t.subscribers), &notify)
	return t.confirmed, sync.OnceFunc(func() { s.remove(channel, &notify) })
}

// addToFeed needs the lock.
func (s *subscriptions) addToFeed(channel string, server *redis.Client) *feed {
	f := s.feeds[server]
	if f == nil {
		f = &feed{server: server, wake: make(chan struct{}, 1), changed: map[string]bool{}}
		s.feeds[server] = f
		if !s.closed {
			s.listeners.Go(func() { s.listen(f) })
		}
	}
	f.topics++
	f.mark(channel)
	return f
}

func (s *subscriptions) remove(channel string, subscriber *func(store.Notice)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	t := s.topics[channel]
	i := slices.Index(t.subscribers, subscriber)
	t.subscribers = slices.Concat(t.subscribers[:i], t.subscribers[i+1:])
	if len(t.subscribers) == 0 {
		delete(s.topics, channel)
		t.feed.topics--
		t.feed.mark(channel)
	}
}

// retire forgets a feed unless it has topics.
func (s *subscriptions) retire(f *feed) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if f.topics == 0 {
		delete(s.feeds, f.server)
	}
	return f.topics == 0
}

// channelsOf lists the channels of a feed's topics.
func (s *subscriptions) channelsOf(f *feed) (channels []string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for channel, t := range s.topics {
		if t.feed == f {
			channels = append(channels, channel)
		}
	}
	return channels
}

// renew has a channel that a feed has lost subscribed to again, on a server that may be the same.
func (s *subscriptions) renew(channel string, from *feed, server *redis.Client) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if t := s.topics[channel]; t != nil && t.feed == from {
		from.topics--
		t.feed = s.addToFeed(channel, server)
	}
}

// changes returns up to limit of the things that a feed's server has yet to be told.
func (s *subscriptions) changes(f *feed, limit int) (added map[string]*topic, removed []string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	added = map[string]*topic{}
	for channel := range f.changed {
		if len(added)+len(removed) == limit {
			signal(f.wake)
			break
		}
		delete(f.changed, channel)
		if t := s.topics[channel]; t != nil && t.feed == f {
			added[channel] = t
		} else {
			removed = append(removed, channel)
		}
	}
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
