package simulation

import (
	"context"
	"slices"
	"time"
)

// ailment is a way for the path between a node and the store to fail.
type ailment string

const (
	refused   ailment = "calls fail at once"
	swallowed ailment = "calls time out"
	flaky     ailment = "replies are lost and calls land late"
	deaf      ailment = "notices are lost and subscribing fails"
	lagging   ailment = "notices come late and out of order"
)

// trouble is an ailment of one node or, with no node, of all.
type trouble struct {
	span
	ailment ailment
	node    *node
}

func (t trouble) hits(n *node) bool { return t.node == nil || t.node == n }

func (t trouble) isOutage() bool {
	return t.node == nil && (t.ailment == refused || t.ailment == swallowed)
}

func (w *world) suffers(n *node, a ailment) bool {
	now := w.now()
	return slices.ContainsFunc(w.troubles, func(t trouble) bool { return t.ailment == a && t.hits(n) && t.holds(now) })
}

func (w *world) storeIsDown() bool { return w.suffers(nil, refused) || w.suffers(nil, swallowed) }

// strike breaks one thing.
func (w *world) strike(ctx context.Context) {
	if len(w.running) == 0 {
		return
	}
	victim := pick(w.dice, w.running...)
	cut := pick(w.dice, refused, swallowed)
	lasts := w.between(0, pick(w.dice, 2*time.Second, 6*time.Second, 25*time.Second))
	switch roll := w.IntN(100); {
	case roll < 20:
		w.afflict(pick(w.dice, victim, nil), flaky, lasts)
	case roll < 40:
		w.afflict(pick(w.dice, victim, nil), pick(w.dice, deaf, lagging), lasts)
	case roll < 50:
		w.afflict(victim, cut, lasts)
	case roll < 62:
		w.afflict(nil, cut, lasts)
	case roll < 77:
		w.restart(ctx, victim)
	case roll < 82:
		for len(w.running) > 0 {
			w.restart(ctx, w.running[0])
		}
	case roll < 90: // a failover too quick to notice
		w.rewind(w.between(0, 3*time.Second))
	case roll < 98: // a restart from an old snapshot
		w.afflict(nil, cut, max(lasts, noticeableOutage))
		w.rewind(w.between(0, 25*time.Second))
	default:
		w.afflict(victim, cut, lasts)
		pick(w.dice, w.clients...).flood()
	}
}

// afflict begins a trouble, which outlasts the storm by no more than it must.
func (w *world) afflict(n *node, a ailment, lasts time.Duration) {
	now, whom := w.now(), "every node"
	lasts = min(lasts, max(stormLasts-now, noticeableOutage))
	if n != nil {
		whom = n.name
	}
	w.troubles = append(w.troubles, trouble{span{now, now + lasts}, a, n})
	w.note("for %v, on %s, %s", lasts, whom, a)
}

func (w *world) restart(ctx context.Context, n *node) {
	w.kill(n)
	w.after(w.between(0, restartWithin), func() { w.startNode(ctx) })
}

// rewind makes the store lose its latest writes.
func (w *world) rewind(by time.Duration) {
	w.note("the store loses its last %v", by)
	for _, r := range w.recordRewind(w.now() - by) {
		var backup storedRoom
		if head := r.headAt(w.now()); head != nil {
			backup = head.backup
		}
		w.memory.restore(r.code, backup)
	}
	w.memory.forgetLeasesAndListings()
}
