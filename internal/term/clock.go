package term

import (
	"context"
	"fmt"
	"time"
)

// A serverClock reads the server's time, which deadlines are given in, however
// wrongly this computer's clock is set.
type serverClock struct {
	millis int64     // as the server last gave them
	heard  time.Time // when it did
}

func (c serverClock) secondsUntil(deadline int64) int {
	left := time.Duration(deadline-c.millis)*time.Millisecond - time.Since(c.heard)
	return int(max(left, 0).Round(time.Second) / time.Second)
}

// timeLeft announces a deadline that the player has not been told of.
func (s *screen) timeLeft(before view) []line {
	deadline := s.view.deadline()
	if deadline == 0 || deadline == before.deadline() {
		return nil
	}
	return []line{styled(faint, "Time left: %d s.", s.clock.secondsUntil(deadline))}
}

// prompt counts down where it can be redrawn, which it cannot in a pipe.
func (s *screen) prompt() string {
	prompt, deadline := s.view.prompt(), s.view.deadline()
	if s.console.editor == nil || prompt == "" || deadline == 0 {
		return prompt
	}
	return fmt.Sprintf("[%d s] %s", s.clock.secondsUntil(deadline), prompt)
}

// countDown redraws the prompt every second until ctx ends.
func (s *screen) countDown(ctx context.Context) {
	ticker := time.NewTicker(time.Second)
	defer ticker.Stop()
	for {
		select {
		case <-ticker.C:
			s.show()
		case <-ctx.Done():
			return
		}
	}
}
