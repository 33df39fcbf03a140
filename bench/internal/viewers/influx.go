package viewers

import (
	"cmp"
	"sync/atomic"
	"time"

	"hangmand/bench/internal/crowd"
	"hangmand/internal/wire"
)

// moveGap is the host's time to think.
const moveGap = 10 * time.Millisecond

// Moves has the host play for a while, and times each move from its sending to its ok.
func (s *Show) Moves(lasting time.Duration) (delays crowd.Delays, _ error) {
	for start := time.Now(); time.Since(start) < lasting; time.Sleep(moveGap) {
		cmd := wire.Command{Type: wire.Start}
		if s.played < len(alphabet) {
			cmd = wire.Command{Type: wire.Guess, Letter: string(alphabet[s.played])}
		}
		sent := time.Now()
		if _, err := s.host.do(cmd); err != nil {
			return nil, err
		}
		delays = append(delays, time.Since(sent))
		s.played = (s.played + 1) % (len(alphabet) + 1)
	}
	return delays, nil
}

// MovesInInflux is Moves while each watcher leaves and enters again once in
// every period, on the socket that it has. It also returns how many entered.
func (s *Show) MovesInInflux(lasting, period time.Duration) (crowd.Delays, int, error) {
	var entered atomic.Int64
	start, finished := time.Now(), make(chan error)
	go func() {
		finished <- s.each(len(s.watchers), func(i int) error {
			for due := period * time.Duration(i) / time.Duration(len(s.watchers)); due < lasting && time.Since(start) < lasting; due += period {
				time.Sleep(time.Until(start.Add(due)))
				for _, cmd := range []wire.Command{{Type: wire.Leave}, s.watch()} {
					if _, err := s.watchers[i].do(cmd); err != nil {
						return err
					}
				}
				entered.Add(1)
			}
			return nil
		})
	}()
	delays, err := s.Moves(lasting)
	err = cmp.Or(<-finished, err)
	return delays, int(entered.Load()), err
}
