package redisstore

import (
	"context"
	"crypto/tls"
	"net"
	"runtime"
	"sync"
	"syscall"
	"time"

	"github.com/redis/go-redis/v9"
	"github.com/redis/go-redis/v9/logging"
	"github.com/redis/go-redis/v9/maintnotifications"

	"hangmand/internal/store"
)

const (
	// callTimeout is a little short of store.Timeout, so that a call returns within that.
	callTimeout = store.Timeout - 100*time.Millisecond
	// dialTimeout is short, so that one call has time to try another Sentinel or Cluster node.
	dialTimeout = time.Second
	// discoveryTimeout covers asking the Sentinels for the master, and dialing it.
	// go-redis moves on from a silent Sentinel only after three reads have timed out,
	// so it must be longer than those.
	discoveryTimeout = 4 * store.Timeout
	// slotsInterval is how often a Cluster is asked which master has which keys. A
	// master that has gone silent cannot say that its keys have moved.
	slotsInterval = 2 * time.Second
)

// go-redis writes each failed dial to stderr; the store logs changes of state instead.
var silenceLibrary = sync.OnceFunc(logging.Disable)

func (t *target) newClient(dial func(context.Context, string, string) (net.Conn, error)) redis.UniversalClient {
	silenceLibrary()
	if dial == nil {
		dial = t.dial
	}
	options := &redis.UniversalOptions{
		Addrs:            t.addresses,
		MasterName:       t.master,
		DB:               t.database,
		Username:         t.username,
		Password:         t.password,
		SentinelUsername: t.sentinelUsername,
		SentinelPassword: t.sentinelPassword,

		TLSConfig:             t.tls, // only so that a Cluster's TLS ports are chosen
		Dialer:                dial,
		DialTimeout:           discoveryTimeout,
		DialerRetries:         1,
		MaxRetries:            -1,
		ReadTimeout:           callTimeout,
		ContextTimeoutEnabled: true,

		// With protocol 3, go-redis looks for push messages before every reply. The
		// other two features send commands that an ACL would have to allow.
		Protocol:                 2,
		DisableIdentity:          true,
		MaintNotificationsConfig: &maintnotifications.Config{Mode: maintnotifications.ModeDisabled},
	}
	if runtime.GOOS == "windows" {
		// There go-redis cannot see that Redis has closed an idle connection.
		options.ConnMaxIdleTime = 3 * time.Second
	}
	switch t.mode {
	case sentinel:
		return redis.NewFailoverClient(options.Failover())
	case cluster:
		clusterOptions := options.Cluster()
		clusterOptions.ClusterStateReloadInterval = slotsInterval
		clusterOptions.DisableRoutingPolicies = true // each command says where its key is
		return redis.NewClusterClient(clusterOptions)
	}
	return redis.NewClient(options.Simple())
}

func (t *target) dial(ctx context.Context, _, address string) (net.Conn, error) {
	ctx, cancel := context.WithTimeout(ctx, dialTimeout)
	defer cancel()
	conn, err := new(net.Dialer).DialContext(ctx, t.network, address)
	if err != nil || t.tls == nil {
		return conn, err
	}
	secure := tls.Client(conn, t.tlsConfigFor(address))
	if err := secure.HandshakeContext(ctx); err != nil {
		_ = conn.Close()
		return nil, err
	}
	return tlsConn{secure}, nil
}

// tlsConn has the method that go-redis needs to check, before it uses an idle
// connection, that Redis has not closed it. A tls.Conn lacks it.
type tlsConn struct{ *tls.Conn }

func (c tlsConn) SyscallConn() (syscall.RawConn, error) {
	return c.NetConn().(syscall.Conn).SyscallConn()
}
