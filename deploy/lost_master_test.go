//go:build topologies && unix

package deploy

import (
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"
	"syscall"
	"testing"

	"hangmand/internal/client"
	"hangmand/internal/rigs/proctest"
	"hangmand/internal/store/redisstore/redistest"
	"hangmand/internal/store/storetest"
	"hangmand/internal/wire"
)

// release is the commit of the first release, whose nodes keep one lease on one master.
const release = "96f4a06"

// A frozen master is the harder loss: a killed one at least refuses connections.
func TestLostClusterMasterStopsOnlyItsOwnRooms(t *testing.T) {
	t.Parallel()
	cluster := redistest.StartCluster(t, "--cluster-require-full-coverage", "no")
	leases := leaseFinder{cluster: cluster}
	current, err := build()
	must(t, err)
	released := proctest.BuildCommit(t, release)
	lost := cluster.MasterOf("hangmand:offers")
	node, doomed := leases.start(t, current, lost, true), leases.start(t, current, lost, true)
	old, stoppedOld := leases.start(t, released, lost, false), leases.start(t, released, lost, true)
	startOn := func(onLost bool, nodes ...*proctest.Node) *game {
		for {
			var sockets []string
			for _, n := range nodes {
				sockets = append(sockets, n.SocketURL())
			}
			if g := startGame(t, nil, sockets...); onLost == (cluster.MasterOf("hangmand:room:"+g.players[0].Room().Code) == lost) {
				return g
			}
		}
	}
	mixed, waiting := startOn(false, node, old), startOn(true, node, old)
	watched := startOn(false, node, old, stoppedOld, doomed)
	wantNoneEverAway(t, node, mixed, 2)
	wantNoneEverAway(t, node, watched, 3)

	lost.Signal(syscall.SIGSTOP)
	mixed.guess()
	doomed.Kill()
	// By the time that a real death is noticed, a false one would have been too.
	storetest.Eventually(t, func() error {
		if got, want := connected(watched.players[0].Room()), []bool{true, true, true, false}; !slices.Equal(got, want) {
			return fmt.Errorf("the players are connected as %v, want %v", got, want)
		}
		return nil
	})
	mixed.finish()
	if log := node.Log(); strings.Contains(log, "the store is unavailable") || !node.Ready() {
		t.Errorf("the node stopped:\n%s", log)
	}

	late := startNode(t, "--redis", cluster.URL())
	startGame(t, nil, late.SocketURL(), node.SocketURL()).finish()
	wantQuickMatch(t, node, late)

	lost.Signal(syscall.SIGCONT)
	waiting.finish()
}

// wantNoneEverAway fails the test if a game's first players are shown as away, however briefly.
func wantNoneEverAway(t *testing.T, node *proctest.Node, g *game, first int) {
	t.Helper()
	watcher, err := client.Enter(patiently(t), client.Config{
		URLs:  []string{node.SocketURL()},
		Entry: wire.Command{Type: wire.Join, Room: g.players[0].Room().Code, Watch: true},
		OnUpdate: func(update client.Update) {
			if flags := connected(update.Room); slices.Contains(flags[:first], false) {
				t.Errorf("a live node was taken for dead: the players are connected as %v", flags)
			}
		},
	})
	must(t, err)
	t.Cleanup(watcher.Close)
}

func connected(room wire.Room) (flags []bool) {
	for _, player := range room.Players {
		flags = append(flags, player.Connected)
	}
	return flags
}

// wantQuickMatch checks that a room opened through one node is on offer through another.
func wantQuickMatch(t *testing.T, opener, other *proctest.Node) {
	t.Helper()
	player, err := client.Enter(patiently(t), client.Config{URLs: []string{opener.SocketURL()}, Entry: wire.Command{Type: wire.Quick, Name: "Ana"}})
	must(t, err)
	defer player.Close()
	storetest.Eventually(t, func() error {
		response, err := http.Get(other.URL() + "api/rooms")
		must(t, err)
		defer response.Body.Close()
		offers, err := io.ReadAll(response.Body)
		if err != nil || response.StatusCode != http.StatusOK {
			t.Fatalf("the open rooms gave %s, %s, %v", response.Status, offers, err)
		}
		if !strings.Contains(string(offers), player.Room().Code) {
			return fmt.Errorf("the open rooms are %s, without %s", offers, player.Room().Code)
		}
		return nil
	})
}

// leaseFinder starts nodes whose leases are on a chosen master.
type leaseFinder struct {
	cluster *redistest.Cluster
	seen    []any
}

// start restarts a node until its random id puts its lease on the master, or off it.
func (f *leaseFinder) start(t *testing.T, binary proctest.Binary, master *redistest.Server, on bool) *proctest.Node {
	t.Helper()
	node := binary.Start(t, "--redis", f.cluster.URL())
	for on != (f.holderOfNewLease(t) == master) {
		node.Restart()
	}
	return node
}

func (f *leaseFinder) holderOfNewLease(t *testing.T) *redistest.Server {
	t.Helper()
	for _, master := range f.cluster.Masters {
		for _, key := range master.Do("keys", "hangmand:lease:??????????").([]any) {
			if !slices.Contains(f.seen, key) {
				f.seen = append(f.seen, key)
				return master
			}
		}
	}
	t.Fatal("the node has no lease")
	return nil
}
