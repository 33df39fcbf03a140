package churn

import (
	"bytes"
	"context"
	"flag"
	"fmt"
	"path/filepath"
	"runtime"
	"runtime/pprof"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	bolt "go.etcd.io/bbolt"

	"hangmand/internal/client"
	"hangmand/internal/server/servertest"
	"hangmand/internal/store"
	"hangmand/internal/store/boltstore"
	"hangmand/internal/wire"
)

var churnRooms = flag.Int("rooms", 2*roomsInWave, "how many rooms the churn test goes through")

const (
	roomsInWave = 50
	longestLife = 8 * 24 * time.Hour // of an unused room, with a day to spare
	// heapSlack is for buffers that have grown. Over 10,000 rooms it hides 52 bytes a room.
	heapSlack = 512 << 10
)

// churn is some whole nodes on a real store, under a fake clock.
type churn struct {
	t             *testing.T
	nodes         []*servertest.Node
	subscriptions atomic.Int64
}

type footprint struct{ goroutines, subscriptions, heap int }

func TestChurnLeavesNothingBehindOnRedis(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		redis, c := servertest.NewRedis(t), &churn{t: t}
		for range 2 {
			c.start(redis.Open())
		}
		pass(time.Minute)
		c.probe()
		keys, channels := len(redis.Keys()), len(redis.PubSubChannels("*"))
		c.run(func() {
			redis.FastForward(longestLife)
			c.probe()
			if left, heard := redis.Keys(), redis.PubSubChannels("*"); len(left) != keys || len(heard) != channels {
				t.Errorf("%d keys became %d, and %d channels %d", keys, len(left), channels, len(heard))
			}
			redis.Replace() // miniredis shares our heap, and remembers every key that it ever had
			c.probe()       // unlike a socket, a pipe is found closed only by using it
			pass(5 * time.Second)
		})
	})
}

func TestChurnLeavesNothingBehindOnTheEmbeddedStore(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		dir := t.TempDir()
		rooms, err := boltstore.Open(dir)
		must(t, err)
		c := &churn{t: t}
		c.start(rooms)
		c.run(func() {}) // its rooms are not on the heap, and may expire later
		c.nodes[0].Stop()
		pass(longestLife)
		must(t, rooms.Close())

		file, err := bolt.Open(filepath.Join(dir, "rooms.db"), 0o600, &bolt.Options{ReadOnly: true})
		must(t, err)
		defer file.Close()
		must(t, file.View(func(tx *bolt.Tx) error {
			return tx.ForEach(func(name []byte, table *bolt.Bucket) error {
				if keys := table.Stats().KeyN; keys > 0 {
					t.Errorf("%d keys are left in %s", keys, name)
				}
				return nil
			})
		}))
	})
}

func (c *churn) start(rooms store.Store) {
	c.t.Cleanup(func() { rooms.Close() })
	c.nodes = append(c.nodes, servertest.Start(c.t, countingStore{rooms, &c.subscriptions}, servertest.Options{InMemory: true}))
}

// probe makes the idle nodes take their leases.
func (c *churn) probe() {
	pass(2 * time.Second)
	for _, n := range c.nodes {
		n.Hub.Ready()
	}
}

// run compares the footprint after all the rooms with that after one wave,
// which fills the caches that are filled once.
func (c *churn) run(expireRooms func()) {
	c.wave()
	before := c.rest(expireRooms)
	for range *churnRooms / roomsInWave {
		c.wave()
	}
	after := c.rest(expireRooms)
	c.t.Logf("before %d rooms %+v, after them %+v", *churnRooms, before, after)
	if before.goroutines == 0 {
		c.t.Error("no goroutine was counted")
	}
	if after.goroutines > before.goroutines || after.subscriptions != 0 || after.heap > before.heap+heapSlack {
		c.t.Error("the rooms left something behind")
	}
}

// wave opens rooms, plays in them and abandons them. The one that quick match
// opens comes on top, and must be new: all the earlier ones are dead.
func (c *churn) wave() {
	var playing sync.WaitGroup
	for i := range roomsInWave {
		playing.Go(func() {
			if err := c.visit(i); err != nil {
				c.t.Errorf("room %d of a wave: %v", i, err)
			}
		})
	}
	playing.Wait()
	quick, err := c.enter(0, wire.Command{Type: wire.Quick, Name: "Quinn"})
	must(c.t, err)
	if players := quick.Room().Players; len(players) != 1 {
		c.t.Errorf("quick match offered the dead room of %+v", players)
	}
	quick.Close()
	pass(12 * time.Second) // a little more than the grace
	if open, err := c.nodes[0].Hub.OpenRooms(c.t.Context()); err != nil || len(open) > 0 {
		c.t.Errorf("dead rooms are on offer: %+v (%v)", open, err)
	}
}

func (c *churn) visit(i int) error {
	settings := wire.SettingsChange{"public": true}
	if i%2 == 0 {
		settings = wire.SettingsChange{"words": []wire.Entry{{Word: "breakage"}}}
	}
	host, err := c.enter(i, wire.Command{Type: wire.Create, Name: "Ana", Settings: settings})
	if err != nil {
		return err
	}
	defer host.Close()
	guest, err := c.enter(i+1, wire.Command{Type: wire.Join, Room: host.Room().Code, Name: "Ben", Watch: i%5 == 0})
	if err != nil {
		return err
	}
	defer guest.Close()
	commands := []wire.Command{{Type: wire.Start}, {Type: wire.Guess, Letter: "e"}}
	if i%3 == 0 {
		commands = append(commands, wire.Command{Type: wire.Leave})
	}
	for _, cmd := range commands {
		if _, err := host.Do(c.t.Context(), cmd); err != nil {
			return fmt.Errorf("%s: %w", cmd.Type, err)
		}
	}
	return nil
}

func (c *churn) enter(i int, entry wire.Command) (*client.Session, error) {
	n := c.nodes[i%len(c.nodes)]
	return client.Enter(c.t.Context(), client.Config{URLs: []string{n.SocketURL}, HTTPClient: n.Client, Entry: entry})
}

func (c *churn) rest(expireRooms func()) footprint {
	pass(2 * time.Minute)
	goroutines := goroutinesAtRest()
	expireRooms()
	for _, n := range c.nodes {
		n.Cut() // or the test's listener would keep every closed connection
	}
	runtime.GC()
	runtime.GC() // pools take two
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	return footprint{goroutines, int(c.subscriptions.Load()), int(memory.HeapAlloc)}
}

// goroutinesAtRest counts those of the bubble. NumGoroutine would add any that
// are just exiting, and the runtime's own while they run finalizers.
func goroutinesAtRest() int {
	var stacks bytes.Buffer
	_ = pprof.Lookup("goroutine").WriteTo(&stacks, 2) // a Buffer takes all
	return bytes.Count(stacks.Bytes(), []byte("(durable)"))
}

// countingStore counts the subscriptions that were not cancelled.
type countingStore struct {
	store.Store
	open *atomic.Int64
}

func (s countingStore) Subscribe(ctx context.Context, code string, notify func(store.Notice)) (func(), error) {
	cancel, err := s.Store.Subscribe(ctx, code, notify)
	if err != nil {
		return nil, err
	}
	s.open.Add(1)
	return func() {
		cancel()
		s.open.Add(-1)
	}, nil
}

func pass(d time.Duration) {
	<-time.After(d)
	synctest.Wait()
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
