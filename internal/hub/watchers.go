package hub

import (
	"hangmand/internal/room"
	"hangmand/internal/wire"
)

// maxSharedPassUses is how many watchers, a class of them, can trade an older
// release's shared pass for one of their own while a room is live.
const maxSharedPassUses = 50

// attend decides on those who ask to watch, and tells the rules who is here.
// It comes before the other requests, so that a watcher's own welcome counts them.
func (r *liveRoom) attend(d *draft) {
	ro := &r.roster
	watchers, traded := ro.watchers, ro.sharedPassUses
	var admitted []int
	for i, req := range r.requests {
		if !watches(req.cmd) {
			continue
		}
		pass, res := req.cmd.Pass, &d.results[i]
		if res.sharedPass = traded < maxSharedPassUses && d.state.IsSharedPass(pass); !res.sharedPass && !d.state.Issued(pass) {
			pass = ""
		}
		if res.refusal = r.hub.checkWatcher(d.state, pass, watchers); res.refusal != nil {
			continue
		}
		admitted, watchers = append(admitted, i), watchers+1
		if res.sharedPass {
			traded++
		}
	}
	if d.env.Watchers != nil {
		d.env.Watchers[r.hub.lease.Node()] = watchers
	}
	if ro.unreported || len(admitted) > 0 {
		d.add(d.state.Attend(ro.attendance(watchers, r.gallery.count.HoldsVotes()), d.env))
	}
	for _, i := range admitted {
		d.results[i].pass = ro.passFor(r.requests[i].cmd.Pass, d.state, d.env)
	}
}

// checkWatcher refuses one more watcher, given how many this node has in the room.
func (h *Hub) checkWatcher(state *room.State, pass string, watchers int) *wire.Error {
	refusal := state.AdmitsWatcher(pass)
	if limit := h.cfg.MaxWatchers; refusal == nil && limit > 0 && watchers >= limit {
		return wire.Refuse(wire.RoomFull, "This room has reached its limit on watchers: %d.", limit).
			Because(wire.TooManyWatchers)
	}
	return refusal
}

// heldPass is a watcher's pass.
type heldPass struct {
	text       string
	generation int
}

// passFor gives an admitted watcher the pass that they came with, so that one pass
// cannot be turned into many. They get a new one if theirs is no good, or if it
// is in use and they did not need it, as in a second tab on an open room.
func (ro *roster) passFor(brought string, state *room.State, env room.Env) heldPass {
	if !state.Issued(brought) || ro.byPass[brought] != nil && state.AdmitsWatcher("") == nil {
		brought = state.NewPass(env)
	}
	return heldPass{brought, state.PassGeneration()}
}

// givePass closes whoever else holds the pass. That is usually the same watcher,
// on a connection that has died without our knowing.
func (ro *roster) givePass(m *member, pass heldPass) {
	if earlier := ro.byPass[pass.text]; earlier != nil {
		earlier.peer.Close(wire.CloseReplaced)
		ro.dismiss(earlier)
	}
	if ro.byPass == nil {
		ro.byPass = map[string]*member{}
	}
	delete(ro.byPass, m.pass.text)
	m.pass, ro.byPass[pass.text] = pass, m
}
