package term

import (
	"slices"
	"strings"
	"sync"
	"time"

	"hangmand/internal/client"
	"hangmand/internal/wire"
)

// A screen prints a room as scrolling lines: each event, and then the parts of
// the view that it changed. It is safe for concurrent use.
type screen struct {
	console *console
	changed chan struct{} // signalled when the view changes

	mu     sync.Mutex
	view   view
	told   view // as the last lines described it
	clock  serverClock
	seq    int64
	closed bool
}

func (s *screen) update(u client.Update) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.closed {
		return
	}
	defer s.signalChange()
	sameRound := s.view.RoundNumber() == u.Room.RoundNumber()
	s.view.Room, s.view.private, s.view.onScreen = u.Room, u.Board, s.console.onScreen
	s.view.wordAsked = s.view.wordAsked && sameRound && s.view.may(wire.Solve)
	if u.Message.Now != 0 {
		s.clock = serverClock{u.Message.Now, time.Now()}
	}
	switch {
	case u.Lost != nil:
		s.view.offline = true
		s.draw(line{notice, "Connection lost. Reconnecting..."})
	case u.Message.Type == wire.TypeOutage:
		if s.view.inOutage = u.Message.On; s.view.inOutage {
			s.draw(line{notice, "The server cannot save moves just now. Play goes on when it can."})
		} else {
			s.draw(line{good, "The server is back."})
		}
	case u.Message.Type == wire.TypeOK:
		s.draw(s.news()...)
	case u.Message.Type == wire.TypeEvent:
		s.seq = u.Message.Seq
		s.console.show(s.view.describe(u.Message.Event)...)
		if !u.BoardDue { // otherwise wait for the new board, so as not to print the old one
			s.draw(s.news()...)
		}
	default:
		s.replace(u.Message)
	}
}

func (s *screen) signalChange() {
	select {
	case s.changed <- struct{}{}:
	default: // a signal is already waiting
	}
}

func (s *screen) current() view {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.view
}

func (s *screen) noteDraft(text string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.view.draft = strings.TrimLeft(text, " ")
	s.signalChange()
}

// news returns what has changed since it was last called.
func (s *screen) news() []line {
	before := s.told
	s.told = s.view
	return slices.Concat(s.view.changesSince(before), s.timeLeft(before))
}

// replace draws a room afresh, after a welcome or a sync.
func (s *screen) replace(snapshot wire.Message) {
	v, first := &s.view, s.view.you == ""
	if snapshot.Type == wire.TypeWelcome {
		v.you, v.inOutage = snapshot.You, false
	}
	var lines []line
	if v.offline {
		lines = append(lines, line{good, "Reconnected."})
	}
	v.offline = false
	if first {
		lines = append(lines, v.greeting()...)
	} else {
		for _, said := range snapshot.EarlierChat {
			if said.Seq > s.seq {
				lines = append(lines, v.describe(wire.Event{Kind: wire.Chatted, Player: said.Player, Name: said.Name, Text: said.Text})...)
			}
		}
		missed := min(max(snapshot.Seq-s.seq, 0), int64(len(snapshot.Recent)))
		for _, event := range snapshot.Recent[len(snapshot.Recent)-int(missed):] {
			lines = append(lines, v.describe(event)...)
		}
	}
	s.seq, s.told = snapshot.Seq, view{}
	s.draw(append(lines, s.news()...)...)
}

// show prints lines, if any, and puts the prompt back under them.
func (s *screen) show(lines ...line) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.draw(lines...)
}

func (s *screen) draw(lines ...line) {
	s.console.show(lines...)
	s.console.prompt(s.prompt())
}

// askForWord makes the next line the whole word, for as long as the player may
// solve. It reports false if they may not.
func (s *screen) askForWord() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.view.wordAsked = s.view.may(wire.Solve)
	return s.view.wordAsked
}

// takeInput returns the view that a line was typed at. Any line answers a
// request for the whole word.
func (s *screen) takeInput(typed input) view {
	s.mu.Lock()
	defer s.mu.Unlock()
	typedAt := s.view
	typedAt.typedIn, s.view.wordAsked = typed.round, false
	return typedAt
}

// close stops printing events, so that the player is not told of their own leaving.
func (s *screen) close() (online bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.closed = true
	return !s.view.offline
}
