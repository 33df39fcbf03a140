package server

import (
	"container/list"
	"sync"
)

// lineup holds things in the order in which they were last used, so that the one
// unused for longest can give way. It is safe for concurrent use.
type lineup[T comparable] struct {
	mu     sync.Mutex
	order  list.List
	places map[T]*list.Element
}

// add puts a new item at the back, and returns how many there are now.
func (l *lineup[T]) add(item T) int {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.places == nil {
		l.places = map[T]*list.Element{}
	}
	l.places[item] = l.order.PushBack(item)
	return len(l.places)
}

// use moves an item to the back, unless it has been removed.
func (l *lineup[T]) use(item T) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if place := l.places[item]; place != nil {
		l.order.MoveToBack(place)
	}
}

func (l *lineup[T]) remove(item T) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if place := l.places[item]; place != nil {
		l.order.Remove(place)
		delete(l.places, item)
	}
}

// endOldest removes the item at the front, if there is one, and ends it. It holds the
// lock meanwhile, so an item is never ended after remove has returned. Otherwise an
// HTTP connection could be closed just after it had become a player's socket.
func (l *lineup[T]) endOldest(end func(T)) (found bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.order.Len() == 0 {
		return false
	}
	item := l.order.Remove(l.order.Front()).(T)
	delete(l.places, item)
	end(item)
	return true
}
