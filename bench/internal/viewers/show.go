// Package viewers is the load generator for one room with an audience: a host,
// and thousands of watchers who vote. Any refusal, gap in the
// events or lost connection fails the whole show.
package viewers

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"hangmand/internal/wire"
)

const (
	// alphabet is the room's only word, so that every letter is a hit.
	alphabet = "abcdefghijklmnopqrstuvwxyz"
	// patience is how long the whole show may take.
	patience = 3 * time.Minute
	// orderly is how many enter at a time when their entry is not what is measured.
	orderly = 64
)

// Show is a room with its host and watchers. Call one method at a time.
type Show struct {
	urls     []string
	code     string
	host     *client
	watchers []*client
	awaited  atomic.Pointer[broadcast]

	ctx     context.Context // ends with the first failure, or with Close
	fail    context.CancelCauseFunc
	readers sync.WaitGroup
}

// broadcast is an event on its way to every watcher.
type broadcast struct {
	seq     int64
	missing atomic.Int64
	arrived chan arrival // at the last of them
}

type arrival struct {
	at    time.Time
	frame []byte
}

// Open starts a round on the last of the nodes, and spreads watchers over them
// all as its audience. The caller must Close the show.
func Open(ctx context.Context, urls []string, watchers, voteSeconds int) (*Show, error) {
	s := &Show{urls: urls, watchers: make([]*client, watchers)}
	s.ctx, s.fail = context.WithCancelCause(ctx)
	giveUp := time.AfterFunc(patience, func() { s.fail(errors.New("the show took too long")) })
	context.AfterFunc(s.ctx, func() { giveUp.Stop() })
	if err := s.gather(voteSeconds); err != nil {
		s.Close()
		return nil, err
	}
	return s, nil
}

func (s *Show) gather(voteSeconds int) (err error) {
	if s.host, err = s.dial(s.urls[len(s.urls)-1]); err != nil {
		return err
	}
	settings := wire.SettingsChange{"words": []wire.Entry{{Word: alphabet}}, "turnSeconds": 0, "audience": true, "voteSeconds": voteSeconds}
	welcome, err := decode(s.host.do(wire.Command{Type: wire.Create, Name: "Host", Settings: settings}))
	if err != nil {
		return err
	}
	s.code = welcome.Room.Code
	if _, err := s.host.do(wire.Command{Type: wire.Start}); err != nil {
		return err
	}
	return s.each(orderly, func(i int) (err error) {
		if s.watchers[i], err = s.dial(s.urls[i%len(s.urls)]); err == nil {
			_, err = s.watchers[i].do(wire.Command{Type: wire.Join, Room: s.code, Watch: true})
		}
		return err
	})
}

// each runs do for every watcher, limit at a time.
func (s *Show) each(limit int, do func(i int) error) error {
	var group errgroup.Group
	group.SetLimit(limit)
	for i := range s.watchers {
		group.Go(func() error {
			if err := do(i); err != nil {
				s.fail(err)
			}
			return context.Cause(s.ctx)
		})
	}
	return group.Wait()
}

// expect prepares to time the room's next event. Every watcher must have had the last.
func (s *Show) expect() *broadcast {
	b := &broadcast{seq: s.watchers[0].seq.Load() + 1, arrived: make(chan arrival, 1)}
	b.missing.Store(int64(len(s.watchers)))
	s.awaited.Store(b)
	return b
}

func (s *Show) await(b *broadcast) (arrival, error) {
	select {
	case last := <-b.arrived:
		return last, nil
	case <-s.ctx.Done():
		return arrival{}, context.Cause(s.ctx)
	}
}

// Close drops every connection.
func (s *Show) Close() {
	s.fail(nil)
	s.readers.Wait()
}
