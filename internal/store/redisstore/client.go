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
)

// dialTimeout leaves a call the time to try another Sentinel or Cluster node.
const dialTimeout = time.Second

// go-redis writes each failed dial to stderr; the store logs changes of state instead.
var silenceLibrary = sync.OnceFunc(logging.Disable)

func (t *target) newClient(dial func(context.Context, string, string) (net.Conn, error)) redis.UniversalClient {
	silenceLibrary()
	if dial == nil {
		dial = t.dial
	}
	return redis.NewUniversalClient(&redis.UniversalOptions{
		Addrs:            t.addresses,
		IsClusterMode:    t.mode == cluster,
		MasterName:       t.master,
		DB:               t.database,
		Username:         t.username,
		Password:         t.password,
		SentinelUsername: t.sentinelUsername,
		SentinelPassword: t.sentinelPassword,

		Dialer:                dial,
		DialTimeout:           dialTimeout,
		DialerRetries:         1,
		MaxRetries:            -1,
		ReadTimeout:           callTimeout,
		ContextTimeoutEnabled: true,

		// RESP3 would add a look for push messages to every reply, and the other
		// two would add commands that an ACL must then allow.
		Protocol:                 2,
		DisableIdentity:          true,
		MaintNotificationsConfig: &maintnotifications.Config{Mode: maintnotifications.ModeDisabled},
	})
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
