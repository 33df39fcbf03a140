package redisstore

import (
	"context"
	"log/slog"
	"maps"
	"math/rand/v2"
	"slices"
	"sync"
	"time"

	"github.com/redis/go-redis/v9"

	"hangmand/internal/store/codec"
)

const (
	pingInterval   = time.Second
	reconnectPause = 100 * time.Millisecond
)

// listener runs the node's one pub/sub connection. go-redis would reconnect by
// itself, but it hides the break and never notices a silent link.
type listener struct {
	subscribe     func(context.Context) *redis.PubSub
	subscriptions *subscriptions
	log           *slog.Logger
	broken        bool // the loss of the connection has been logged, and its return has not
}

// newPubSub chooses a server to listen to. Any master of a Cluster hears every notice.
func (s *Store) newPubSub(ctx context.Context) *redis.PubSub {
	if masters := slices.Collect(s.masters.answering(ctx)); len(masters) > 0 {
		return masters[rand.N(len(masters))].Subscribe(ctx)
	}
	return s.client.Subscribe(ctx)
}

func (l *listener) run(ctx context.Context) {
	for {
		err := l.listen(ctx)
		if ctx.Err() != nil {
			return
		}
		if !l.broken {
			l.broken = true
			l.log.Warn("lost the subscription to Redis; reconnecting", "cause", err)
		}
		select {
		case <-ctx.Done():
			return
		case <-time.After(reconnectPause):
		}
	}
}

// listen serves one connection, until it fails.
func (l *listener) listen(ctx context.Context) error {
	ctx, fail := context.WithCancelCause(ctx)
	conn := l.subscribe(ctx)
	var receiver sync.WaitGroup
	defer func() {
		fail(nil)
		_ = conn.Close()
		receiver.Wait()
	}()

	if err := l.connect(ctx, conn); err != nil {
		return err
	}
	l.subscriptions.restart()
	pongs := make(chan struct{}, 1)
	receiver.Go(func() { fail(l.receive(conn, pongs)) })
	ticker := time.NewTicker(pingInterval)
	defer ticker.Stop()
	for {
		added, removed := l.subscriptions.changes()
		if err := update(ctx, conn, slices.Collect(maps.Keys(added)), removed, pongs); err != nil {
			return err
		}
		for channel, t := range added {
			l.subscriptions.confirm(channel, t)
		}
		if l.broken {
			l.broken = false
			l.log.Info("subscribed to Redis again")
		}
		select {
		case <-ctx.Done():
			return context.Cause(ctx)
		case <-l.subscriptions.wake:
		case <-ticker.C:
		}
	}
}

// connect sends a ping, which makes go-redis dial. It may take longer than other
// calls, so that go-redis has time to move on from a silent Sentinel.
func (l *listener) connect(ctx context.Context, conn *redis.PubSub) error {
	dialing, cancel := context.WithTimeout(ctx, discoveryTimeout)
	defer cancel()
	if err := conn.Ping(dialing); err != nil {
		return err
	}
	ctx, stopWaiting := withCallTimeout(ctx)
	defer stopWaiting()
	return errorOf(conn.Receive(ctx))
}

// update sends the changes and then a ping, and waits for the pong. Redis answers in
// order, so the pong confirms them all and shows that the connection works.
func update(ctx context.Context, conn *redis.PubSub, added, removed []string, pongs <-chan struct{}) error {
	ctx, cancel := withCallTimeout(ctx)
	defer cancel()
	if len(added) > 0 {
		if err := conn.Subscribe(ctx, added...); err != nil {
			return err
		}
	}
	if len(removed) > 0 {
		if err := conn.Unsubscribe(ctx, removed...); err != nil {
			return err
		}
	}
	if err := conn.Ping(ctx); err != nil {
		return err
	}
	select {
	case <-pongs:
		return nil
	case <-ctx.Done():
		return context.Cause(ctx)
	}
}

func (l *listener) receive(conn *redis.PubSub, pongs chan<- struct{}) error {
	// A cancelled context does not stop a read in go-redis, but it does stop a dial.
	// So after a break go-redis cannot reconnect by itself, and the listener sees it.
	noRedial, cancel := context.WithCancel(background)
	cancel()
	for {
		reply, err := conn.Receive(noRedial)
		if err != nil {
			return err
		}
		switch reply := reply.(type) {
		case *redis.Pong:
			signal(pongs)
		case *redis.Message:
			// A deletion's message is empty. Any that cannot be decoded gives the zero Notice.
			commit, _ := codec.DecodeCommit([]byte(reply.Payload))
			l.subscriptions.deliver(reply.Channel, commit.Notice)
		}
	}
}
