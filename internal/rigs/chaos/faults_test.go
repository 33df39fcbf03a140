//go:build chaos

package chaos

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"hangmand/internal/client"
	"hangmand/internal/store/redisstore/redistest"
	"hangmand/internal/wire"
)

// A fault here leaves Redis taking writes, so no node may call itself unready.
func TestPlayGoesOnThroughFaultsThatAreNoOutage(t *testing.T) {
	c := startBreakableCluster(t)
	cr := gather(t, c)
	watched := watchReadiness(t, c.nodes)
	for _, fault := range []struct {
		name   string
		strike func()
	}{
		{"scripts flushed", func() { c.redis.Do("script", "flush") }},
		{"subscriptions cut", func() { c.eachLink(func(link *redistest.Proxy) { link.Cut(redistest.Subscriptions) }) }},
		// These never come back, so only the nodes' own checks can move a board.
		{"subscriptions swallowed", func() { c.eachLink(func(link *redistest.Proxy) { link.Swallow(redistest.Subscriptions) }) }},
	} {
		rush := cr.rush(t)
		fault.strike()
		struck := rush.mark()
		toGuess, _ := rush.wait(t, struck)
		cr.auditUnbroken(t)
		expectAlwaysReady(t, watched)
		t.Logf("%s: to the next accepted guess: %v", fault.name, toGuess)
		t.Logf("%s: every board showed it within %v", fault.name, time.Since(struck).Round(time.Millisecond))
	}
}

func TestAGuessWhoseReplyIsLostReachesEveryoneAndCountsOnce(t *testing.T) {
	c := startBreakableCluster(t)
	witnesses := seatWitnesses(t, c.nodes, wire.SettingsChange{"words": []wire.Entry{{Word: "lighthouse"}}, "turnSeconds": 0})
	guesser := witnesses[0]
	guesser.expect(t, wire.Command{Type: wire.Start}, wire.TypeOK)

	lost := c.links[0].LoseReply(`"kind":"guess"`)
	guess := wire.Command{Type: wire.Guess, ID: guesser.lastID + 1, Letter: "Z"}
	if reply := guesser.expect(t, guess, wire.TypeError); reply.Code != wire.Unavailable {
		t.Fatalf("the guess got %s, want %s", reply.Code, wire.Unavailable)
	}
	<-lost
	var seq int64
	for _, w := range witnesses {
		seq = w.awaitEvent(t, wire.Guessed).Seq
	}
	if again := guesser.insist(t, guess); again.Type != wire.TypeOK || again.Seq != seq {
		t.Errorf("sent again after event %d, the guess got %s %s at event %d", seq, again.Type, again.Code, again.Seq)
	}

	// In a crowd, one lost reply takes those of a whole pipeline with it.
	cr := gatherWithClock(t, c, 0) // the cut link may count as an outage, after which a clock rightly starts afresh
	for range sized(2, 20) {
		var replies []<-chan struct{}
		c.eachLink(func(link *redistest.Proxy) { replies = append(replies, link.LoseReply(`"kind":"guess"`)) })
		rush := cr.rush(t)
		rush.wait(t, rush.mark())
		cr.auditUnbroken(t)
		for _, lost := range replies {
			select {
			case <-lost:
			case <-patiently(t).Done():
				t.Fatal("a link lost no reply")
			}
		}
	}
}

// Redis comes back with older data, as after a failover or from a backup.
func TestEveryBoardFollowsARedisThatLostItsLastWrites(t *testing.T) {
	c := startBreakableCluster(t)
	cr := gatherWithClock(t, c, 0) // a clock would start afresh, and its event hide how far the store went back
	cr.auditUnbroken(t)
	data, backup := filepath.Join(c.redis.Dir, "appendonlydir"), t.TempDir()
	must(t, os.CopyFS(backup, os.DirFS(data)))
	cr.play(t)

	c.redis.Kill()
	must(t, os.RemoveAll(data))
	must(t, os.CopyFS(data, os.DirFS(backup)))
	c.redis.Restart()
	restarted := time.Now()
	cr.each(t, func(ctx context.Context, tb *table) error {
		backedUp := tb.audited.seq
		if err := tb.adopt(ctx, c.stored); err != nil {
			return err
		}
		if tb.audited.seq != backedUp {
			return errors.New("the store did not go back")
		}
		return nil
	})
	t.Logf("every board had gone back within %v", time.Since(restarted).Round(time.Millisecond))
	cr.play(t)
	cr.auditUnbroken(t)
}

func TestAFlushedRedisClosesItsRoomsAndServesNewOnes(t *testing.T) {
	c := startCluster(t)
	cr := gather(t, c)
	watched := watchReadiness(t, c.nodes)

	c.redis.Do("flushall")
	flushed := time.Now()
	cr.each(t, func(ctx context.Context, tb *table) error {
		// Every other room finds out by a move; the rest must be told unasked.
		if slices.Index(cr.tables, tb)%2 == 0 {
			if _, _, err := tb.move(ctx); err == nil {
				return errors.New("a move was accepted in a room that is gone")
			}
		}
		return tb.awaitClosed(ctx, wire.CloseRoomGone)
	})
	t.Logf("every player was told within %v", time.Since(flushed).Round(time.Millisecond))
	if keys := c.redis.Do("keys", "hangmand:room:*").([]any); len(keys) > 0 {
		t.Errorf("the nodes wrote rooms back: %v", keys)
	}

	gather(t, c).auditUnbroken(t)
	expectAlwaysReady(t, watched)
}

// awaitClosed returns once the server has sent every player away with a code.
func (tb *table) awaitClosed(ctx context.Context, want wire.CloseCode) error {
	for _, p := range tb.players {
		select {
		case <-p.session.Done():
		case <-ctx.Done():
			return errors.New(p.id + " is still connected")
		}
		if dismissed, ok := errors.AsType[*client.DismissedError](p.session.Err()); !ok || dismissed.Code != want {
			return p.session.Err()
		}
	}
	return nil
}
