package term

import (
	"slices"
	"sync"

	"hangmand/internal/client"
	"hangmand/internal/wire"
)

// A screen tells the story of a room as it scrolls by: each event, and then the
// parts of the view that it changed. The session's reader and the player's
// input both use it.
type screen struct {
	console *console

	mu     sync.Mutex
	view   view
	seq    int64
	closed bool
}

func (s *screen) update(u client.Update) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.closed {
		return
	}
	before := s.view
	s.view.Room = u.Room
	switch {
	case u.Lost != nil:
		s.view.offline = true
		s.draw(line{notice, "Connection lost. Reconnecting..."})
	case u.Message.Type == wire.TypeEvent:
		s.view.wordAsked = before.wordAsked && s.view.myTurn()
		s.seq = u.Message.Seq
		s.draw(slices.Concat(s.view.describe(u.Message.Event), s.view.changesSince(before))...)
	default:
		s.replace(u.Message)
	}
}

// replace draws a room afresh, after a welcome or a sync.
func (s *screen) replace(snapshot wire.Message) {
	v, first := &s.view, s.view.you == ""
	if snapshot.Type == wire.TypeWelcome {
		v.you = snapshot.You
	}
	var lines []line
	if v.offline {
		lines = append(lines, line{good, "Reconnected."})
	}
	v.offline, v.wordAsked = false, v.wordAsked && v.myTurn()
	if first {
		lines = append(lines, v.greeting()...)
	} else {
		missed := min(max(snapshot.Seq-s.seq, 0), int64(len(snapshot.Recent)))
		for _, event := range snapshot.Recent[len(snapshot.Recent)-int(missed):] {
			lines = append(lines, v.describe(event)...)
		}
	}
	s.seq = snapshot.Seq
	s.draw(append(lines, v.changesSince(view{})...)...)
}

// show prints lines, if any, and puts the prompt back under them.
func (s *screen) show(lines ...line) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.draw(lines...)
}

func (s *screen) draw(lines ...line) {
	s.console.show(lines...)
	s.console.prompt(s.view.prompt())
}

// askForWord makes the next line the whole word, for as long as the turn lasts.
// It reports false if it is not the player's turn.
func (s *screen) askForWord() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.view.wordAsked = s.view.myTurn()
	return s.view.wordAsked
}

// takeInput returns the view that a line was typed at. Any line answers a
// request for the whole word.
func (s *screen) takeInput() view {
	s.mu.Lock()
	defer s.mu.Unlock()
	typedAt := s.view
	s.view.wordAsked = false
	return typedAt
}

// close stops the story, so that the player's own leaving is no part of it.
func (s *screen) close() (online bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.closed = true
	return !s.view.offline
}
