package viewers

import (
	"time"

	"hangmand/bench/internal/crowd"
	"hangmand/internal/wire"
)

// Ballot is what one turn of the audience came to.
type Ballot struct {
	Counted int           // votes, in the stored result
	Bytes   int           // the most that one watcher was sent, from the ballot's opening to its letter
	Delay   time.Duration // from the deadline until the last watcher had the letter
}

// Broadcasts times n chat lines, each from its sending until the last watcher has it.
func (s *Show) Broadcasts(n int) (delays crowd.Delays, _ error) {
	for range n {
		sent := time.Now()
		last, err := s.broadcast(wire.Command{Type: wire.Chat, Text: "hello"})
		if err != nil {
			return nil, err
		}
		delays = append(delays, last.at.Sub(sent))
	}
	return delays, nil
}

func (s *Show) broadcast(cmd wire.Command) (arrival, error) {
	b := s.expect()
	if _, err := s.host.do(cmd); err != nil {
		return arrival{}, err
	}
	return s.await(b)
}

// Vote has the host guess, and then every watcher vote once. The votes are spread
// over most of the turn and over all letters, which makes the tallies as many and
// as large as they can be.
func (s *Show) Vote() (result Ballot, _ error) {
	for _, watcher := range s.watchers {
		watcher.received.Store(0)
	}
	opening, err := s.broadcast(wire.Command{Type: wire.Guess, Letter: alphabet[:1]})
	event, err := decode(opening.frame, err)
	if err != nil {
		return result, err
	}
	deadline, closing := time.UnixMilli(event.Patch.Round.Deadline), s.expect()
	gap := deadline.Sub(opening.at) * 9 / 10 / time.Duration(len(s.watchers))
	err = s.each(len(s.watchers), func(i int) error {
		time.Sleep(time.Until(opening.at.Add(time.Duration(i) * gap)))
		_, err := s.watchers[i].do(wire.Command{Type: wire.Vote, Letter: string(alphabet[1+i%(len(alphabet)-1)])})
		return err
	})
	if err != nil {
		return result, err
	}
	last, err := s.await(closing)
	if event, err = decode(last.frame, err); err != nil {
		return result, err
	}
	result.Delay = last.at.Sub(deadline)
	for _, votes := range event.Event.Counts {
		result.Counted += votes
	}
	for _, watcher := range s.watchers {
		result.Bytes = max(result.Bytes, int(watcher.received.Load()))
	}
	return result, nil
}
