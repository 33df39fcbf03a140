package main

import (
	"context"
	"sync"
	"time"

	"github.com/centrifugal/centrifuge"
	"github.com/redis/rueidis"

	"hangmand/bench/internal/table"
	"hangmand/internal/store"
	"hangmand/internal/wire"
)

// lifetime is that of a private room in hangmand.
const lifetime = 7 * 24 * time.Hour

type game struct {
	node   *centrifuge.Node
	states rueidis.Client
	rooms  sync.Map // code -> *room
}

type room struct {
	code  string
	mu    sync.Mutex
	table *table.Table
}

// roomKey finds a client's room in its context.
type roomKey struct{}

// connecting enters a room and subscribes to it, all in the one connect command.
func (g *game) connecting(ctx context.Context, e centrifuge.ConnectEvent) (centrifuge.ConnectReply, error) {
	cmd, refusal := wire.DecodeCommand(e.Data)
	if refusal != nil {
		return centrifuge.ConnectReply{}, refusal
	}
	r, err := g.find(cmd)
	if err != nil {
		return centrifuge.ConnectReply{}, err
	}
	result, err := g.change(r, func() (table.Result, error) { return r.table.Enter(cmd) })
	reply := centrifuge.ConnectReply{
		Context:       context.WithValue(ctx, roomKey{}, r),
		Credentials:   &centrifuge.Credentials{UserID: result.Player},
		Data:          result.Reply,
		Subscriptions: map[string]centrifuge.SubscribeOptions{r.code: {EnableRecovery: true}},
	}
	return reply, err
}

func (g *game) connected(client *centrifuge.Client) {
	r := client.Context().Value(roomKey{}).(*room)
	client.OnRPC(func(e centrifuge.RPCEvent, reply centrifuge.RPCCallback) {
		cmd, refusal := wire.DecodeCommand(e.Data)
		if refusal != nil {
			reply(centrifuge.RPCReply{}, refusal)
			return
		}
		result, err := g.change(r, func() (table.Result, error) { return r.table.Act(client.UserID(), cmd) })
		reply(centrifuge.RPCReply{Data: result.Reply}, err)
	})
}

func (g *game) find(cmd wire.Command) (*room, error) {
	if cmd.Type == wire.Create {
		t, err := table.Open(cmd)
		if err != nil {
			return nil, err
		}
		cmd.Room = t.Code()
		g.rooms.Store(cmd.Room, &room{code: cmd.Room, table: t})
	}
	if r, ok := g.rooms.Load(cmd.Room); ok {
		return r.(*room), nil
	}
	return nil, centrifuge.ErrorUnknownChannel
}

// change applies one command, stores the state, and only then publishes.
func (g *game) change(r *room, apply func() (table.Result, error)) (table.Result, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	result, err := apply()
	if err != nil || len(result.Events) == 0 {
		return result, err
	}
	set := g.states.B().Set().Key("state:" + r.code).Value(rueidis.BinaryString(r.table.Encode())).Ex(lifetime).Build()
	if err := g.states.Do(context.Background(), set).Error(); err != nil {
		return result, err
	}
	for _, event := range result.Events {
		if _, err := g.node.Publish(r.code, event, centrifuge.WithHistory(store.RingSize, lifetime)); err != nil {
			return result, err
		}
	}
	return result, nil
}
