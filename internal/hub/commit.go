package hub

import (
	"crypto/rand"
	"encoding/binary"
	"errors"
	"time"

	"hangmand/internal/room"
	"hangmand/internal/store"
	"hangmand/internal/wire"
)

var errContended = errors.New("other nodes kept writing first")

// draft is the room as it will be if the store agrees.
type draft struct {
	state  *room.State
	env    room.Env
	events []store.Event
	words  []byte // a new own list, encoded
}

// settle applies the requests to the cached state and commits the result. When
// another node wrote first, it catches up and applies them again.
func (r *liveRoom) settle() error {
	for start := time.Now(); time.Since(start) < store.Timeout; {
		if err := r.refresh(); err != nil {
			return err
		}
		if r.chores&reload != 0 {
			continue
		}
		d := r.prepare()
		stands, err := r.commit(&d)
		if err != nil {
			return err
		}
		if stands {
			r.chores &^= attend
			r.deliver(&d)
			return nil
		}
	}
	return errContended
}

// prepare runs the rules. It changes nothing but the requests' own results.
func (r *liveRoom) prepare() draft {
	d := draft{state: r.state, env: r.env()}
	watchers := r.admitWatchers()
	if r.chores&attend != 0 || watchers != r.watchers {
		d.add(d.state.Attend(room.Attendance{
			Node: r.hub.lease.Node(), Open: r.seats, Watchers: watchers, Dead: r.hub.lease.Dead(),
		}, d.env))
	}
	if due := d.state.NextDue(d.env); due != 0 && due <= d.env.Now {
		d.add(d.state.Tick(d.env))
	}
	for _, req := range r.serving {
		if !watches(req.cmd) {
			req.refusal = r.apply(&d, req)
		}
		req.state, req.events = d.state, len(d.events)
	}
	return d
}

func (r *liveRoom) apply(d *draft, req *request) *wire.Error {
	m, cmd := req.member, req.cmd
	var change room.Change
	var refusal *wire.Error
	switch _, present := r.members[m]; {
	case cmd.Type.Class() == wire.Entering:
		change, refusal = d.state.Enter(entryOf(cmd, m.link), d.env)
		req.player = change.Player
	case m.left && cmd.Type == wire.Leave:
		return nil // resent, after the store's reply to the first was lost
	case !present:
		return notInRoom()
	case cmd.Type.Class() == wire.Asking:
		req.env = d.env
		return nil
	default:
		if refusal := r.hub.checkPublic(cmd.Settings); refusal != nil {
			return refusal
		}
		m.leaving = cmd.Type == wire.Leave
		change, refusal = d.state.Apply(m.player, m.link, cmd, d.env)
	}
	if refusal == nil {
		d.add(change)
	}
	return refusal
}

func (d *draft) add(change room.Change) {
	d.state = change.State
	for i := range change.Updates {
		update := &change.Updates[i]
		d.events = append(d.events, store.Event{Seq: update.Seq, Frame: wire.EncodeUpdate(update)})
	}
	if change.List != nil {
		d.env.List, d.words = change.List, encodeList(change.List)
	}
}

// commit reports whether the draft stands.
func (r *liveRoom) commit(d *draft) (bool, error) {
	if d.state == r.state {
		// A refusal or a snapshot from a stale cache would be a wrong answer.
		if len(r.serving) == 0 {
			return true, nil
		}
		return r.confirm()
	}
	r.proposals++
	id := r.firstCommitID + r.proposals
	for i := range d.events {
		d.events[i].Commit = id
	}
	write := store.Write{
		Record:   store.Record{ID: id, State: d.state.Encode(), Events: d.events},
		Code:     r.code,
		Parent:   r.id,
		Seq:      d.state.Seq(),
		Words:    d.words,
		Lifetime: d.state.Lifetime(),
		// A node gets its first member by a commit, which catches it up and names it.
		Quiet: r.state.ConfinedTo(r.hub.lease.Node()),
	}
	if d.state.Deserted() {
		write.Keep = recentEvents
	}
	start := time.Now()
	conflict, err := r.hub.cfg.Store.Commit(r.hub.ctx, write, r.state.Seq())
	r.hub.cfg.Metrics.CommitSeconds.Observe(time.Since(start).Seconds())
	if err != nil {
		return false, err
	}
	if conflict != nil {
		r.hub.cfg.Metrics.Conflicts.Inc()
		return false, r.catchUp(*conflict)
	}
	r.setHead(id, d.state)
	r.confirmed.Store(true)
	if d.words != nil {
		r.list, r.listHash = d.env.List, d.state.ListHash()
	}
	return true, nil
}

// confirm reports whether the cache is current, and if not has it reloaded.
func (r *liveRoom) confirm() (bool, error) {
	ids, err := r.hub.cfg.Store.Check(r.hub.ctx, []store.Probe{{Code: r.code, Lifetime: r.state.Lifetime()}})
	if err != nil {
		return false, err
	}
	if ids[0] != r.id {
		r.chores |= reload
	}
	return ids[0] == r.id, nil
}

// deliver sends a stored draft: each request's events, then its reply.
func (r *liveRoom) deliver(d *draft) {
	sent := 0
	for _, req := range r.serving {
		r.broadcast(d.events[sent:req.events])
		sent = req.events
		switch class := req.cmd.Type.Class(); {
		case req.refusal != nil:
		case class == wire.Entering:
			r.welcome(req)
		case class == wire.Acting:
			r.acknowledge(req)
		}
	}
	r.broadcast(d.events[sent:])
	r.review()
}

// A live room numbers its commits up from a random commit id, so that it can tell
// its own notices at a glance.
const idsPerRoom = 1 << 32

func randomCommitID() store.CommitID {
	var b [8]byte
	_, _ = rand.Read(b[:]) // never fails
	return store.CommitID(binary.LittleEndian.Uint64(b[:])>>1 + 1)
}

func (r *liveRoom) proposed(id store.CommitID) bool { return id-r.firstCommitID < idsPerRoom }
