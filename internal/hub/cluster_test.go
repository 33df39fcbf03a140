package hub_test

import (
	"context"
	"errors"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"go.uber.org/goleak"

	"hangmand/internal/server/servertest"
	"hangmand/internal/store"
	"hangmand/internal/wire"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// cluster is two nodes on one miniredis, under a fake clock.
type cluster struct {
	t     *testing.T
	redis *servertest.Redis
	a, b  *node
}

type node struct {
	*servertest.Node
	store *faultyStore
}

func withCluster(t *testing.T, test func(t *testing.T, c *cluster)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		c := &cluster{t: t, redis: servertest.NewRedis(t)}
		c.a, c.b = c.start(servertest.Options{}), c.start(servertest.Options{})
		test(t, c)
	})
}

func (c *cluster) start(options servertest.Options) *node {
	faulty := &faultyStore{Store: c.redis.Open()}
	options.InMemory = true
	return &node{servertest.Start(c.t, faulty, options), faulty}
}

// pair seats Ana, the host, on one node and Ben on the other.
func (c *cluster) pair(settings wire.SettingsChange) (ana, ben *servertest.Player) {
	ana = c.a.Enter(wire.Command{Type: wire.Create, Name: "Ana", Settings: settings})
	return ana, c.b.Enter(join(ana.Code, "Ben"))
}

// playing is pair, with a round on the word BREAKAGE begun.
func (c *cluster) playing() (ana, ben *servertest.Player) {
	ana, ben = c.pair(words("breakage"))
	ben.AwaitSeq(ana.Must(start).Seq)
	return ana, ben
}

// pass moves the fake clock on, and lets everything that was due happen.
func pass(d time.Duration) {
	<-time.After(d)
	synctest.Wait()
}

var (
	start = wire.Command{Type: wire.Start}
	leave = wire.Command{Type: wire.Leave}
)

func join(code, name string) wire.Command {
	return wire.Command{Type: wire.Join, Room: code, Name: name}
}
func watch(code string) wire.Command   { return wire.Command{Type: wire.Join, Room: code, Watch: true} }
func guess(letter string) wire.Command { return wire.Command{Type: wire.Guess, Letter: letter} }
func chat(text string) wire.Command    { return wire.Command{Type: wire.Chat, Text: text} }

func resume(p *servertest.Player) wire.Command {
	return wire.Command{Type: wire.Resume, Room: p.Code, Token: p.Token}
}

func numbered(id int64, cmd wire.Command) wire.Command {
	cmd.ID = id
	return cmd
}

func words(list ...string) wire.SettingsChange {
	settings := wire.SettingsChange{"inOrder": true}
	for _, word := range list {
		settings["words"] = append(settings.Words(), wire.Entry{Word: word})
	}
	return settings
}

func eventsOf(p *servertest.Player, kind wire.EventKind) []wire.Event {
	var events []wire.Event
	for _, message := range p.Received(wire.TypeEvent) {
		if message.Event.Kind == kind {
			events = append(events, message.Event)
		}
	}
	return events
}

var errFault = errors.New("injected fault")

// faultyStore is one node's link to the store.
type faultyStore struct {
	store.Store
	down       atomic.Bool
	deaf       atomic.Bool // notices are lost
	loseReply  atomic.Bool // of the next commit
	panicsOnce atomic.Bool // in the next commit
	slowChecks atomic.Bool
	commits    atomic.Int64 // that were stored

	afterPages atomic.Pointer[func()] // runs once, before the next read of pages returns
}

func (s *faultyStore) Pages(ctx context.Context, code string) (store.Pages, error) {
	pages, err := s.Store.Pages(ctx, code)
	if meanwhile := s.afterPages.Swap(nil); meanwhile != nil {
		(*meanwhile)()
	}
	return pages, err
}

func (s *faultyStore) Commit(ctx context.Context, w store.Write, since int64) (*store.Record, error) {
	if s.panicsOnce.Swap(false) {
		panic(errFault)
	}
	if s.down.Load() {
		return nil, errFault
	}
	conflict, err := s.Store.Commit(ctx, w, since)
	if conflict == nil && err == nil {
		s.commits.Add(1)
	}
	if s.loseReply.Swap(false) {
		return nil, errFault
	}
	return conflict, err
}

func (s *faultyStore) Load(ctx context.Context, code string, since int64) (store.Record, error) {
	if s.down.Load() {
		return store.Record{}, errFault
	}
	return s.Store.Load(ctx, code, since)
}

func (s *faultyStore) Check(ctx context.Context, probes []store.Probe) ([]store.CommitID, error) {
	if s.down.Load() {
		return nil, errFault
	}
	if s.slowChecks.Load() {
		<-time.After(100 * time.Millisecond)
	}
	return s.Store.Check(ctx, probes)
}

func (s *faultyStore) SwapTallies(ctx context.Context, code, node string, tally []byte, ttl time.Duration) (map[string][]byte, error) {
	if s.down.Load() {
		return nil, errFault
	}
	return s.Store.SwapTallies(ctx, code, node, tally, ttl)
}

func (s *faultyStore) Renew(ctx context.Context, node string, ttl time.Duration) (time.Time, error) {
	if s.down.Load() {
		return time.Time{}, errFault
	}
	return s.Store.Renew(ctx, node, ttl)
}

func (s *faultyStore) Subscribe(ctx context.Context, code string, notify func(store.Notice)) (func(), error) {
	return s.Store.Subscribe(ctx, code, func(notice store.Notice) {
		if !s.deaf.Load() && !s.down.Load() {
			notify(notice)
		}
	})
}
