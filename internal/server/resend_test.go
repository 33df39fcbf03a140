package server_test

import (
	"testing"
	"testing/synctest"
	"time"

	"hangmand/internal/limit"
	"hangmand/internal/server/servertest"
	"hangmand/internal/wire"
)

func TestAChatLineResentThroughAnOutageIsChargedOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		redis := servertest.NewRedis(t)
		chatLimit := limits(limit.Config{Chat: limit.Rate{Count: 1, Period: time.Hour}})
		p := servertest.Start(t, redis.Open(), servertest.Options{InMemory: true, Server: chatLimit}).Enter(create)
		line := wire.Command{Type: wire.Chat, ID: 7, Text: "hi"}

		redis.SetError("LOADING Redis is loading the dataset in memory")
		for range 5 {
			p.Refused(wire.Unavailable, line)
		}
		redis.SetError("")
		<-time.After(time.Minute)
		p.Must(line)
		p.Refused(wire.RateLimited, line) // it has been answered, and so is no longer free
	})
}
