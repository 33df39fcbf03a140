package redisstore

import (
	"context"
	"errors"
	"io"
	"net"
	"reflect"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/alicebob/miniredis/v2"
	"github.com/redis/go-redis/v9"

	"hangmand/internal/store"
	"hangmand/internal/store/redisstore/redistest"
	"hangmand/internal/store/storetest"
)

// rig is a node that reaches a real Redis through a proxy, with one room that it hears.
type rig struct {
	*Store
	server *redistest.Server
	proxy  *redistest.Proxy
	room   store.Write
	inbox  *storetest.Inbox
}

func newRig(t *testing.T, args ...string) rig {
	t.Parallel()
	r := rig{server: redistest.Start(t, args...)}
	r.proxy = redistest.NewProxy(t, r.server.Addr)
	r.Store = open(t, Config{URL: r.proxy.URL()})
	r.room = storetest.Put(t, r, storetest.Next(storetest.Put(t, r, storetest.First()), 3))
	r.inbox = storetest.Subscribe(t, r, r.room.Code)
	return r
}

// playOn checks that the next commit is stored and heard, once Redis can be reached.
func (r rig) playOn(t *testing.T) {
	t.Helper()
	next := storetest.Next(r.room, 1)
	storetest.Eventually(t, func() error { return storetest.TryPut(t.Context(), r, next) })
	r.inbox.Want(next)
}

func TestFlushedScriptsAreSentAgain(t *testing.T) {
	r := newRig(t)
	r.server.Do("script", "flush")
	r.inbox.Want(storetest.Put(t, r, storetest.Next(r.room, 1)))
}

func TestLostReplyIsAnUnknownOutcome(t *testing.T) {
	r := newRig(t)
	wantLostReplyUnknown(t, r.Store, r.proxy, r.room)
}

func wantLostReplyUnknown(t *testing.T, s *Store, proxy *redistest.Proxy, room store.Write) {
	t.Helper()
	next := storetest.Next(room, 1)
	lost := proxy.LoseReply(string(next.State))
	conflict, err := s.Commit(t.Context(), next, 0)
	if conflict != nil || err == nil || errors.Is(err, store.ErrNotFound) {
		t.Fatalf("Commit gave %v, %v; want an unknown outcome", conflict, err)
	}
	<-lost
	storetest.WantRoom(t, s, next)
}

func TestCutSubscriptionSaysToCheck(t *testing.T) {
	r := newRig(t)
	r.proxy.Cut(redistest.Subscriptions)
	r.inbox.Want(store.Write{})
	r.playOn(t)
}

func TestSilentSubscriptionIsRebuilt(t *testing.T) {
	r := newRig(t)
	r.proxy.Swallow(redistest.Subscriptions)
	r.proxy.Mend()
	r.room = storetest.Put(t, r, storetest.Next(r.room, 1))
	r.inbox.Want(store.Write{})
	r.playOn(t)
}

func TestRoomOutlivesAKilledRedis(t *testing.T) {
	r := newRig(t, "--appendonly", "yes")
	r.server.Kill()
	storetest.WantUnavailable(t, r, r.room)
	r.server.Restart()
	r.inbox.Want(store.Write{})
	r.playOn(t)
}

func TestFullRedisWritesNothing(t *testing.T) {
	r := newRig(t)
	snapshot := func() any {
		key := roomPrefix + r.room.Code
		return []any{r.server.Do("dbsize"), r.server.Do("hlen", key), r.server.Do("pexpiretime", key)}
	}
	before := snapshot()
	r.server.Do("config", "set", "maxmemory", 1)

	trimming := storetest.Next(r.room, 1)
	trimming.Keep, trimming.ClearPages = 1, true
	for name, err := range map[string]error{
		"Renew":  errorOf(r.Renew(t.Context(), "node", time.Hour)),
		"Create": r.Create(t.Context(), storetest.First()),
		"Commit": storetest.TryPut(t.Context(), r, trimming),
		"plain":  storetest.TryPut(t.Context(), r, storetest.NextPlain(r.room)),
		"Offer":  r.Offer(t.Context(), store.Offer{Code: r.room.Code}, time.Hour),
	} {
		if !redis.IsOOMError(err) {
			t.Errorf("%s gave error %v, want OOM", name, err)
		}
	}
	if after := snapshot(); !reflect.DeepEqual(after, before) {
		t.Fatalf("a refused write left its mark: keys, fields and expiry went from %v to %v", before, after)
	}
	storetest.WantRoom(t, r, r.room)
	r.server.Do("config", "set", "maxmemory", 0)
	r.playOn(t)
}

func TestDamageCostsOneRoom(t *testing.T) {
	r := newRig(t)
	for name, damage := range map[string]string{
		"another type":   `redis.call('SET', KEYS[1], 'text')`,
		"another hash":   `redis.call('DEL', KEYS[1]) redis.call('HSET', KEYS[1], 'a', 'b')`,
		"a short head":   `redis.call('HSET', KEYS[1], 'head', 'x')`,
		"a zero id":      `redis.call('HSET', KEYS[1], 'head', '\0\0\0\0\0\0\0\0' .. '1')`,
		"an endless seq": `redis.call('HSET', KEYS[1], 'head', 'anytoken1e999')`,
		"all garbage":    `redis.call('HSET', KEYS[1], 'head', 'anytoken7', 'commit', 'garbage')`,
	} {
		t.Run(name, func(t *testing.T) {
			victim := storetest.Put(t, r, storetest.First())
			r.server.Do("eval", damage, 1, roomPrefix+victim.Code)
			for _, err := range []error{
				errorOf(r.Load(t.Context(), victim.Code, 0)), storetest.TryPut(t.Context(), r, storetest.Next(victim, 1)),
				storetest.TryPut(t.Context(), r, storetest.NextPlain(victim)),
			} {
				if !errors.Is(err, store.ErrDamaged) {
					t.Errorf("got error %v, want ErrDamaged", err)
				}
			}
			if err := r.Create(t.Context(), victim); !errors.Is(err, store.ErrExists) {
				t.Errorf("Create gave error %v, want ErrExists", err)
			}
			ids, err := r.Check(t.Context(), []store.Probe{{Code: victim.Code, Lifetime: time.Hour}, {Code: r.room.Code, Lifetime: time.Hour}})
			if err != nil || ids[0] == 0 || ids[0] == victim.ID || ids[1] != r.room.ID {
				t.Errorf("Check gave %x, %v; want an id that matches nothing, then %x", ids, err, r.room.ID)
			}
			must(t, r.Delete(t.Context(), victim.Code))
		})
	}
	r.playOn(t)
}

func TestDamagedEventShortensTheRing(t *testing.T) {
	r := newRig(t)
	r.server.Do("hset", roomPrefix+r.room.Code, slot(2), "garbage")
	record, err := r.Load(t.Context(), r.room.Code, 0)
	if err != nil || !reflect.DeepEqual(record.Events, r.room.Events[2:]) {
		t.Fatalf("Load gave %v, %v; want the event after the damage", record.Events, err)
	}
}

func TestDamagedPageCostsOnlyItself(t *testing.T) {
	r := newRig(t)
	next := storetest.Next(r.room, 1)
	next.Pages = []store.Page{{Name: "sound", Data: []byte("kept")}, {Name: "damaged", Data: []byte("lost")}}
	storetest.Put(t, r, next)
	r.server.Do("hset", roomPrefix+r.room.Code, pagePrefix+"damaged", "garbage")
	want := store.Pages{ByName: map[string][]byte{"sound": []byte("kept")}, Damaged: 1}
	if got, err := r.Pages(t.Context(), r.room.Code); !reflect.DeepEqual(got, want) {
		t.Fatalf("Pages gave %v, %v; want %v", got, err, want)
	}
}

func TestGarbageNoticeSaysToCheck(t *testing.T) {
	r := newRig(t)
	r.server.Do("publish", r.channel(r.room.Code), "garbage")
	r.inbox.Want(store.Write{})
	r.playOn(t)
}

// swallowed is a connection whose writes vanish once its flag is set.
type swallowed struct {
	net.Conn
	replies net.Conn
	silent  *atomic.Bool
}

// dialSwallowed reads replies ahead, as a socket's buffer does. On a bare pipe,
// go-redis and miniredis could each wait for the other to read.
func dialSwallowed(server *miniredis.Miniredis, silent *atomic.Bool) func(context.Context, string, string) (net.Conn, error) {
	return func(context.Context, string, string) (net.Conn, error) {
		conn, err := server.Dial()
		if err != nil {
			return nil, err
		}
		replies, ahead := net.Pipe()
		go func() {
			_, _ = io.Copy(ahead, conn)
			ahead.Close()
		}()
		return swallowed{conn, replies, silent}, nil
	}
}

func (c swallowed) Read(b []byte) (int, error) { return c.replies.Read(b) }

func (c swallowed) SetReadDeadline(t time.Time) error { return c.replies.SetReadDeadline(t) }

func (c swallowed) Close() error { return errors.Join(c.replies.Close(), c.Conn.Close()) }

func (c swallowed) Write(b []byte) (int, error) {
	if c.silent.Load() {
		return len(b), nil
	}
	return c.Conn.Write(b)
}

// The clock is fake, so the bounds are exact however busy the machine is.
func TestSwallowingLinkBoundsEveryCall(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		server := miniredis.NewMiniRedis()
		defer server.Close()
		var silent atomic.Bool
		s := open(t, Config{URL: "redis://in-process", Dial: dialSwallowed(server, &silent)})
		defer s.Close()
		room := storetest.Put(t, s, storetest.First())
		inbox := storetest.Subscribe(t, s, room.Code)

		silent.Store(true)
		var waves sync.WaitGroup
		for range 20 { // most of these queue behind calls that are stuck
			waves.Go(func() {
				start := time.Now()
				storetest.WantUnavailable(t, s, room)
				if took := time.Since(start); took > store.Timeout {
					t.Errorf("the calls took %v", took)
				}
			})
			time.Sleep(700 * time.Millisecond)
		}
		waves.Wait()

		silent.Store(false)
		mended := time.Now()
		inbox.Want(store.Write{})
		if took := time.Since(mended); took > 2*store.Timeout {
			t.Errorf("subscribing again took %v", took)
		}
		inbox.Want(storetest.Put(t, s, storetest.Next(room, 1)))
	})
}
