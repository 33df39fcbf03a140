//go:build chaos

package chaos

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"hangmand/internal/client"
	"hangmand/internal/rigs/proctest"
	"hangmand/internal/wire"
)

// brisk paces the room that is measured, well inside its players' rate limits.
const brisk = 20 * time.Millisecond

// nuisance misbehaves in a room over one connection, and returns nil once the
// node has thrown it out for that.
type nuisance func(ctx context.Context, node *proctest.Node, room string) error

// The node has its default limits. Spells with and without the nuisance take
// turns, so that whatever else the machine does falls on both alike.
func TestOneBadClientLeavesOtherRoomsAlone(t *testing.T) {
	overlapIfShort(t)
	for _, bad := range []struct {
		name string
		act  nuisance
	}{
		{"flooding with chat", flood("hello")},
		{"flooding with the largest messages", flood(strings.Repeat("a", wire.MaxMessageBytes-100))},
		{"not reading", neverRead},
	} {
		t.Run(bad.name, func(t *testing.T) {
			overlapIfShort(t)
			c := startRedis(t, "everysec")
			node := hangmand.Start(t, "--redis", c.redis.URL())
			nodes := []*proctest.Node{node}
			noisy, neighbour := seatOne(t, nodes, roomSize, wire.SettingsChange{}), seatOne(t, nodes, roomSize, wire.SettingsChange{})
			fillFeed(t, noisy)
			must(t, neighbour.adopt(patiently(t), c.stored))

			var quiet, disturbed spell
			thrownOut := 0
			for range sized(1, 5) {
				quiet.measure(t, c, node, neighbour, nil)
				ctx, stop := context.WithCancel(t.Context())
				once, ended := make(chan struct{}), make(chan error, 1)
				go func() {
					n, err := bad.act.repeat(ctx, node, noisy.code, once)
					thrownOut += n
					ended <- err
				}()
				disturbed.measure(t, c, node, neighbour, once)
				stop()
				must(t, <-ended)
			}
			if losses := append(neighbour.takeLosses(), noisy.takeLosses()...); len(losses) > 0 {
				t.Errorf("a player who behaved lost their connection: %v", losses[0])
			}

			ratio := func(p int) float64 {
				return float64(disturbed.moves.percentile(p)) / float64(quiet.moves.percentile(p))
			}
			t.Logf("it was thrown out %d times, and came back at once", thrownOut)
			t.Logf("another room's moves without it: %v", quiet.moves)
			t.Logf("another room's moves with it:    %v", disturbed.moves)
			t.Logf("with it over without: p50 %.2f, p99 %.2f", ratio(50), ratio(99))
			t.Logf("the node's resident memory: at most %.2f times the %.0f MiB that it had before",
				slices.Max(disturbed.memory)/quiet.memory[0], quiet.memory[0]/(1<<20))
		})
	}
}

// overlapIfShort saves time where the figures do not count.
func overlapIfShort(t *testing.T) {
	if testing.Short() {
		t.Parallel()
	}
}

// spell holds what was measured under one condition.
type spell struct {
	moves  timings
	memory []float64 // the node's resident bytes
}

// measure plays batches of moves: a few, and then on until done, if given, is closed.
func (s *spell) measure(t *testing.T, c *cluster, node *proctest.Node, tb *table, done <-chan struct{}) {
	t.Helper()
	const batches, movesPerBatch = 2, 25
	ctx, cancel := context.WithTimeout(t.Context(), 2*patience)
	defer cancel()
	pace := time.Tick(brisk)
	for batch := 0; batch < sized(batches, 4*batches) || done != nil && !isClosed(done); batch++ {
		for range movesPerBatch {
			<-pace
			start := time.Now()
			_, _, err := tb.move(ctx)
			must(t, err)
			s.moves = append(s.moves, time.Since(start))
		}
		s.memory = append(s.memory, node.Metric("process_resident_memory_bytes"))
		must(t, tb.audit(ctx, c.stored))
	}
}

func isClosed(c <-chan struct{}) bool {
	select {
	case <-c:
		return true
	default:
		return false
	}
}

// repeat comes back each time until ctx ends. It closes once after its first
// visit, and returns how often it was thrown out.
func (n nuisance) repeat(ctx context.Context, node *proctest.Node, room string, once chan<- struct{}) (int, error) {
	for visits := 0; ; visits++ {
		visit, cancel := context.WithTimeout(ctx, patience)
		err := n(visit, node, room)
		cancel()
		if visits == 0 {
			close(once)
		}
		if visits > 0 && isClosed(ctx.Done()) {
			return visits, nil
		}
		if err != nil {
			return visits, err
		}
	}
}

// flood sends a chat line as fast as the node takes it, and reads the answers.
func flood(text string) nuisance {
	return func(ctx context.Context, node *proctest.Node, room string) error {
		conn, err := client.Dial(ctx, node.SocketURL(), nil)
		if err != nil {
			return err
		}
		defer conn.Close()
		go func() {
			cmd := wire.Command{Type: wire.Join, ID: 1, Room: room, Name: "Flood", Token: strings.Repeat("f", wire.MinTokenLength)}
			for conn.Send(ctx, cmd) == nil {
				cmd = wire.Command{Type: wire.Chat, ID: time.Now().UnixMicro(), Text: text}
			}
		}()
		for err == nil {
			_, err = conn.Read(ctx)
		}
		if client.CloseCode(err) != wire.ClosePolicy {
			return fmt.Errorf("the flood did not end with code %d: %w", wire.ClosePolicy, err)
		}
		return nil
	}
}

// neverRead asks for welcome after welcome, as fast as the limits allow.
func neverRead(ctx context.Context, node *proctest.Node, room string) error {
	const dropped = "hangmand_dropped_readers_total"
	conn, err := client.Dial(ctx, node.SocketURL(), nil)
	if err != nil {
		return err
	}
	defer conn.Close()
	before := node.Metric(dropped)
	for range ticks(ctx, 100*time.Millisecond) {
		err := errors.Join(
			conn.Send(ctx, wire.Command{Type: wire.Join, ID: 1, Room: room, Watch: true}),
			conn.Send(ctx, wire.Command{Type: wire.Leave, ID: 2}))
		if node.Metric(dropped) > before {
			return nil
		}
		if err != nil {
			return fmt.Errorf("the connection ended, but not for its unread messages: %w", err)
		}
	}
	return errors.New("a client that reads nothing was not thrown out")
}

// fillFeed makes a room's welcome as large as it gets, since each carries the
// latest chat, and JSON spends six bytes on a "<".
func fillFeed(t *testing.T, tb *table) {
	t.Helper()
	for range 4 {
		for _, p := range tb.players {
			must(t, tb.do(patiently(t), p, wire.Command{Type: wire.Chat, Text: strings.Repeat("<", wire.MaxChatLength)}))
		}
	}
}
