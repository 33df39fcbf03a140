//go:build chaos

package chaos

import (
	"context"
	"fmt"
	"net"
	"net/http"
	"sync"
	"testing"

	"hangmand/internal/client"
	"hangmand/internal/rigs/proctest"
	"hangmand/internal/wire"
)

// table is one room's players, with a record of all that they were told. One
// goroutine at a time plays for them.
type table struct {
	code    string
	http    *http.Client
	players []*player

	acks    []ack      // since the last audit
	audited checkpoint // where the last audit ended
	chatted int

	storeFailed bool // the test has taken the store away

	mu      sync.Mutex
	changed chan struct{} // closed and replaced with each update
}

// player is one seat. The table's lock guards the fields below session.
type player struct {
	id      string
	lastAck int64 // the id of their latest acknowledged command
	session *client.Session

	latest client.Update   // the last welcome, event or sync
	heard  []client.Update // those not yet audited
	losses []error         // of the connection, since they were last counted
}

// ack is a command that the server acknowledged.
type ack struct {
	player string
	cmd    wire.Command
	seq    int64
}

// seatTable makes a room and fills it, from one address. The caller must close the
// table, even after an error.
func seatTable(ctx context.Context, nodes []*proctest.Node, from net.IP, seats int, settings wire.SettingsChange) (*table, error) {
	tb := &table{http: fromAddress(from), changed: make(chan struct{})}
	err := tb.seat(ctx, shuffledURLs(nodes), wire.Command{Type: wire.Create, Settings: settings})
	for err == nil && len(tb.players) < seats {
		err = tb.seat(ctx, shuffledURLs(nodes), wire.Command{Type: wire.Join, Room: tb.code})
	}
	return tb, err
}

// seat adds a player, who tries the nodes at urls in turn.
func (tb *table) seat(ctx context.Context, urls []string, entry wire.Command) error {
	p := &player{}
	entry.Name = fmt.Sprintf("Player %c", 'A'+len(tb.players))
	session, err := client.Enter(ctx, client.Config{URLs: urls, HTTPClient: tb.http, Entry: entry, OnUpdate: func(u client.Update) { tb.hear(p, u) }})
	if err != nil {
		return fmt.Errorf("seating %s: %w", entry.Name, err)
	}
	p.session, p.id = session, session.You()
	tb.code, tb.players = session.Room().Code, append(tb.players, p)
	return nil
}

// seatOne makes a table that lasts as long as the test.
func seatOne(t testing.TB, nodes []*proctest.Node, seats int, settings wire.SettingsChange) *table {
	t.Helper()
	tb, err := seatTable(patiently(t), nodes, net.IPv4(127, 0, 0, 1), seats, settings)
	t.Cleanup(tb.close)
	must(t, err)
	return tb
}

func (tb *table) close() {
	for _, p := range tb.players {
		p.session.Close()
	}
}

func (tb *table) hear(p *player, update client.Update) {
	tb.mu.Lock()
	defer tb.mu.Unlock()
	switch {
	case update.Lost != nil:
		p.losses = append(p.losses, update.Lost)
	case update.Message.Type == wire.TypeOK: // it brings only the player's own board
		p.latest.Board, p.latest.BoardDue = update.Board, update.BoardDue
	default:
		p.latest, p.heard = update, append(p.heard, update)
	}
	close(tb.changed)
	tb.changed = make(chan struct{})
}

// await returns once done, which runs under the table's lock, reports true.
func (tb *table) await(ctx context.Context, what string, done func() bool) error {
	for {
		tb.mu.Lock()
		finished, changed := done(), tb.changed
		tb.mu.Unlock()
		if finished {
			return nil
		}
		select {
		case <-changed:
		case <-ctx.Done():
			return fmt.Errorf("waited in vain for %s; %s", what, tb.describe())
		}
	}
}

// awaitAll returns once every player's last update passes the check.
func (tb *table) awaitAll(ctx context.Context, what string, check func(client.Update) bool) error {
	return tb.await(ctx, what, func() bool {
		for _, p := range tb.players {
			if !check(p.latest) {
				return false
			}
		}
		return true
	})
}

// newest returns the last update of whoever is furthest ahead. It needs the lock.
func (tb *table) newest() client.Update {
	var newest client.Update
	for _, p := range tb.players {
		if p.latest.Message.Seq > newest.Message.Seq {
			newest = p.latest
		}
	}
	return newest
}

// rollCall returns once every player has a connection that answers. A ping does
// not touch the room, so it helps no board along.
func (tb *table) rollCall(ctx context.Context) error {
	for _, p := range tb.players {
		if _, err := p.session.Do(ctx, wire.Command{Type: wire.Ping}); err != nil {
			return fmt.Errorf("%s has no connection: %w", p.id, err)
		}
	}
	return nil
}

func (tb *table) wasCutOff(p *player) bool {
	tb.mu.Lock()
	defer tb.mu.Unlock()
	return len(p.losses) > 0
}

// takeLosses returns why connections were lost, and starts a new count.
func (tb *table) takeLosses() []error {
	tb.mu.Lock()
	defer tb.mu.Unlock()
	var losses []error
	for _, p := range tb.players {
		losses, p.losses = append(losses, p.losses...), nil
	}
	return losses
}

func (tb *table) describe() string {
	tb.mu.Lock()
	defer tb.mu.Unlock()
	var seqs []int64
	for _, p := range tb.players {
		seqs = append(seqs, p.latest.Message.Seq)
	}
	return fmt.Sprintf("the players are at events %v, and the newest board is %s", seqs, jsonOf(tb.newest().Room))
}
