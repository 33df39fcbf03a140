package client_test

import (
	"context"
	"errors"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"go.uber.org/goleak"

	"hangmand/internal/client"
	"hangmand/internal/server/servertest"
	"hangmand/internal/store"
	"hangmand/internal/wire"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// meddler runs a function once, between the next commit and its reply.
type meddler struct {
	store.Store
	next atomic.Pointer[func() error]
}

func (m *meddler) Commit(ctx context.Context, w store.Write, since int64) (*store.Record, error) {
	conflict, err := m.Store.Commit(ctx, w, since)
	if meddle := m.next.Swap(nil); meddle != nil {
		err = (*meddle)()
	}
	return conflict, err
}

// table is a room that a plain player hosts, and Ben has joined with a Session.
type table struct {
	node  *servertest.Node
	store *meddler
	host  *servertest.Player
	ben   *client.Session
	drops atomic.Int32
}

func withTable(t *testing.T, test func(t *testing.T, at *table)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		redis := servertest.NewRedis(t)
		at := &table{store: &meddler{Store: redis.Open()}}
		at.node = servertest.Start(t, at.store, servertest.Options{InMemory: true})
		at.host = servertest.Start(t, redis.Open(), servertest.Options{InMemory: true}).Enter(wire.Command{Type: wire.Create, Name: "Ana"})
		var err error
		if at.ben, err = at.enter(t, wire.Command{Type: wire.Join, Room: at.host.Code, Name: "Ben"}); err != nil {
			t.Fatal(err)
		}
		test(t, at)
	})
}

func (at *table) enter(t *testing.T, entry wire.Command) (*client.Session, error) {
	session, err := client.Enter(t.Context(), client.Config{
		URLs: []string{at.node.SocketURL}, HTTPClient: at.node.Client, Entry: entry,
		OnUpdate: func(update client.Update) {
			if update.Lost != nil {
				at.drops.Add(1)
			}
		},
	})
	if err == nil {
		t.Cleanup(session.Close)
	}
	return session, err
}

func (at *table) cutAfterNextCommit() {
	at.store.next.Store(new(func() error { at.node.Cut(); return nil }))
}

func (at *table) chats() (count int) {
	synctest.Wait()
	for _, message := range at.host.Received(wire.TypeEvent) {
		if message.Event.Kind == wire.Chatted {
			count++
		}
	}
	return count
}

var hello = wire.Command{Type: wire.Chat, Text: "hello"}

func TestACommandCountsOnceWhateverIsLost(t *testing.T) {
	for name, lose := range map[string]func(*table){
		"the store's reply":            func(at *table) { at.store.next.Store(new(func() error { return errors.New("lost") })) },
		"the connection, after commit": (*table).cutAfterNextCommit,
		"the connection, before":       func(at *table) { at.node.Cut() },
	} {
		t.Run(name, func(t *testing.T) {
			withTable(t, func(t *testing.T, at *table) {
				lose(at)
				for want := 1; want <= 2; want++ {
					if _, err := at.ben.Do(t.Context(), hello); err != nil || at.chats() != want {
						t.Fatalf("%d lines were said, want %d (%v)", at.chats(), want, err)
					}
				}
			})
		})
	}
}

func TestARefusalIsAWireError(t *testing.T) {
	withTable(t, func(t *testing.T, at *table) {
		_, entering := at.enter(t, wire.Command{Type: wire.Join, Room: at.host.Code, Name: "ana"})
		_, starting := at.ben.Do(t.Context(), wire.Command{Type: wire.Start})
		for code, err := range map[wire.Code]error{wire.NameTaken: entering, wire.NotHost: starting} {
			if refusal, ok := errors.AsType[*wire.Error](err); !ok || refusal.Code != code {
				t.Errorf("got %v, want %s", err, code)
			}
		}
	})
}

func TestPlayersAndWatchersFollowTheRoomAcrossADrop(t *testing.T) {
	withTable(t, func(t *testing.T, at *table) {
		watcher, err := at.enter(t, wire.Command{Type: wire.Join, Room: at.host.Code, Watch: true})
		if err != nil {
			t.Fatal(err)
		}
		you := at.ben.You()
		at.host.Must(wire.Command{Type: wire.Lock})
		at.node.Cut()
		at.host.Must(wire.Command{Type: wire.Start})
		<-time.After(time.Minute)
		if at.ben.You() != you || at.ben.Room().Phase != wire.Playing || watcher.Room().Phase != wire.Playing || at.drops.Load() != 2 {
			t.Errorf("after %d drops Ben is %s in %+v", at.drops.Load(), at.ben.You(), at.ben.Room())
		}
	})
}

func TestAKickedSessionStaysAway(t *testing.T) {
	withTable(t, func(t *testing.T, at *table) {
		at.host.Must(wire.Command{Type: wire.Kick, Player: at.ben.You()})
		<-at.ben.Done()
		_, err := at.ben.Do(t.Context(), hello)
		if dismissed, ok := errors.AsType[*client.DismissedError](err); !ok || dismissed.Code != wire.CloseKicked {
			t.Errorf("got %v", err)
		}
	})
}

func TestALeaveThatLostItsAnswerDoesNotRejoin(t *testing.T) {
	withTable(t, func(t *testing.T, at *table) {
		at.cutAfterNextCommit()
		_, err := at.ben.Do(t.Context(), wire.Command{Type: wire.Leave})
		<-at.ben.Done()
		synctest.Wait()
		if players := at.host.Room().Players; err != nil || len(players) != 1 {
			t.Errorf("got %v, with %+v seated", err, players)
		}
	})
}

func TestParseInvite(t *testing.T) {
	for link, want := range map[string]string{
		"http://localhost:8080/r/KQ7":              "ws://localhost:8080/ws",
		"https://example.org/games/r/x/r/KQ7/?a#b": "wss://example.org/games/r/x/ws",
	} {
		if socket, code, err := client.ParseInvite(" " + link); err != nil || socket != want || code != "KQ7" {
			t.Errorf("%q: got %q, %q, %v", link, socket, code, err)
		}
	}
	for _, link := range []string{"", "KQ7", "http://localhost/", "http://localhost/r/", "ftp://localhost/r/KQ7", "http://localhost/r/KQ7/more"} {
		if _, _, err := client.ParseInvite(link); err == nil {
			t.Errorf("%q was accepted", link)
		}
	}
}
