package redisstore

import (
	"context"

	"github.com/redis/go-redis/v9"
)

// channel names a room's channel. It is in the slot of the room's key, since a script
// may publish only there on a Cluster, and on a service that shards PUBLISH.
func (s *Store) channel(code string) string { return beside(roomPrefix+code, s.channelPrefix) }

// serverOf returns the server that sends a channel's messages.
func (s *Store) serverOf(ctx context.Context, channel string) (*redis.Client, error) {
	if s.masters.cluster == nil {
		return s.client.(*redis.Client), nil
	}
	return s.masters.cluster.MasterForKey(ctx, channel)
}

// pubSub is a connection to one server, for plain channels or for a Cluster's sharded ones.
type pubSub struct {
	*redis.PubSub
	subscribe, unsubscribe func(ctx context.Context, channels ...string) error
}

// newPubSub does not use the Cluster client's own PubSub, which talks to one master
// whatever the channel, and does not follow a slot that moves.
func (s *Store) newPubSub(ctx context.Context, server *redis.Client) pubSub {
	conn := server.Subscribe(ctx)
	if s.masters.cluster == nil {
		return pubSub{conn, conn.Subscribe, conn.Unsubscribe}
	}
	return pubSub{conn, oneByOne(conn.SSubscribe), oneByOne(conn.SUnsubscribe)}
}

// oneByOne sends a command for each channel, since one command cannot span slots.
func oneByOne(send func(context.Context, ...string) error) func(context.Context, ...string) error {
	return func(ctx context.Context, channels ...string) error {
		for _, channel := range channels {
			if err := send(ctx, channel); err != nil {
				return err
			}
		}
		return nil
	}
}
