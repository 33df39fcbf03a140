package deploy

import (
	"context"
	"fmt"
	"net"
	"net/http"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"hangmand/internal/client"
	"hangmand/internal/rigs/proctest"
	"hangmand/internal/store/redisstore/redistest"
	"hangmand/internal/store/storetest"
	"hangmand/internal/wire"
)

func TestARoomKeepsToOneNode(t *testing.T) {
	forEachRecipe(t, func(t *testing.T, r recipe) {
		s := r.serveNodes(t, 3, nil, "--redis", redistest.Start(t).URL(), "--no-rate-limits")
		socket := s.socket(subPath)

		g := startGame(t, s.Client, socket, socket, socket, socket)
		_ = s.nodeWithAll(t, 4).Terminate()
		s.nodeWithAll(t, 4).Kill()
		s.nodeWithAll(t, 4)
		g.finish()
	})
}

func TestStrangersGatherAndAnAudienceSpreads(t *testing.T) {
	forEachRecipe(t, func(t *testing.T, r recipe) {
		s := r.serveNodes(t, 2, nil, "--redis", redistest.Start(t).URL(), "--no-rate-limits")
		var upsets atomic.Int32
		enter := func(entry wire.Command) *client.Session {
			session, err := client.Enter(patiently(t), client.Config{
				URLs: []string{s.socket(subPath)}, HTTPClient: s.Client, Entry: entry,
				OnUpdate: func(update client.Update) {
					if kind := update.Message.Event.Kind; update.Lost != nil || kind == wire.Presence || kind == wire.HostChanged {
						upsets.Add(1)
					}
				},
			})
			must(t, err)
			t.Cleanup(session.Close)
			return session
		}
		const strangers = 5
		var code string
		for range strangers {
			code = enter(wire.Command{Type: wire.Quick, Name: "Ana"}).Room().Code
		}
		home := s.nodeWithAll(t, strangers)
		if upsets.Load() != 0 {
			t.Errorf("the players noticed %d losses, absences or changes of host", upsets.Load())
		}

		other := s.nodes[1-slices.Index(s.nodes, home)]
		for watchers := 0; sockets(home) == strangers || sockets(other) == 0; watchers++ {
			if watchers == 40 {
				t.Fatal("all the watchers went to one node")
			}
			enter(wire.Command{Type: wire.Join, Room: code, Watch: true})
		}
	})
}

// A proxy that shuns a node for a while after it was down has none left when the next stops.
func TestARollingRestartFailsNoRequest(t *testing.T) {
	forEachRecipe(t, func(t *testing.T, r recipe) {
		s := r.serveNodes(t, 2, nil)
		for _, node := range s.nodes {
			must(t, node.Terminate())
			for range s.nodes { // so that one is sent to the stopped node
				s.want(t, "GET", subPath+"api/info", "", http.StatusOK, "version")
			}
			node.Restart()
		}
	})
}

func TestNginxListensOnIPv6(t *testing.T) {
	t.Parallel()
	if !hasIPv6() {
		t.Skip("this machine has no IPv6 loopback")
	}
	s := nginx.serve(t, nil)
	s.transport.DialContext = func(ctx context.Context, network, address string) (net.Conn, error) {
		return new(net.Dialer).DialContext(ctx, network, strings.Replace(address, "127.0.0.1", "[::1]", 1))
	}
	s.wantPageToLoad(t, subPath)
}

func sockets(node *proctest.Node) int { return int(node.Metric("hangmand_connections")) }

// nodeWithAll waits until one running node has that many sockets.
func (s site) nodeWithAll(t *testing.T, want int) (home *proctest.Node) {
	t.Helper()
	running := slices.DeleteFunc(slices.Clone(s.nodes), func(node *proctest.Node) bool { return !node.Ready() })
	storetest.Eventually(t, func() error {
		for _, node := range running {
			if got := sockets(node); got == want {
				home = node
				return nil
			}
		}
		return fmt.Errorf("no node has all %d sockets", want)
	})
	return home
}

func TestRoomCodesStayOutOfTheLogs(t *testing.T) {
	forEachRecipe(t, func(t *testing.T, r recipe) {
		const code = "KQ7MX9D2"
		s := r.serve(t, r.giveUpAtOnce)
		s.nodes[0].Kill() // so that each request is an error too
		for _, path := range []string{"ws?room=" + code, "r/" + code, "api/qr?link=" + code} {
			request, err := http.NewRequestWithContext(patiently(t), "GET", s.origin+subPath+path, nil)
			must(t, err)
			request.Header.Set("Referer", s.origin+subPath+"r/"+code)
			response, err := s.Do(request)
			must(t, err)
			must(t, response.Body.Close())
		}
		storetest.Eventually(t, func() error {
			if !strings.Contains(read(t, s.proxyLog), subPath+"api/qr") {
				return fmt.Errorf("the last failed request is not in %s", s.proxyLog)
			}
			return nil
		})
		if strings.Contains(read(t, s.proxyLog), code) {
			t.Errorf("the proxy has logged the code %s", code)
		}
	})
}
