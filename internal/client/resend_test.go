package client_test

import (
	"errors"
	"testing"
	"testing/synctest"
	"time"

	"hangmand/internal/client"
	"hangmand/internal/limit"
	"hangmand/internal/server"
	"hangmand/internal/server/servertest"
	"hangmand/internal/wire"
)

func TestARateLimitSettlesAFirstCopyButNotAResend(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		rooms := &meddler{Store: servertest.NewRedis(t).Open()}
		node := servertest.Start(t, rooms, servertest.Options{InMemory: true, Server: func(c *server.Config) {
			c.Limits.Commands = limit.Rate{Count: 2, Period: time.Minute}
		}})
		at := &table{node: node, store: rooms, host: node.Enter(wire.Command{Type: wire.Create, Name: "Ana"})}
		ben, err := at.enter(t, wire.Command{Type: wire.Join, Room: at.host.Code, Name: "Ben"})
		if err != nil {
			t.Fatal(err)
		}

		// The line takes Ben's last token and is stored, but he is not told so.
		rooms.next.Store(new(func() error { return errors.New("lost") }))
		if _, err := ben.Do(t.Context(), hello); err != nil || at.chats() != 1 {
			t.Errorf("%d lines were said, and Do returned %v", at.chats(), err)
		}
		_, err = ben.Do(t.Context(), hello)
		if refusal, ok := errors.AsType[*wire.Error](err); !ok || refusal.Code != wire.RateLimited {
			t.Errorf("a new line got %v, want %s", err, wire.RateLimited)
		}
	})
}

func TestEnterPassesOverANodeThatIsDown(t *testing.T) {
	redis := servertest.NewRedis(t)
	down, up := servertest.Start(t, redis.Open(), servertest.Options{}), servertest.Start(t, redis.Open(), servertest.Options{})
	down.Kill()
	session, err := client.Enter(t.Context(), client.Config{
		URLs: []string{down.SocketURL, up.SocketURL}, Entry: wire.Command{Type: wire.Create, Name: "Ana"},
	})
	if err != nil {
		t.Fatal(err)
	}
	session.Close()
}
