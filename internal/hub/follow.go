package hub

import (
	"encoding/json"
	"errors"
	"fmt"

	"hangmand/internal/room"
	"hangmand/internal/store"
	"hangmand/internal/wire"
)

// complete reports whether the cache has all that the rules need, and no reason
// to think that the store is ahead.
func (c *cache) complete() bool { return !c.stale && c.state.ListHash() == c.listHash }

// refresh subscribes before the first fetch, so that no commit can fall between the two.
func (c *cache) refresh() (news, error) {
	if c.unsubscribe == nil {
		c.subscribe()
	}
	return c.fetch()
}

// fetch loads the room if it is stale, and otherwise its own list.
func (c *cache) fetch() (news, error) {
	if !c.stale {
		return news{}, c.loadList()
	}
	var since int64
	if c.state != nil {
		since = c.state.Seq()
	}
	record, err := c.hub.cfg.Store.Load(c.hub.ctx, c.code, since)
	if err != nil {
		return news{}, err
	}
	missed, err := c.adopt(record)
	c.stale = err != nil
	return missed, err
}

// follow takes in another node's commit if it is the next one, and marks the
// cache stale if some are missing in between.
func (c *cache) follow(notice store.Notice) (news, error) {
	switch {
	case c.state == nil, notice.ID == c.id:
	case notice.Parent == c.id:
		return c.advance(notice.Record, notice.Events)
	case len(notice.Events) > 0 && notice.Events[len(notice.Events)-1].Seq <= c.state.Seq():
		// The cache has had these events. If the store has lost writes and these are
		// different ones, the sweep will find out.
	default:
		c.stale = true
	}
	return news{}, nil
}

// adopt takes in the store's current record, whose events should begin with the
// latest one that this node has sent. If the same commit wrote both, the record
// continues the history that the members know, and they need only the rest.
func (c *cache) adopt(record store.Record) (news, error) {
	switch {
	case c.state == nil:
		return c.replace(record)
	case record.ID == c.id:
		return news{}, nil
	case len(record.Events) > 0 && record.Events[0].Seq == c.state.Seq() && record.Events[0].Commit == c.anchor:
		return c.advance(record, record.Events[1:])
	case c.state.Seq() == 0 && (len(record.Events) == 0 || record.Events[0].Seq == 1):
		return c.advance(record, record.Events) // every history continues an empty one
	case len(record.Events) == 0 || record.Events[0].Seq <= c.state.Seq():
		// The ring reaches back far enough and yet lacks our event, so the store has
		// lost writes. The players need time to make them again, as after any outage.
		c.outageAt = c.hub.lease.Now()
	}
	record, err := c.hub.cfg.Store.Load(c.hub.ctx, c.code, 0)
	if err != nil {
		return news{}, err
	}
	return c.replace(record)
}

// advance moves on to a later state, by way of the events in between.
func (c *cache) advance(record store.Record, events []store.Event) (news, error) {
	state, err := decode(record)
	if err != nil {
		return news{}, err
	}
	if c.state.Seq()+int64(len(events)) != state.Seq() {
		return news{}, fmt.Errorf("%w: its events do not lead to its state", store.ErrDamaged)
	}
	c.meter.add(record) // the node that wrote it has charged for it
	c.setHead(record.ID, state, events)
	return news{state: state, events: events}, nil
}

// replace starts over from a record that has its whole ring.
func (c *cache) replace(record store.Record) (news, error) {
	state, err := decode(record)
	if err != nil {
		return news{}, err
	}
	c.anchor = 0
	c.meter.add(record)
	c.setHead(record.ID, state, record.Events)
	return news{state: state, events: record.Events, restart: true}, nil
}

// decode checks all of a record that will reach a client.
func decode(record store.Record) (*room.State, error) {
	state, err := room.Decode(record.State)
	if errors.Is(err, room.ErrNewerFormat) {
		return nil, err
	}
	if err != nil {
		return nil, fmt.Errorf("%w: %w", store.ErrDamaged, err)
	}
	for _, event := range record.Events {
		if object, ok := wire.EventOf(event.Frame); !ok || !json.Valid(object) {
			return nil, fmt.Errorf("%w: event %d is unreadable", store.ErrDamaged, event.Seq)
		}
	}
	return state, nil
}

// loadList fetches the own list that the state names.
func (c *cache) loadList() error {
	want := c.state.ListHash()
	var list []wire.Entry
	if want != "" {
		data, err := c.hub.cfg.Store.Words(c.hub.ctx, c.code)
		if err != nil {
			return err
		}
		if json.Unmarshal(data, &list) != nil || room.HashList(list) != want {
			// Either the list has been replaced meanwhile, or it is damaged.
			current, err := c.confirm()
			if current {
				return fmt.Errorf("%w: its word list is unreadable", store.ErrDamaged)
			}
			return err
		}
	}
	c.list, c.listHash = list, want
	return nil
}
