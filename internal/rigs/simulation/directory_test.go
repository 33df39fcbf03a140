package simulation

import (
	"context"
	"slices"
	"time"

	"hangmand/internal/store"
)

type storedOffer struct {
	store.Offer
	expiry time.Time
}

func (m *memory) Offer(ctx context.Context, offer store.Offer, ttl time.Duration) error {
	return m.do(ctx, func() error {
		stored := storedOffer{offer, m.now().Add(ttl)}
		keepsItsPlace := func(o storedOffer) bool {
			return o.Code == offer.Code && o.Group == offer.Group && o.Rank() == offer.Rank()
		}
		if i := slices.IndexFunc(m.offers, keepsItsPlace); i >= 0 {
			m.offers[i] = stored
		} else {
			m.offers = append(m.offersWithout(offer.Code), stored)
		}
		return nil
	})
}

func (m *memory) Withdraw(ctx context.Context, code string) error {
	return m.do(ctx, func() error {
		m.offers = m.offersWithout(code)
		return nil
	})
}

func (m *memory) offersWithout(code string) []storedOffer {
	return slices.DeleteFunc(m.offers, func(o storedOffer) bool { return o.Code == code })
}

func (m *memory) Busiest(ctx context.Context, group string, limit int) (listings [][]byte, err error) {
	err = m.do(ctx, func() error {
		for _, o := range slices.SortedStableFunc(slices.Values(m.offers), func(a, b storedOffer) int { return b.Rank() - a.Rank() }) {
			if len(listings) < limit && m.standing(o.expiry) && (group == store.AnyGroup || group == o.Group) {
				listings = append(listings, o.Listing)
			}
		}
		return nil
	})
	return listings, err
}

func (l link) Offer(ctx context.Context, offer store.Offer, ttl time.Duration) error {
	return l.send(ctx, "offer"+offer.Code, func(ctx context.Context) error { return l.memory.Offer(ctx, offer, ttl) })
}

func (l link) Withdraw(ctx context.Context, code string) error {
	return l.send(ctx, "withdraw"+code, func(ctx context.Context) error { return l.memory.Withdraw(ctx, code) })
}

func (l link) Busiest(ctx context.Context, group string, limit int) ([][]byte, error) {
	return call(ctx, l, "busiest"+group, func(ctx context.Context) ([][]byte, error) { return l.memory.Busiest(ctx, group, limit) })
}
