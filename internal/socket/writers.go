package socket

import "sync"

// writers lends goroutines to the sockets that have output. One goroutine goes
// from socket to socket, which costs far less than one for each. Any write may
// block, so a spare goroutine is started whenever sockets are still waiting, and
// a slow reader delays no other.
type writers struct {
	mu          sync.Mutex
	first, last *Socket // waiting, linked by their next fields
	spare       bool    // a goroutine has been started and has not run yet
}

func (w *writers) add(s *Socket) {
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
