package hub

import (
	"maps"
	"time"

	"hangmand/internal/room"
	"hangmand/internal/store"
	"hangmand/internal/wire"
)

// draft is the room as it will be if the store accepts the commit.
type draft struct {
	state       *room.State
	env         room.Env
	events      []store.Event
	ownEvents   int    // how many of them, at the front, no request has caused
	words       []byte // the room's new list, encoded; nil if it keeps its list
	pages       []store.Page
	pageGrowth  int // the bytes that they add, counting any that is not amended as new
	clearPages  bool
	deletesRoom bool
	results     []result // one for each request, in their order
}

// add encodes each event here, once, for the store and for all its readers.
func (d *draft) add(change room.Change) {
	d.state = change.State
	for i := range change.Updates {
		update := &change.Updates[i]
		d.events = append(d.events, store.Event{Seq: update.Seq, Frame: wire.EncodeUpdate(update)})
	}
	if change.ClearResults {
		d.clearPages, d.pages = true, nil
	}
	for _, result := range change.Results {
		d.pages = append(d.pages, store.Page{Name: result.Name, Data: result.Data})
		if d.pageGrowth += max(len(result.Data)-result.Replaces, 0); result.Replaces == 0 {
			d.pageGrowth += len(result.Name) + fieldOverhead
		}
	}
	if change.List != nil {
		d.env.List, d.words = change.List, encodeList(change.List)
	}
}

// resultsOver returns the stored results as the draft would leave them.
func (d *draft) resultsOver(stored map[string][]byte) map[string][]byte {
	results := map[string][]byte{}
	if !d.clearPages {
		maps.Copy(results, stored)
	}
	for _, page := range d.pages {
		results[page.Name] = page.Data
	}
	return results
}

// apply runs the rules on the cached state. It changes only the draft that it
// returns, so it can run again after a conflict. Each run's time is charged.
func (r *liveRoom) apply() draft {
	d := draft{state: r.cache.state, env: r.env(), results: make([]result, len(r.requests))}
	r.applyAttendance(&d)
	r.applyWhatIsDue(&d)
	d.ownEvents = len(d.events)
	for i, req := range r.requests {
		res := &d.results[i]
		if !asksToWatch(req.cmd) {
			res.player, res.refusal = r.applyRequest(&d, req)
		}
		res.state, res.env, res.events = d.state, d.env, len(d.events)
	}
	return d
}

// applyAttendance admits or refuses those who ask to watch, and tells the rules who
// is here. It comes before the other requests, so that a watcher's own welcome counts them.
func (r *liveRoom) applyAttendance(d *draft) {
	here := r.roster.attendance(d.state)
	var admitted []int
	for i, req := range r.requests {
		if !asksToWatch(req.cmd) {
			continue
		}
		if d.results[i].refusal = r.hub.checkWatcher(d.state, req.cmd.Pass, here.Watchers+here.Displays); d.results[i].refusal != nil {
			continue
		}
		admitted = append(admitted, i)
		if req.cmd.Display {
			here.Displays++
		} else {
			here.Watchers++
		}
	}
	if len(admitted) == 0 && !r.roster.unreported {
		return
	}
	here.HasVotes, here.Dead = r.audience.holdsVotes(), r.hub.lease.Dead()
	if d.env.Watchers != nil {
		d.env.Watchers[here.Node] = here.Watchers
	}
	d.add(d.state.Attend(here, d.env))
	for _, i := range admitted {
		pass := r.roster.passFor(r.requests[i].cmd.Pass, d.state, d.env)
		d.results[i].pass, d.results[i].vote = pass, r.audience.voteOf(pass.text)
	}
}

// applyWhatIsDue adds a timeout, a bot's move or the like, if a member can pay for it.
func (r *liveRoom) applyWhatIsDue(d *draft) {
	if due := d.state.NextDue(d.env); due == 0 || due > d.env.Now {
		return
	}
	payer, wait := r.roster.workPayer()
	if wait > 0 {
		return
	}
	if payer != nil {
		defer chargeSince(time.Now(), payer)
	}
	d.add(d.state.Tick(d.env))
}

// applyRequest adds one command to the draft, unless the rules or a budget refuse
// it. For an entry, it returns the seat that was taken.
func (r *liveRoom) applyRequest(d *draft, req *request) (player string, _ *wire.Error) {
	env := d.env
	env.Results = req.results
	if d.state.ErasesResults(req.member.player, req.cmd) {
		// These are read here and not by the session, so that the commit fails if any has changed since.
		stored, err := r.hub.loadResults(r.code, req.member.peer)
		if err != nil {
			return "", unavailable()
		}
		env.Results = d.resultsOver(stored)
	}
	defer chargeSince(time.Now(), req.member.peer)
	change, refusal := r.runRules(req, d.state, env)
	if refusal != nil {
		return "", refusal
	}
	// A resent command sends and changes nothing, so it always passes.
	if len(change.Updates) > 0 {
		if refusal := r.sendBudget.check(req.member, req.cmd); refusal != nil {
			return "", refusal
		}
	}
	// Homework grows a room without an event. Wrong pictures must be counted whoever sends them.
	if change.State != d.state && change.Refusal == nil {
		if refusal := checkGrowth(&r.cache.meter, req, change); refusal != nil {
			return "", refusal
		}
	}
	d.add(change)
	d.deletesRoom = d.deletesRoom || req.cmd.Type == wire.DeleteRoom
	return change.Player, change.Refusal
}

// runRules returns what one request does to a state.
func (r *liveRoom) runRules(req *request, state *room.State, env room.Env) (room.Change, *wire.Error) {
	m, cmd := req.member, req.cmd
	unchanged := room.Change{State: state}
	switch class := cmd.Type.Class(); {
	case class == wire.Entering:
		return state.Enter(entryOf(cmd, m.link, m.address), env)
	case cmd.Type == wire.ShareDay:
		return state.ShareDay(cmd.Token, req.day, env)
	case m.left && cmd.Type == wire.Leave:
		return unchanged, nil // resent, after the store's reply to the first was lost
	case !r.roster.has(m):
		return unchanged, notInRoom()
	case cmd.Type == wire.ScreenPass:
		return state.PreparePasses(env), nil
	case class == wire.Asking:
		return unchanged, nil // its session works out the answer
	case cmd.Type == wire.DeleteRoom:
		return unchanged, state.MayDelete(m.player)
	case cmd.Type == wire.Configure:
		if refusal := r.hub.checkPublic(cmd.Settings); refusal != nil {
			return unchanged, refusal
		}
	}
	return state.Apply(m.player, m.link, cmd, env)
}
