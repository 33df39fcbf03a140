package deploy

import (
	"net/http"
	"strings"
	"testing"

	"hangmand/internal/rigs/proctest"
	"hangmand/internal/store/redisstore/redistest"
	"hangmand/internal/wire"
)

// hoard makes classes with long lists from one address, until it is refused.
func hoard(t *testing.T, node *proctest.Node) (rooms int) {
	t.Helper()
	settings := largestList()
	settings["teacher"] = true
	for ; ; rooms++ {
		mal := dialFrom(t, node, "192.0.2.66")
		switch reply := mal.Do(wire.Command{Type: wire.Create, Name: "Mal", Settings: settings}); {
		case reply.Reason == wire.TooMuchStored:
			return rooms
		case reply.Type != wire.TypeWelcome:
			t.Fatalf("after %d rooms the answer is %s %s", rooms, reply.Code, reply.Reason)
		}
		mal.Must(wire.Command{Type: wire.Leave})
	}
}

func TestOneAddressGetsOneShareOfTheStore(t *testing.T) {
	t.Parallel()
	for name, start := range map[string]func(*testing.T) []*proctest.Node{
		"embedded": func(t *testing.T) []*proctest.Node {
			return []*proctest.Node{startNode(t, "--trusted-proxies", "127.0.0.1", "--store-size", "12MiB")}
		},
		"Redis": func(t *testing.T) []*proctest.Node {
			flags := []string{"--trusted-proxies", "127.0.0.1", "--redis", redistest.Start(t, "--maxmemory", "12mb").URL()}
			return []*proctest.Node{startNode(t, flags...), startNode(t, flags...)}
		},
	} {
		t.Run(name, func(t *testing.T) {
			const fit = 9 // lists of 243 KiB, in three quarters of a quarter of 12 MiB
			nodes := start(t)
			if rooms := hoard(t, nodes[0]); rooms != fit {
				t.Fatalf("one address stored %d rooms, want %d", rooms, fit)
			}
			for _, node := range nodes {
				if node.Restart(); hoard(t, node) != 0 {
					t.Fatal("a node that had just started let it store more")
				}
			}
			teacher := dialFrom(t, nodes[0], "192.0.2.1")
			teacher.Must(wire.Command{Type: wire.Create, Name: "Ms Smith", Settings: largestList()})
			teacher.Must(wire.Command{Type: wire.Leave})

			admin := newBrowser(t, "http://"+nodes[0].Admin, "")
			network, _, _ := strings.Cut(admin.want(t, "GET", "/networks", "", http.StatusOK, ""), " ")
			list := admin.want(t, "GET", "/rooms?network="+network, "", http.StatusOK, "")
			if report := admin.want(t, "POST", "/rooms/close", list, http.StatusOK, ""); strings.Count(report, " closed\n") != fit {
				t.Errorf("closing the network's rooms gave:\n%s", report)
			}
			if left := admin.want(t, "GET", "/rooms", "", http.StatusOK, teacher.Code); strings.Count(left, "\n") != 1 {
				t.Errorf("want only the teacher's room left, got:\n%s", left)
			}
		})
	}
}
