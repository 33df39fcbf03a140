// Package redisstore keeps rooms in Redis, where any number of nodes share them.
// It needs Redis 7.0 or later, or Valkey: alone, under Sentinel or as a Cluster.
package redisstore

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"sync"
	"sync/atomic"

	"github.com/redis/go-redis/v9"

	"hangmand/internal/store"
)

const (
	roomPrefix   = "hangmand:room:"
	leasePrefix  = "hangmand:node:"
	directoryKey = "hangmand:offers"
)

var (
	background = context.Background()
	errTimeout = fmt.Errorf("no answer from Redis: %w", context.DeadlineExceeded)
	errClosed  = errors.New("the store is closed")
)

// Config says how to reach Redis.
type Config struct {
	// URL has one of the forms that docs/redis.md lists.
	URL string
	// PasswordFile, if set, holds the password in place of the URL.
	PasswordFile string
	// CAFile, if set, holds the PEM certificates to trust in place of the system's.
	CAFile string
	// Dial, if set, opens connections in place of the network, and of TLS.
	Dial func(ctx context.Context, network, address string) (net.Conn, error)
	// Log may be nil.
	Log *slog.Logger
}

// Store implements store.Store.
type Store struct {
	client        redis.UniversalClient
	description   string
	channelPrefix string
	notifying     notifyingScripts
	subscriptions *subscriptions
	pipelines     *pipelines
	masters       masters

	unmeasured bool // set once, by Open
	reserve    reserve
	refusedKey atomic.Pointer[string] // of a write that found Redis full, until there is headroom again

	running context.Context // ends at Close
	stop    context.CancelCauseFunc
	workers sync.WaitGroup
}

var _ store.Store = (*Store)(nil)

// Open connects to Redis. It waits, until ctx ends, for one that is not up yet,
// but fails at once where waiting cannot help. No error repeats a secret.
func Open(ctx context.Context, config Config) (*Store, error) {
	log := config.Log
	if log == nil {
		log = slog.New(slog.DiscardHandler)
	}
	target, err := config.target()
	if err != nil {
		return nil, err
	}
	running, stop := context.WithCancelCause(background)
	client := target.newClient(config.Dial)
	s := &Store{
		client:      client,
		description: target.String(),
		// Channels, unlike keys, are shared by all of a server's databases.
		channelPrefix: fmt.Sprintf("hangmand:%d:", target.database),
		notifying:     plainScripts,
		pipelines:     &pipelines{client: client, running: running, byRoute: map[route]*pipeline{}},
		running:       running,
		stop:          stop,
	}
	if s.masters.cluster, _ = client.(*redis.ClusterClient); s.masters.cluster != nil {
		s.notifying = shardedScripts
	}
	s.subscriptions = newSubscriptions(func(f *feed) {
		(&listener{store: s, feed: f, log: log}).run(running)
	})
	if target.tls != nil && target.tls.InsecureSkipVerify {
		log.Warn(warnUnverified, "store", s.description)
	}
	if err := s.awaitRedis(ctx, log); err != nil {
		_ = s.Close()
		return nil, err
	}
	eraser := eraser{rewrite: s.rewriteFiles, log: log}
	pause := eraser.erase(ctx) // at once, so that a node that restarts often misses none
	s.workers.Go(func() { eraser.repeat(running, pause) })
	return s, nil
}

// Describe says where the rooms are kept, with no user name or password.
func (s *Store) Describe() string { return s.description }

// Close fails the calls in progress and drops the connections.
func (s *Store) Close() error {
	s.stop(errClosed)
	err := s.client.Close()
	s.workers.Wait()
	s.subscriptions.close()
	s.pipelines.wait()
	return err
}
