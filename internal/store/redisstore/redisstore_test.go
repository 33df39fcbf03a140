package redisstore

import (
	"bytes"
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"hangmand/internal/store"
	"hangmand/internal/store/redisstore/redistest"
	"hangmand/internal/store/storetest"
)

func TestDatabasesDoNotHearEachOther(t *testing.T) {
	t.Parallel()
	server := redistest.Start(t)
	ours, theirs := open(t, Config{URL: server.URL() + "/1"}), open(t, Config{URL: server.URL() + "/2"})
	first := storetest.Put(t, ours, storetest.Put(t, theirs, storetest.First()))
	inbox := storetest.Subscribe(t, ours, first.Code)
	storetest.Put(t, theirs, storetest.Next(first, 1))
	inbox.Want(storetest.Put(t, ours, storetest.Next(first, 1)))
}

func TestThousandsSubscribeOnOneConnection(t *testing.T) {
	t.Parallel()
	const rooms = 3000
	server := redistest.Start(t)
	s := open(t, Config{URL: server.URL()})
	cancels := make([]func(), rooms)
	var subscribers sync.WaitGroup
	for i := range cancels {
		subscribers.Go(func() {
			var err error
			if cancels[i], err = s.Subscribe(t.Context(), fmt.Sprint(i), func(store.Notice) {}); err != nil {
				t.Error(err)
			}
		})
	}
	subscribers.Wait()
	clients := server.Do("client", "list", "type", "pubsub").(string)
	if strings.Count(clients, "\n") != 1 || !strings.Contains(clients, fmt.Sprintf(" sub=%d ", rooms)) {
		t.Fatalf("want one connection with %d subscriptions, got:\n%s", rooms, clients)
	}
	for _, cancel := range cancels {
		cancel()
	}
	server.Await("pubsub_channels:0\r", "info", "stats")
}

func TestNoKeyIsLeftBehind(t *testing.T) {
	t.Parallel()
	server := redistest.Start(t)
	s := open(t, Config{URL: server.URL()})
	storetest.Offer(t, s, "A", "en", 1, time.Hour)
	must(t, s.Withdraw(t.Context(), "A"))
	if keys := server.Do("keys", "*").([]any); len(keys) > 0 {
		t.Fatalf("starting, offering and withdrawing left %v", keys)
	}

	// A node that dies tidies nothing.
	room := storetest.First()
	room.Lifetime = 0
	storetest.Put(t, s, room)
	storetest.Offer(t, s, "A", "en", 1, time.Millisecond)
	must(t, errorOf(s.Renew(t.Context(), "node", time.Millisecond)))
	server.Await("[]", "keys", "*")
}

// BenchmarkCommit stores and hears a typical guess, in 100 rooms for each CPU.
func BenchmarkCommit(b *testing.B) {
	s := open(b, Config{URL: redistest.Start(b, "--appendonly", "yes").URL()})
	state, frame := bytes.Repeat([]byte("s"), 1500), bytes.Repeat([]byte("e"), 400)
	b.ReportAllocs()
	b.SetParallelism(100)
	b.ResetTimer()
	b.RunParallel(func(pb *testing.PB) {
		w := storetest.First()
		w.State, w.Events = state, []store.Event{{Frame: frame}}
		err := s.Create(b.Context(), w)
		if err == nil {
			_, err = s.Subscribe(b.Context(), w.Code, func(store.Notice) {})
		}
		for pb.Next() && err == nil {
			w.Parent, w.ID, w.Seq = w.ID, w.ID+1, w.Seq+1
			w.Events[0].Seq = w.Seq
			err = storetest.TryPut(b.Context(), s, w)
		}
		if err != nil {
			b.Error(err)
		}
	})
}
