package hub

import (
	"bytes"
	"context"
	"crypto/rand"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"sync/atomic"
	"time"

	"hangmand/internal/room"
	"hangmand/internal/store"
	"hangmand/internal/wire"
)

const (
	// renewEvery is how often a commit also puts off the room's expiry, which is extra
	// work for the store. While there are no commits, the sweep does it.
	renewEvery = 30 * time.Second
	// subscribePatience is how long a room's first load waits for its subscription.
	subscribePatience = 250 * time.Millisecond
)

// cache is this node's copy of a stored room. It writes this node's commits, and
// takes in those of other nodes. It knows no members: whatever they must hear, it
// returns as a remoteChange.
type cache struct {
	hub   *Hub
	code  string
	inbox *inbox // gets the store's notices

	head
	stale           bool           // the store may be ahead
	lastEventCommit store.CommitID // the commit that wrote the latest event
	list            []wire.Entry   // the room's own words
	listHash        string

	meter  meter
	growth int // bytes that this node's commits have added since takeGrowth

	// This node's commits are numbered up from a random baseID, which lets it
	// recognize the notices of its own.
	baseID, attempts store.CommitID

	renewedAt   time.Time // by a commit of this node's
	outageAt    int64     // when this room's latest trouble with the store ended, which the lease may not have noticed
	unsubscribe func()

	// The sweep reads these from its own goroutine.
	published atomic.Pointer[head]
	confirmed atomic.Bool // the store has agreed with head since the last sweep
}

// head is a room as one commit left it. Its state is nil until the first load.
type head struct {
	id    store.CommitID
	state *room.State
}

// remoteChange is what other nodes have done to a room. The zero value is none.
type remoteChange struct {
	state  *room.State
	events []store.Event
	// startsOver means that the events do not follow from those the members have had.
	// They are then all that the store has kept, and the members need a sync.
	startsOver bool
}

// commit stores a draft, unless another node has committed first. Then it takes
// in what that node wrote, and returns it.
func (c *cache) commit(d *draft) (stored bool, _ remoteChange, _ error) {
	c.attempts++
	id := c.baseID + c.attempts
	for i := range d.events {
		d.events[i].Commit = id
	}
	state, start := d.state.Encode(), time.Now()
	write := store.Write{
		Record:     store.Record{ID: id, State: state, Events: d.events},
		Code:       c.code,
		Parent:     c.id,
		Seq:        d.state.Seq(),
		Words:      d.words,
		Pages:      d.pages,
		ClearPages: d.clearPages,
		Lifetime:   d.state.Lifetime(),
		// No notice is needed while all members are on this node: another node must
		// commit to add one, and reads the latest state then.
		Quiet: c.state.ConfinedTo(c.hub.lease.Node()),
	}
	write.MayKeepExpiry = write.Lifetime == c.state.Lifetime() && start.Sub(c.renewedAt) < renewEvery
	if d.state.Deserted() {
		write.Keep = recentEvents
	}
	conflict, err := c.hub.cfg.Store.Commit(c.hub.ctx, write, c.state.Seq())
	c.hub.cfg.Metrics.CommitSeconds.Observe(time.Since(start).Seconds())
	if err != nil {
		return false, remoteChange{}, err
	}
	if conflict != nil {
		c.hub.cfg.Metrics.Conflicts.Inc()
		change, err := c.adopt(*conflict)
		return false, change, err
	}
	if !write.MayKeepExpiry {
		c.renewedAt = start
	}
	c.growth += c.meter.add(write.Record) + d.pageGrowth
	c.setHead(id, d.state, d.events)
	c.confirmed.Store(true)
	if d.words != nil {
		c.list, c.listHash = d.env.List, d.state.ListHash()
	}
	return true, remoteChange{}, nil
}

func (c *cache) takeGrowth() (bytes int) {
	bytes, c.growth = c.growth, 0
	return bytes
}

// confirm asks the store whether the cache is current, and marks it stale if not.
func (c *cache) confirm() (bool, error) {
	ids, err := c.hub.cfg.Store.Check(c.hub.ctx, []store.Probe{{Code: c.code, Lifetime: c.state.Lifetime()}})
	if err != nil {
		return false, err
	}
	c.stale = ids[0] != c.id
	return !c.stale, nil
}

// setHead moves to a commit's state. events are the ones that led to it.
func (c *cache) setHead(id store.CommitID, state *room.State, events []store.Event) {
	c.head = head{id, state}
	c.published.Store(new(c.head))
	if len(events) > 0 {
		c.lastEventCommit = events[len(events)-1].Commit
	}
}

// wrote reports whether a commit is one of this cache's own.
func (c *cache) wrote(id store.CommitID) bool { return id-c.baseID < 1<<32 }

// complete reports whether the cache has all that the rules need, and no reason
// to think that the store is ahead.
func (c *cache) complete() bool { return !c.stale && c.state.ListHash() == c.listHash }

// refresh subscribes before the first fetch, so that no commit can fall between the two.
func (c *cache) refresh() (remoteChange, error) {
	if c.unsubscribe == nil {
		c.subscribe()
	}
	return c.fetch()
}

// fetch loads the room if it is stale, and otherwise its own list.
func (c *cache) fetch() (remoteChange, error) {
	if !c.stale {
		return remoteChange{}, c.loadList()
	}
	var since int64
	if c.state != nil {
		since = c.state.Seq()
	}
	record, err := c.hub.cfg.Store.Load(c.hub.ctx, c.code, since)
	if err != nil {
		return remoteChange{}, err
	}
	change, err := c.adopt(record)
	c.stale = err != nil
	return change, err
}

// follow takes in another node's commit if it is the next one, and marks the
// cache stale if some are missing in between.
func (c *cache) follow(notice store.Notice) (remoteChange, error) {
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
	return remoteChange{}, nil
}

// adopt takes in the store's current record. Its events should begin with the latest
// one that the members have had, and then they need only the rest. After a failover
// the store may have a different event with that number, so the commit ids are
// compared too. If the record does not follow on, the whole room is loaded afresh.
func (c *cache) adopt(record store.Record) (remoteChange, error) {
	switch {
	case c.state == nil:
		return c.replace(record)
	case record.ID == c.id:
		return remoteChange{}, nil
	case len(record.Events) > 0 && record.Events[0].Seq == c.state.Seq() && record.Events[0].Commit == c.lastEventCommit:
		return c.advance(record, record.Events[1:])
	case c.state.Seq() == 0 && (len(record.Events) == 0 || record.Events[0].Seq == 1):
		return c.advance(record, record.Events) // the members have had no event yet
	case len(record.Events) == 0 || record.Events[0].Seq <= c.state.Seq():
		// The store's events reach back far enough and yet lack ours, so it has
		// lost writes. The players need time to make them again, as after any outage.
		c.outageAt = c.hub.lease.Now()
	}
	record, err := c.hub.cfg.Store.Load(c.hub.ctx, c.code, 0)
	if err != nil {
		return remoteChange{}, err
	}
	return c.replace(record)
}

// advance moves on to a later state, by way of the events in between.
func (c *cache) advance(record store.Record, events []store.Event) (remoteChange, error) {
	state, err := decode(record)
	if err != nil {
		return remoteChange{}, err
	}
	if c.state.Seq()+int64(len(events)) != state.Seq() {
		return remoteChange{}, fmt.Errorf("%w: its events do not lead to its state", store.ErrDamaged)
	}
	c.meter.add(record) // the node that wrote it has charged for it
	c.setHead(record.ID, state, events)
	return remoteChange{state: state, events: events}, nil
}

// replace starts over from a record that comes with all its kept events.
func (c *cache) replace(record store.Record) (remoteChange, error) {
	state, err := decode(record)
	if err != nil {
		return remoteChange{}, err
	}
	c.lastEventCommit = 0
	c.meter.add(record)
	c.setHead(record.ID, state, record.Events)
	return remoteChange{state: state, events: record.Events, startsOver: true}, nil
}

// decode also checks the record's events, since they go to clients as they are.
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

// loadList fetches the room's own words. The state has only their hash.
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

// subscribe asks for the room's notices. They are only hints, so if the store
// is slow to subscribe, the room goes ahead and relies on the sweep meanwhile.
func (c *cache) subscribe() {
	var ctx context.Context
	ctx, c.unsubscribe = context.WithCancel(c.hub.ctx)
	var late atomic.Bool
	subscribed := make(chan struct{})
	c.hub.running.Go(func() {
		cancel := c.keepSubscribing(ctx)
		if cancel == nil {
			return
		}
		context.AfterFunc(ctx, cancel)
		close(subscribed)
		if late.Load() {
			c.inbox.askReload() // a commit may have fallen between the load and now
		}
	})
	select {
	case <-subscribed:
	case <-ctx.Done():
	case <-time.After(subscribePatience):
		late.Store(true)
	}
}

// keepSubscribing returns nil if ctx ends first.
func (c *cache) keepSubscribing(ctx context.Context) (cancel func()) {
	for {
		cancel, err := c.hub.cfg.Store.Subscribe(ctx, c.code, c.hear)
		if err == nil {
			return cancel
		}
		select {
		case <-ctx.Done():
			return nil
		case <-time.After(sweepEvery):
		}
	}
}

func (c *cache) hear(notice store.Notice) {
	if !c.wrote(notice.ID) {
		c.inbox.notify(notice)
	}
}

func (c *cache) close() {
	if c.unsubscribe != nil {
		c.unsubscribe()
	}
}

func randomCommitID() store.CommitID {
	var b [8]byte
	_, _ = rand.Read(b[:]) // never fails
	return store.CommitID(binary.LittleEndian.Uint64(b[:])>>1 + 1)
}

// encodeList returns nil for no list, which tells the store to keep the one that it has.
func encodeList(list []wire.Entry) []byte {
	if list == nil {
		return nil
	}
	var data bytes.Buffer
	encoder := json.NewEncoder(&data)
	encoder.SetEscapeHTML(false) // or each of < > & would take six bytes
	_ = encoder.Encode(list)     // strings always encode
	return data.Bytes()
}
