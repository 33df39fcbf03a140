package boltstore

import (
	"container/list"
	"context"
	"sync"
	"time"

	"hangmand/internal/store"
)

// directory keeps a queue of offers for each rank of each group, so that a
// lookup neither searches nor sorts.
type directory struct {
	mu     sync.Mutex
	offers map[string]*queuedOffer
	queues map[rank]*list.List
}

type rank struct {
	group   string
	players int
}

type queuedOffer struct {
	store.Offer
	expiry time.Time
	places map[rank]*list.Element
}

func newDirectory() *directory {
	return &directory{offers: map[string]*queuedOffer{}, queues: map[rank]*list.List{}}
}

// Offer implements store.Directory.
func (s *Store) Offer(ctx context.Context, offer store.Offer, ttl time.Duration) error {
	if err := s.usable(ctx); err != nil {
		return err
	}
	d := s.directory
	d.mu.Lock()
	defer d.mu.Unlock()
	queued := d.offers[offer.Code]
	if queued == nil || queued.Group != offer.Group || queued.Rank() != offer.Rank() {
		d.remove(offer.Code)
		queued = &queuedOffer{places: map[rank]*list.Element{}}
		d.offers[offer.Code] = queued
		d.enqueue(queued, rank{store.AnyGroup, offer.Rank()})
		if offer.Group != store.AnyGroup {
			d.enqueue(queued, rank{offer.Group, offer.Rank()})
		}
	}
	queued.Offer, queued.expiry = offer, s.now().Add(ttl)
	return nil
}

// Withdraw implements store.Directory.
func (s *Store) Withdraw(ctx context.Context, code string) error {
	if err := s.usable(ctx); err != nil {
		return err
	}
	s.directory.mu.Lock()
	defer s.directory.mu.Unlock()
	s.directory.remove(code)
	return nil
}

// Busiest implements store.Directory.
func (s *Store) Busiest(ctx context.Context, group string, limit int) ([][]byte, error) {
	if err := s.usable(ctx); err != nil {
		return nil, err
	}
	d, now := s.directory, s.now()
	d.mu.Lock()
	defer d.mu.Unlock()
	var listings [][]byte
	for players := store.MaxPlayers; players >= 0; players-- {
		queue := d.queues[rank{group, players}]
		if queue == nil {
			continue
		}
		for place := queue.Front(); place != nil && len(listings) < limit; {
			queued, _ := place.Value.(*queuedOffer)
			place = place.Next()
			if queued.expiry.After(now) {
				listings = append(listings, queued.Listing)
			} else {
				d.remove(queued.Code)
			}
		}
	}
	return listings, nil
}

func (d *directory) enqueue(queued *queuedOffer, r rank) {
	if d.queues[r] == nil {
		d.queues[r] = list.New()
	}
	queued.places[r] = d.queues[r].PushBack(queued)
}

func (d *directory) remove(code string) {
	queued := d.offers[code]
	if queued == nil {
		return
	}
	delete(d.offers, code)
	for r, place := range queued.places {
		if d.queues[r].Remove(place); d.queues[r].Len() == 0 {
			delete(d.queues, r)
		}
	}
}

// sweep drops the expired offers that no lookup has met.
func (d *directory) sweep(now time.Time) {
	d.mu.Lock()
	defer d.mu.Unlock()
	for code, queued := range d.offers {
		if !queued.expiry.After(now) {
			d.remove(code)
		}
	}
}
