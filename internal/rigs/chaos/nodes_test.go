//go:build chaos

package chaos

import (
	"testing"
	"time"

	"hangmand/internal/client"
	"hangmand/internal/rigs/proctest"
	"hangmand/internal/wire"
)

// noCloseCode is what a client has from a socket that just broke.
const noCloseCode wire.CloseCode = -1

// ending is one way for a node to go, and what it has cost so far.
type ending struct {
	name      string
	end       func(*proctest.Node) error
	closeCode wire.CloseCode

	sockets                 int
	exits, allRooms, cutOff timings
}

func TestNodesDieAndRestartAndNoGuessIsLostOrDoubled(t *testing.T) {
	c := startCluster(t)
	cr := gather(t, c)
	kill := &ending{name: "kill -9", closeCode: noCloseCode, end: func(n *proctest.Node) error {
		n.Kill()
		return nil
	}}
	term := &ending{name: "SIGTERM", closeCode: wire.CloseRestarting, end: (*proctest.Node).Terminate}

	// A round's victim is the node that has run longest, and so has the most players.
	for round := range sized(3, 100) {
		cr.play(t)
		kill.strike(t, cr, c.nodes[round%nodeCount])
		for i := range nodeCount {
			term.strike(t, cr, c.nodes[(round+1+i)%nodeCount])
		}
	}

	t.Logf("%d guesses and %d chat lines were acknowledged, and each is stored once", cr.guesses.Load(), cr.chats.Load())
	for _, e := range []*ending{kill, term} {
		t.Logf("%s, %d times, closing %d sockets on average", e.name, len(e.exits), e.sockets/len(e.exits))
		t.Logf("  to the process's exit: %v", e.exits)
		t.Logf("  to the next accepted guess, in every room: %v", e.allRooms)
		t.Logf("  where the guesser was on that node: %v", e.cutOff)
	}
}

// strike ends a node in mid-play, and starts it again only when the other two
// have carried every room on.
func (e *ending) strike(t *testing.T, cr *crowd, node *proctest.Node) {
	t.Helper()
	sockets := int(node.Metric("hangmand_connections"))
	rush := cr.rush(t)
	signalled := rush.mark()
	err := e.end(node)
	exit := time.Since(signalled)
	if err != nil || exit > promised {
		t.Fatalf("after %s the node took %v to exit, with error %v", e.name, exit, err)
	}
	allRooms, cutOff := rush.wait(t, signalled)

	losses := cr.audit(t)
	if len(losses) != sockets {
		t.Fatalf("%s of a node with %d sockets closed %d", e.name, sockets, len(losses))
	}
	for _, loss := range losses {
		if code := client.CloseCode(loss); code != e.closeCode {
			t.Fatalf("%s closed a socket with code %d, want %d: %v", e.name, code, e.closeCode, loss)
		}
	}
	node.Restart()

	e.sockets += sockets
	e.exits, e.allRooms, e.cutOff = append(e.exits, exit), append(e.allRooms, allRooms...), append(e.cutOff, cutOff...)
}
