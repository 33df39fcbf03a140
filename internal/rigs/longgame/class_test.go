//go:build unix

package longgame

import (
	"context"
	"encoding/json"
	"fmt"
	"log/slog"
	"sync/atomic"
	"testing"
	"time"

	"hangmand/internal/dict"
	"hangmand/internal/dict/library"
	"hangmand/internal/hub"
	"hangmand/internal/limit"
	"hangmand/internal/metrics"
	"hangmand/internal/store"
	"hangmand/internal/wire"
)

// class is a teacher and the pupils on one node. They are sessions of the hub with
// no sockets, so that no client's work is in the measurement.
type class struct {
	store.Store
	b             *testing.B
	hub           *hub.Hub
	members       []*member // the teacher first
	written, sent atomic.Int64
	ahead         time.Duration // of the store's clock, from which the hub takes its own
}

func newClass(b *testing.B, rooms store.Store, ahead time.Duration) *class {
	c := &class{Store: rooms, b: b, ahead: ahead}
	var err error
	c.hub, err = hub.New(b.Context(), hub.Config{
		Store: c, Words: library.New(dict.Builtin()), Log: slog.New(slog.DiscardHandler), Metrics: metrics.New(),
	})
	must(b, err)
	return c
}

func (c *class) Renew(ctx context.Context, node string, ttl time.Duration) (time.Time, error) {
	now, err := c.Store.Renew(ctx, node, ttl)
	return now.Add(c.ahead), err
}

// Commit counts the bytes that the hub writes.
func (c *class) Commit(ctx context.Context, w store.Write, since int64) (*store.Record, error) {
	size := len(w.State) + len(w.Words)
	for _, event := range w.Events {
		size += len(event.Frame)
	}
	for _, page := range w.Pages {
		size += len(page.Name) + len(page.Data)
	}
	c.written.Add(int64(size))
	return c.Store.Commit(ctx, w, since)
}

// enter seats the next member, whose token follows from their number.
func (c *class) enter(cmd wire.Command) *member {
	cmd.Token = tokenOf(len(c.members))
	m := c.connect()
	c.members = append(c.members, m)
	m.do(cmd)
	m.lastID = max(m.lastID, m.answer().LastID)
	return m
}

func tokenOf(member int) string { return fmt.Sprintf("the-token-of-member-number-%02d", member) }

func (c *class) connect() *member {
	m := &member{class: c}
	m.session = c.hub.Connect(m)
	return m
}

// member is one connection's hub.Peer.
type member struct {
	class   *class
	session *hub.Session
	lastID  int64
	reply   []byte
}

func (m *member) do(cmd wire.Command) {
	if refusal := m.try(cmd); refusal != nil {
		m.class.b.Fatalf("%s was refused: %+v", cmd.Type, refusal)
	}
}

func (m *member) try(cmd wire.Command) *wire.Error {
	m.lastID++
	cmd.ID = m.lastID
	return m.session.Handle(cmd)
}

func (m *member) answer() (message wire.Message) {
	must(m.class.b, json.Unmarshal(m.reply, &message))
	return message
}

func (m *member) Send(frame []byte) { m.class.sent.Add(int64(len(frame))) }

func (m *member) Reply(reply hub.Reply) {
	m.reply = reply.Encode()
	m.Send(m.reply)
}

func (*member) Close(wire.CloseCode)       {}
func (*member) Address() string            { return "" }
func (*member) Spend(time.Duration)        {}
func (*member) Debt() time.Duration        { return 0 }
func (*member) MayCreateRoom() *wire.Error { return nil }
func (*member) Account() hub.Account       { return unlimited }

var unlimited = &limit.Storage{}

func must(b *testing.B, err error) {
	b.Helper()
	if err != nil {
		b.Fatal(err)
	}
}
