package main

import (
	"context"
	"encoding/json"
	"sync"
	"time"

	"github.com/centrifugal/centrifuge"
	"github.com/redis/rueidis"

	"hangmand/bench/internal/minimal"
)

// A room is kept as long, and with as many events, as a private one in hangmand.
const (
	lifetime    = 7 * 24 * time.Hour
	historySize = 128
)

type server struct {
	node   *centrifuge.Node
	states rueidis.Client
	rooms  sync.Map // code -> *room
}

type room struct {
	code string
	mu   sync.Mutex
	game minimal.Game
}

// roomKey finds a client's room in its context.
type roomKey struct{}

// connecting enters a room and subscribes to it, all in the one connect command.
func (s *server) connecting(ctx context.Context, e centrifuge.ConnectEvent) (centrifuge.ConnectReply, error) {
	var cmd minimal.Command
	if err := json.Unmarshal(e.Data, &cmd); err != nil {
		return centrifuge.ConnectReply{}, err
	}
	if cmd.Type == "create" {
		s.rooms.LoadOrStore(cmd.Room, &room{code: cmd.Room})
	}
	found, ok := s.rooms.Load(cmd.Room)
	if !ok {
		return centrifuge.ConnectReply{}, centrifuge.ErrorUnknownChannel
	}
	r := found.(*room)
	result, err := s.change(r, func() (minimal.Result, error) { return r.game.Enter(cmd), nil })
	reply := centrifuge.ConnectReply{
		Context:       context.WithValue(ctx, roomKey{}, r),
		Credentials:   &centrifuge.Credentials{UserID: result.Player},
		Data:          result.Reply,
		Subscriptions: map[string]centrifuge.SubscribeOptions{r.code: {EnableRecovery: true}},
	}
	return reply, err
}

func (s *server) connected(client *centrifuge.Client) {
	r := client.Context().Value(roomKey{}).(*room)
	client.OnRPC(func(e centrifuge.RPCEvent, reply centrifuge.RPCCallback) {
		var cmd minimal.Command
		if err := json.Unmarshal(e.Data, &cmd); err != nil {
			reply(centrifuge.RPCReply{}, err)
			return
		}
		result, err := s.change(r, func() (minimal.Result, error) { return r.game.Act(client.UserID(), cmd) })
		reply(centrifuge.RPCReply{Data: result.Reply}, err)
	})
}

// change applies one command, stores the state, and only then publishes.
func (s *server) change(r *room, apply func() (minimal.Result, error)) (minimal.Result, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	result, err := apply()
	if err != nil || result.Event == nil {
		return result, err
	}
	set := s.states.B().Set().Key("state:" + r.code).Value(rueidis.BinaryString(r.game.Encode())).Ex(lifetime).Build()
	if err := s.states.Do(context.Background(), set).Error(); err != nil {
		return result, err
	}
	_, err = s.node.Publish(r.code, result.Event, centrifuge.WithHistory(historySize, lifetime))
	return result, err
}
