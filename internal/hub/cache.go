package hub

import (
	"crypto/rand"
	"encoding/binary"
	"sync/atomic"
	"time"

	"hangmand/internal/room"
	"hangmand/internal/store"
	"hangmand/internal/wire"
)

// renewEvery is how often a room's commits must renew its lifetime. Once they stop,
// the sweep renews it, so only a node's death leaves it short, by at most this.
const renewEvery = 30 * time.Second

// cache is this node's copy of a stored room. This file writes it to the store,
// and follow.go keeps it true to what other nodes write. It knows no members:
// whatever they must hear, it returns as news.
type cache struct {
	hub   *Hub
	code  string
	inbox *inbox // gets the store's notices

	head
	stale    bool           // the store may be ahead
	anchor   store.CommitID // the commit that wrote the latest event
	list     []wire.Entry   // the room's own words
	listHash string

	meter    meter
	unbilled int // bytes that this node's commits have added, and nobody has paid for

	// This node's commits are numbered up from a random baseID, which lets it
	// recognize the notices of its own.
	baseID, attempts store.CommitID

	renewedAt   time.Time // by a commit of this node's
	outageAt    int64     // the end of a failure too short or too local for the lease to notice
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

// news is what other nodes have done to a room. The zero value is none.
type news struct {
	state  *room.State
	events []store.Event
	// restart means that the events do not follow from those the members have had.
	// They are then the whole ring, and the members need a sync.
	restart bool
}

// commit stores a draft, unless another node has committed first. Then it takes
// in what that node wrote, and returns it as news.
func (c *cache) commit(d *draft) (stored bool, _ news, _ error) {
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
		return false, news{}, err
	}
	if conflict != nil {
		c.hub.cfg.Metrics.Conflicts.Inc()
		missed, err := c.adopt(*conflict)
		return false, missed, err
	}
	if !write.MayKeepExpiry {
		c.renewedAt = start
	}
	c.unbilled += c.meter.add(write.Record) + sizeOfPages(write.Pages)
	c.setHead(id, d.state, d.events)
	c.confirmed.Store(true)
	if d.words != nil {
		c.list, c.listHash = d.env.List, d.state.ListHash()
	}
	return true, news{}, nil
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
		c.anchor = events[len(events)-1].Commit
	}
}

// wrote reports whether a commit is one of this cache's own.
func (c *cache) wrote(id store.CommitID) bool { return id-c.baseID < 1<<32 }

func randomCommitID() store.CommitID {
	var b [8]byte
	_, _ = rand.Read(b[:]) // never fails
	return store.CommitID(binary.LittleEndian.Uint64(b[:])>>1 + 1)
}
