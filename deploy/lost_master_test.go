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

// A frozen master is the harder loss: a killed one at least refuses connections.
func TestLostClusterMasterStopsOnlyItsOwnRooms(t *testing.T) {
	t.Parallel()
	cluster := redistest.StartCluster(t, "--cluster-require-full-coverage", "no")
	lost := cluster.MasterOf("hangmand:offers")
	start := func() *proctest.Node { return startNode(t, "--redis", cluster.URL()) }
	node, other, doomed := start(), start(), start()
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
	playing, waiting := startOn(false, node, other), startOn(true, node, other)
	watched := startOn(false, node, other, doomed)
	wantNoneEverAway(t, node, playing, 2)
	wantNoneEverAway(t, node, watched, 2)

	lost.Signal(syscall.SIGSTOP)
	playing.guess()
	doomed.Kill()
	// By the time that a real death is noticed, a false one would have been too.
	storetest.Eventually(t, func() error {
		if got, want := connected(watched.players[0].Room()), []bool{true, true, false}; !slices.Equal(got, want) {
			return fmt.Errorf("the players are connected as %v, want %v", got, want)
		}
		return nil
	})
	playing.finish()
	if log := node.Log(); strings.Contains(log, "the store is unavailable") || !node.Ready() {
		t.Errorf("the node stopped:\n%s", log)
	}

	late := start()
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
