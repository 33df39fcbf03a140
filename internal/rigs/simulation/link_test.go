package simulation

import (
	"context"
	"errors"
	"time"

	"hangmand/internal/store"
)

var errLinkFailed = errors.New("the link to the store failed")

// link is one node's way to the store. Each call travels there and back through
// the scheduler, and may meet the node's troubles on either leg.
type link struct {
	*world
	node *node
}

// fate is what becomes of one call.
type fate struct {
	arrives time.Duration // after it was sent; never, if it is lost
	returns time.Duration
	fails   bool // whether or not it arrived
}

func (l link) hop() time.Duration { return l.between(l.latency/10, l.latency) }

func (l link) fateOfCall() fate {
	there := l.hop()
	back := there + l.hop()
	switch {
	case l.suffers(l.node, refused):
		return fate{never, back, true}
	case l.suffers(l.node, swallowed):
		return fate{never, store.Timeout, true}
	case l.suffers(l.node, flaky) && l.percent(40):
		slow := l.between(0, store.Timeout-back)
		return pick(l.dice,
			fate{there, back, true},                           // the reply is lost
			fate{there, store.Timeout, true},                  // and nothing says so
			fate{back + 2*slow, back, true},                   // the call lands after its failure
			fate{store.Timeout + slow/2, store.Timeout, true}, // or after its timeout
			fate{there + slow, back + slow, false},
			fate{there, back + slow, false},
			fate{never, back, true})
	}
	return fate{there, back, false}
}

// call runs an operation on the store. name tells it from the node's other
// calls of the same instant.
func call[T any](ctx context.Context, l link, name string, operation func(context.Context) (T, error)) (T, error) {
	type reply struct {
		value T
		err   error
	}
	var none T
	if err := ctx.Err(); err != nil {
		return none, err
	}
	replies := make(chan reply, 1)
	l.post(l.node.name+name, func() {
		fate, result := l.fateOfCall(), reply{err: errLinkFailed}
		if fate.arrives != never {
			l.after(fate.arrives, func() {
				if l.storeIsDown() {
					return
				}
				// What was sent lands even if its sender has died meanwhile.
				if value, err := operation(context.WithoutCancel(ctx)); !fate.fails {
					result = reply{value, err}
				}
			})
		}
		l.after(fate.returns, func() { replies <- result })
	})
	select {
	case r := <-replies:
		return r.value, r.err
	case <-ctx.Done():
		return none, ctx.Err()
	}
}

func (l link) send(ctx context.Context, name string, operation func(context.Context) error) error {
	_, err := call(ctx, l, name, func(ctx context.Context) (struct{}, error) { return struct{}{}, operation(ctx) })
	return err
}

func (l link) Create(ctx context.Context, w store.Write) error {
	proposed := l.now()
	return l.send(ctx, "create"+w.Code, func(ctx context.Context) error {
		err := l.memory.Create(ctx, w)
		if err == nil {
			l.recordCommit(l.node, proposed, w, l.memory.backup(w.Code))
		}
		return err
	})
}

func (l link) Commit(ctx context.Context, w store.Write, since int64) (*store.Record, error) {
	proposed := l.now()
	return call(ctx, l, "commit"+w.Code, func(ctx context.Context) (*store.Record, error) {
		conflict, err := l.memory.Commit(ctx, w, since)
		if conflict == nil && err == nil {
			l.recordCommit(l.node, proposed, w, l.memory.backup(w.Code))
		}
		return conflict, err
	})
}

func (l link) Load(ctx context.Context, code string, since int64) (store.Record, error) {
	return call(ctx, l, "load"+code, func(ctx context.Context) (store.Record, error) { return l.memory.Load(ctx, code, since) })
}

func (l link) Words(ctx context.Context, code string) ([]byte, error) {
	return call(ctx, l, "words"+code, func(ctx context.Context) ([]byte, error) { return l.memory.Words(ctx, code) })
}

func (l link) Pages(ctx context.Context, code string) (store.Pages, error) {
	return call(ctx, l, "pages"+code, func(ctx context.Context) (store.Pages, error) { return l.memory.Pages(ctx, code) })
}

func (l link) Check(ctx context.Context, probes []store.Probe) ([]store.CommitID, error) {
	name := "check"
	if len(probes) == 1 {
		name += probes[0].Code
	}
	return call(ctx, l, name, func(ctx context.Context) ([]store.CommitID, error) { return l.memory.Check(ctx, probes) })
}

func (l link) Delete(ctx context.Context, code string) error {
	return l.send(ctx, "delete"+code, func(ctx context.Context) error { return l.memory.Delete(ctx, code) })
}

func (l link) Subscribe(ctx context.Context, code string, notify func(store.Notice)) (func(), error) {
	err := l.send(ctx, "subscribe"+code, func(context.Context) error {
		if l.suffers(l.node, deaf) {
			return errLinkFailed
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	return l.memory.Subscribe(ctx, code, func(notice store.Notice) {
		delay := l.hop()
		switch {
		case l.suffers(l.node, refused), l.suffers(l.node, swallowed), l.suffers(l.node, deaf):
			return
		case l.suffers(l.node, lagging) && l.percent(50):
			delay = l.between(0, 5*time.Second)
		}
		l.after(delay, func() { notify(notice) })
	})
}

func (l link) Renew(ctx context.Context, node string, ttl time.Duration) (time.Time, error) {
	return call(ctx, l, "renew", func(ctx context.Context) (time.Time, error) {
		now, err := l.memory.Renew(ctx, node, ttl)
		return now.Add(l.skew), err
	})
}

func (l link) Alive(ctx context.Context, nodes []string) ([]bool, error) {
	return call(ctx, l, "alive", func(ctx context.Context) ([]bool, error) { return l.memory.Alive(ctx, nodes) })
}

// Close leaves the store open for the other nodes.
func (link) Close() error { return nil }
