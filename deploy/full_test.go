package deploy

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/coder/websocket"

	"hangmand/internal/rigs/proctest"
	"hangmand/internal/server/servertest"
	"hangmand/internal/store/redisstore/redistest"
	"hangmand/internal/store/storetest"
	"hangmand/internal/wire"
)

func dial(t *testing.T, node *proctest.Node) *servertest.Player {
	t.Helper()
	return dialFrom(t, node, "127.0.0.1")
}

// dialFrom claims an address, which counts if the node trusts loopback as its proxy.
func dialFrom(t *testing.T, node *proctest.Node, address string) *servertest.Player {
	t.Helper()
	options := &websocket.DialOptions{HTTPHeader: http.Header{"X-Forwarded-For": {address}}}
	conn, _, err := websocket.Dial(patiently(t), node.SocketURL(), options) //nolint:bodyclose // The socket owns it.
	must(t, err)
	conn.SetReadLimit(-1)
	t.Cleanup(func() { _ = conn.CloseNow() })
	return servertest.Follow(t, conn)
}

// largestList fills a message with clues.
func largestList() wire.SettingsChange {
	settings := wire.SettingsChange{}
	for i := range 120 {
		word := fmt.Sprintf("word%c%c", 'a'+i/26, 'a'+i%26)
		settings["words"] = append(settings.Words(), wire.Entry{Word: word, Clue: strings.Repeat("x", 2048)})
	}
	return settings
}

func TestANearlyFullStoreKeepsItsGamesGoing(t *testing.T) {
	t.Parallel()
	redis := func(t *testing.T, args ...string) []string {
		return []string{"--redis", redistest.Start(t, append(args, "--maxmemory", "12mb")...).URL()}
	}
	for name, flags := range map[string]func(*testing.T) []string{
		"embedded":           func(*testing.T) []string { return []string{"--store-size", "8MiB"} },
		"Redis":              func(t *testing.T) []string { return redis(t) },
		"Redis without INFO": func(t *testing.T) []string { return redis(t, "--rename-command", "info", "") },
	} {
		t.Run(name, func(t *testing.T) {
			node := startNode(t, append(flags(t), "--no-rate-limits")...)
			honest, hoarder := startGame(t, nil, node.SocketURL()), dial(t, node)
			create := wire.Command{Type: wire.Create, Name: "Mal", Settings: largestList()}
			hoard := map[string]bool{}
			reply := hoarder.Do(create)
			for ; reply.Type == wire.TypeWelcome && len(hoard) < 100; reply = hoarder.Do(create) {
				hoard[reply.Room.Code] = true
				hoarder.Must(wire.Command{Type: wire.Leave})
			}
			if reply.Code != wire.RateLimited || reply.Reason != wire.StoreFull || len(hoard) < 15 {
				t.Fatalf("after %d rooms the answer is %s %s %s", len(hoard), reply.Type, reply.Code, reply.Reason)
			}
			honest.finish()
			if !node.Ready() || node.Metric("hangmand_store_nearly_full") != 1 || strings.Count(node.Log(), "nearly full") != 1 {
				t.Fatalf("ready is %t, and the log is:\n%s", node.Ready(), node.Log())
			}

			admin := newBrowser(t, "http://"+node.Admin, "")
			for _, line := range strings.Split(admin.want(t, "GET", "/rooms", "", http.StatusOK, ""), "\n")[:len(hoard)] {
				code, _, _ := strings.Cut(line, " ")
				if !hoard[code] {
					t.Fatalf("%q is among the largest rooms", line)
				}
				admin.want(t, "DELETE", "/rooms/"+code, "", http.StatusOK, "closed")
			}
			if name == "Redis without INFO" {
				node.Restart() // or it waits a minute before it looks again
			}
			newcomer := dial(t, node)
			storetest.Eventually(t, func() error {
				if reply := newcomer.Do(create); reply.Type != wire.TypeWelcome {
					return fmt.Errorf("the answer is %s", reply.Reason)
				}
				return nil
			})
		})
	}
}

func TestANodeIsUnreadyUntilACommitWouldFit(t *testing.T) {
	t.Parallel()
	redis := redistest.Start(t)
	node := startNode(t, "--redis", redis.URL())
	ana := dial(t, node)
	ana.Must(wire.Command{Type: wire.Create, Name: "Ana"})
	awaitReady := func(want bool) {
		storetest.Eventually(t, func() error {
			if node.Ready() != want {
				return fmt.Errorf("ready is %t:\n%s", !want, node.Log())
			}
			return nil
		})
	}
	redis.Do("config", "set", "maxmemory", 1)
	chat := wire.Command{Type: wire.Chat, Text: "hi"}
	ana.Refused(wire.Unavailable, chat)
	awaitReady(false)

	// A lease fits now, and each probe for more fails.
	redis.Do("config", "resetstat")
	redis.Do("config", "set", "maxmemory", infoNumber(redis, "used_memory:")+300<<10)
	storetest.Eventually(t, func() error {
		if probes := infoNumber(redis, "errorstat_OOM:count="); probes < 5 {
			return fmt.Errorf("%d probes have failed:\n%s", probes, node.Log())
		}
		return nil
	})
	if node.Ready() || node.Metric("hangmand_store_up") != 0 {
		t.Fatalf("the node is ready:\n%s", node.Log())
	}

	redis.Do("config", "set", "maxmemory", 0)
	awaitReady(true)
	ana.Must(chat)
	if log := node.Log(); strings.Count(log, "the store is full") != 1 || strings.Count(log, "the store is back") != 1 {
		t.Errorf("the log is:\n%s", log)
	}
}

// infoNumber returns the number after a label in Redis's INFO, or 0.
func infoNumber(redis *redistest.Server, label string) (number int) {
	_, rest, _ := strings.Cut(fmt.Sprint(redis.Do("info")), label)
	_, _ = fmt.Sscan(rest, &number)
	return number
}
