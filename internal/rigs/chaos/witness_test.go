//go:build chaos

package chaos

import (
	"context"
	"fmt"
	"testing"

	"hangmand/internal/client"
	"hangmand/internal/rigs/proctest"
	"hangmand/internal/wire"
)

// witness is a bare connection to one node. Unlike a session it resends
// nothing, so it shows exactly what the node says.
type witness struct {
	node    *proctest.Node
	conn    *client.Conn
	welcome wire.Message
	lastID  int64
	events  []wire.Message // read while waiting for a reply
}

// seatWitnesses puts one on each node, all in one new room.
func seatWitnesses(t *testing.T, nodes []*proctest.Node, settings wire.SettingsChange) []*witness {
	t.Helper()
	var witnesses []*witness
	entry := wire.Command{Type: wire.Create, Settings: settings}
	for i, node := range nodes {
		w, err := dialWitness(patiently(t), node)
		must(t, err)
		t.Cleanup(w.conn.Close)
		entry.Name = fmt.Sprintf("Witness %c", 'A'+i)
		w.welcome = w.expect(t, entry, wire.TypeWelcome)
		witnesses = append(witnesses, w)
		entry = wire.Command{Type: wire.Join, Room: w.welcome.Room.Code}
	}
	return witnesses
}

func dialWitness(ctx context.Context, node *proctest.Node) (*witness, error) {
	conn, err := client.Dial(ctx, node.SocketURL(), nil)
	return &witness{node: node, conn: conn}, err
}

// ask sends a command, under the next id unless it has one, and returns the
// reply, which must come within the promised time.
func (w *witness) ask(ctx context.Context, cmd wire.Command) (wire.Message, error) {
	ctx, cancel := context.WithTimeout(ctx, promised)
	defer cancel()
	if cmd.ID == 0 {
		w.lastID++
		cmd.ID = w.lastID
	}
	err := w.conn.Send(ctx, cmd)
	for err == nil {
		var m wire.Message
		if m, err = w.conn.Read(ctx); err == nil && m.ID == cmd.ID {
			return m, nil
		}
		w.events = append(w.events, m)
	}
	return wire.Message{}, fmt.Errorf("%s got no answer from %s: %w", cmd.Type, w.node.Addr, err)
}

func (w *witness) expect(t *testing.T, cmd wire.Command, want wire.MessageType) wire.Message {
	t.Helper()
	reply, err := w.ask(t.Context(), cmd)
	must(t, err)
	if reply.Type != want {
		t.Fatalf("%s got %s %s, want %s", cmd.Type, reply.Type, reply.Code, want)
	}
	return reply
}

// awaitEvent passes over events until one of the given kind.
func (w *witness) awaitEvent(t *testing.T, kind wire.EventKind) wire.Message {
	t.Helper()
	for ctx := patiently(t); ; {
		if len(w.events) == 0 {
			m, err := w.conn.Read(ctx)
			if err != nil {
				t.Fatalf("no %s event came from %s: %v", kind, w.node.Addr, err)
			}
			w.events = append(w.events, m)
		}
		m := w.events[0]
		if w.events = w.events[1:]; m.Event.Kind == kind {
			return m
		}
	}
}

// insist sends a command, which has its id, for as long as it is answered unavailable.
func (w *witness) insist(t *testing.T, cmd wire.Command) (reply wire.Message) {
	t.Helper()
	for range ticks(patiently(t), probeEvery) {
		var err error
		reply, err = w.ask(t.Context(), cmd)
		must(t, err)
		if reply.Code != wire.Unavailable {
			break
		}
	}
	return reply
}
