package hub

import (
	"encoding/json"
	"errors"
	"fmt"

	"hangmand/internal/room"
	"hangmand/internal/store"
	"hangmand/internal/wire"
)

// refresh brings the cache up to date, if it is in doubt. It subscribes before
// the first load, so that no commit falls between the two.
func (r *liveRoom) refresh() error {
	if r.unsubscribe == nil {
		r.subscribe()
	}
	if r.chores&reload != 0 {
		var since int64
		if r.state != nil {
			since = r.state.Seq()
		}
		record, err := r.hub.cfg.Store.Load(r.hub.ctx, r.code, since)
		if err != nil {
			return err
		}
		if err := r.catchUp(record); err != nil {
			return err
		}
		r.chores &^= reload
	}
	if r.state.ListHash() != r.listHash {
		return r.loadList()
	}
	return nil
}

// follow takes in another node's commit, if it is the next one.
func (r *liveRoom) follow(notice store.Notice) error {
	switch {
	case r.state == nil, notice.ID == r.id:
	case notice.Parent == r.id:
		return r.advance(notice.Record, notice.Events)
	case len(notice.Events) > 0 && notice.Events[len(notice.Events)-1].Seq <= r.state.Seq():
		// Old news, unless the store has rewound; the sweep would find that.
	default:
		r.chores |= reload
	}
	return nil
}

// catchUp takes in the store's current record, whose events should begin with
// the latest one that this node has sent. If that very commit's event is there,
// the record continues our history, and the rest can be replayed.
func (r *liveRoom) catchUp(record store.Record) error {
	switch {
	case r.state == nil:
		return r.replace(record)
	case record.ID == r.id:
		return nil
	case len(record.Events) > 0 && record.Events[0].Seq == r.state.Seq() && record.Events[0].Commit == r.anchor:
		return r.advance(record, record.Events[1:])
	case r.state.Seq() == 0 && (len(record.Events) == 0 || record.Events[0].Seq == 1):
		return r.advance(record, record.Events) // every history continues an empty one
	case len(record.Events) == 0 || record.Events[0].Seq <= r.state.Seq():
		// The ring reaches back far enough, so the store has lost writes. Whoever
		// made them needs time to make them again, as after any outage.
		r.stumbledAt = r.hub.lease.Now()
	}
	record, err := r.hub.cfg.Store.Load(r.hub.ctx, r.code, 0)
	if err != nil {
		return err
	}
	return r.replace(record)
}

// advance moves on to a later state, by way of the events in between.
func (r *liveRoom) advance(record store.Record, events []store.Event) error {
	state, err := decode(record)
	if err != nil {
		return err
	}
	if r.state.Seq()+int64(len(events)) != state.Seq() {
		return fmt.Errorf("%w: its events do not lead to its state", store.ErrDamaged)
	}
	r.setHead(record.ID, state)
	r.chores |= attend
	r.broadcast(events)
	r.review()
	return nil
}

// replace starts over from a record with its whole ring, and syncs the members.
func (r *liveRoom) replace(record store.Record) error {
	state, err := decode(record)
	if err != nil {
		return err
	}
	r.setHead(record.ID, state)
	r.chores |= attend
	r.recent, r.anchor = nil, 0
	for _, event := range record.Events[max(0, len(record.Events)-recentEvents):] {
		r.remember(event)
	}
	r.review()
	if len(r.members) > 0 {
		r.hub.cfg.Metrics.Resyncs.Inc()
		r.sync()
	}
	return nil
}

func (r *liveRoom) setHead(id store.CommitID, state *room.State) {
	r.head = head{id, state}
	r.published.Store(new(r.head))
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
func (r *liveRoom) loadList() error {
	want := r.state.ListHash()
	var list []wire.Entry
	if want != "" {
		data, err := r.hub.cfg.Store.Words(r.hub.ctx, r.code)
		if err != nil {
			return err
		}
		if json.Unmarshal(data, &list) != nil || room.HashList(list) != want {
			// Either the list has been replaced meanwhile, or it is damaged.
			current, err := r.confirm()
			if current {
				return fmt.Errorf("%w: its word list is unreadable", store.ErrDamaged)
			}
			return err
		}
	}
	r.list, r.listHash = list, want
	return nil
}

// encodeList gives nil for nil, which a store reads as no change.
func encodeList(list []wire.Entry) []byte {
	if list == nil {
		return nil
	}
	data, _ := json.Marshal(list) // strings always encode
	return data
}
