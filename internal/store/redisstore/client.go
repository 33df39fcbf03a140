package redisstore

import (
	"context"
	"crypto/tls"
	"net"
	"sync"
	"time"

	"github.com/redis/go-redis/v9"
	"github.com/redis/go-redis/v9/logging"
	"github.com/redis/go-redis/v9/maintnotifications"

	"hangmand/internal/store"
)

const (
	// dialTimeout leaves a call the time to try another Sentinel or Cluster node.
	dialTimeout = time.Second
	// discoveryTimeout bounds a dial together with asking the Sentinels where to.
	// go-redis gives up on a silent Sentinel only if this outlasts three reads.
	discoveryTimeout = 4 * store.Timeout
	// slotsInterval is how old a Cluster's map may get, since a master that has
	// gone silent sends no redirection.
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

		// RESP3 would add a look for push messages to every reply, and the other
		// two would add commands that an ACL must then allow.
		Protocol:                 2,
		DisableIdentity:          true,
		MaintNotificationsConfig: &maintnotifications.Config{Mode: maintnotifications.ModeDisabled},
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

// dial checks a certificate against the host that it dials, which Sentinel and
// Cluster name as they go.
func (t *target) dial(ctx context.Context, _, address string) (net.Conn, error) {
	dialer := &net.Dialer{Timeout: dialTimeout}
	if t.tls == nil {
		return dialer.DialContext(ctx, t.network, address)
	}
	return (&tls.Dialer{NetDialer: dialer, Config: t.tls}).DialContext(ctx, t.network, address)
}
