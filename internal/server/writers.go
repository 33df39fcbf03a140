package server

import "sync"

// writers runs the write method of each socket that has output. One goroutine goes
// from socket to socket, which costs less than starting one for each. A write may
// block, so whenever sockets are waiting a spare goroutine is started too, and a
// slow reader delays no other.
type writers struct {
	mu          sync.Mutex
	first, last *socket // the waiting sockets, linked by their next fields
	spare       bool    // a goroutine has been started and has not run yet
}

func (w *writers) add(s *socket) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.first == nil {
		w.first = s
	} else {
		w.last.next = s
	}
	w.last = s
	w.keepSpareLocked()
}

func (w *writers) keepSpareLocked() {
	if w.first != nil && !w.spare {
		w.spare = true
		go w.run()
	}
}

func (w *writers) run() {
	w.mu.Lock()
	w.spare = false
	for w.first != nil {
		s := w.first
		w.first, s.next = s.next, nil
		w.keepSpareLocked()
		w.mu.Unlock()
		s.write()
		w.mu.Lock()
	}
	w.mu.Unlock()
}
