package redisstore

import (
	"context"
	"log/slog"
	"maps"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/redis/go-redis/v9"

	"hangmand/internal/store/codec"
)

const (
	pingInterval   = time.Second
	reconnectPause = 100 * time.Millisecond
	// channelsAtOnce stays well within the 3,999 arguments that ElastiCache Serverless takes.
	channelsAtOnce = 1000
)

// listener runs the pub/sub connection to one server, for as long as it has channels.
// go-redis would reconnect by itself, but it hides the break and never notices a silent link.
type listener struct {
	store  *Store
	feed   *feed
	log    *slog.Logger
	broken bool // the loss of the connection has been logged, and its return has not

	redirected atomic.Bool // the server has said that some channel is another master's
}

func (l *listener) run(ctx context.Context) {
	for {
		err := l.listen(ctx)
		if err == nil || ctx.Err() != nil {
			return
		}
		if !l.broken {
			l.broken = true
			l.log.Warn("lost the subscription to Redis; reconnecting", "cause", err)
		}
		l.retry(ctx, l.store.subscriptions.channelsOf(l.feed))
		if l.store.subscriptions.retire(l.feed) {
			return
		}
	}
}

// retry asks for channels again after a pause, each from the server that has it by then.
func (l *listener) retry(ctx context.Context, channels []string) {
	if cluster := l.store.masters.cluster; cluster != nil {
		cluster.ReloadState(ctx) // in the background
	}
	select {
	case <-ctx.Done():
		return
	case <-time.After(reconnectPause):
	}
	ctx, cancel := withCallTimeout(ctx)
	defer cancel()
	for _, channel := range channels {
		server, err := l.store.serverOf(ctx, channel)
		if err != nil {
			server = l.feed.server // no master has taken its slot yet
		}
		l.store.subscriptions.renew(channel, l.feed, server)
	}
}

// listen serves one connection until it fails, or returns nil once the feed is retired.
func (l *listener) listen(ctx context.Context) error {
	ctx, fail := context.WithCancelCause(ctx)
	conn := l.store.newPubSub(ctx, l.feed.server)
	var receiver sync.WaitGroup
	defer func() {
		fail(nil)
		_ = conn.Close()
		receiver.Wait()
	}()

	if err := connect(ctx, conn); err != nil {
		return err
	}
	pongs := make(chan struct{}, 1)
	receiver.Go(func() { fail(l.receive(conn, pongs)) })
	ticker := time.NewTicker(pingInterval)
	defer ticker.Stop()
	for {
		added, removed := l.store.subscriptions.changes(l.feed, channelsAtOnce)
		if err := update(ctx, conn, slices.Collect(maps.Keys(added)), removed, pongs); err != nil {
			return err
		}
		l.settle(ctx, added)
		select {
		case <-ctx.Done():
			return context.Cause(ctx)
		case <-l.feed.wake:
		case <-ticker.C:
			if l.store.subscriptions.retire(l.feed) {
				return nil
			}
		}
	}
}

// settle confirms the subscriptions that the server has answered. A redirection
// does not name its channel, so after one they are all asked for again.
func (l *listener) settle(ctx context.Context, added map[string]*topic) {
	if l.redirected.Swap(false) {
		l.retry(ctx, slices.Collect(maps.Keys(added)))
		return
	}
	for channel, t := range added {
		l.store.subscriptions.confirm(channel, t)
	}
	if l.broken {
		l.broken = false
		l.log.Info("subscribed to Redis again")
	}
}

// connect sends a ping, which makes go-redis dial. It may take longer than other
// calls, so that go-redis has time to move on from a silent Sentinel.
func connect(ctx context.Context, conn pubSub) error {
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
func update(ctx context.Context, conn pubSub, added, removed []string, pongs <-chan struct{}) error {
	ctx, cancel := withCallTimeout(ctx)
	defer cancel()
	if len(added) > 0 {
		if err := conn.subscribe(ctx, added...); err != nil {
			return err
		}
	}
	if len(removed) > 0 {
		if err := conn.unsubscribe(ctx, removed...); err != nil {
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

func (l *listener) receive(conn pubSub, pongs chan<- struct{}) error {
	// A cancelled context does not stop a read in go-redis, but it does stop a dial.
	// So after a break go-redis cannot reconnect by itself, and the listener sees it.
	noRedial, cancel := context.WithCancel(background)
	cancel()
	for {
		reply, err := conn.Receive(noRedial)
		if _, moved := redis.IsMovedError(err); moved {
			l.redirected.Store(true)
		} else if err != nil {
			return err
		}
		switch reply := reply.(type) {
		case *redis.Pong:
			signal(pongs)
		case *redis.Subscription:
			if reply.Kind == "sunsubscribe" { // a master says so unasked when the slot has left it
				l.store.subscriptions.renew(reply.Channel, l.feed, l.feed.server)
			}
		case *redis.Message:
			// A deletion's message is empty. Any that cannot be decoded gives the zero Notice.
			commit, _ := codec.DecodeCommit([]byte(reply.Payload))
			l.store.subscriptions.deliver(reply.Channel, commit.Notice)
		}
	}
}
